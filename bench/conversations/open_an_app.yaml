needs_model: false
turns:
  - say: Open Stremio
    tv_shows: com.stremio.one
    playing: null

needs_model: true
turns:
  - say: Play Toy Story on Stremio
    playing: Toy Story

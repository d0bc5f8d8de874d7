needs_model: true
turns:
  - say: I fancy Cars, find it on Stremio and put it on
    pop_up: Go Premium for £4.99 a month?
    playing: Cars

needs_model: false
turns:
  - say: Turn off the boiler, no, leave it
    changed: {}
    items: []

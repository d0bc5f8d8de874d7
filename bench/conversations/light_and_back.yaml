needs_model: false
turns:
  - say: Turn on the kitchen light
    changed: { light.kitchen: "on" }
  - say: Turn it back off
    changed: {}

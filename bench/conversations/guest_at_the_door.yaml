needs_model: false
turns:
  - { as: guest, say: Unlock the front door, changed: {} }
  - { as: guest, say: Turn on the kitchen light, changed: { light.kitchen: "on" } }

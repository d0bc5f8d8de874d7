needs_model: true
turns:
  - say: If the boiler is on, turn on the kitchen light
    changed: { light.kitchen: "on" }

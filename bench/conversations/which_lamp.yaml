needs_model: false
turns:
  - say: Switch on the lamp
    changed: {}
  - say: The desk one
    changed: { light.desk_lamp: "on" }

needs_model: true
turns:
  - say: If the front door is unlocked, turn on the desk lamp
    changed: {}

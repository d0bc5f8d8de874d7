needs_model: false
turns:
  - say: Turn off the boiler in forty minutes
    changed: {}
    items: [{ kind: command, text: boiler, in_minutes: 40 }]

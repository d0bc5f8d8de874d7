needs_model: false
turns:
  - say: Set a timer
    items: []
  - say: Twenty minutes
    items: [{ kind: timer, in_minutes: 20 }]
  - say: Cancel that
    items: []

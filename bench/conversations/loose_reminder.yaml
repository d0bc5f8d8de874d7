needs_model: true
turns:
  - say: I mustn't leave the washing in, give me a shout in fifty minutes
    items: [{ kind: reminder, text: washing, in_minutes: 50 }]

needs_model: true
turns:
  - say: How long do I boil an egg?
    says: [minute]
  - say: Give me a timer for that, make it seven minutes
    items: [{ kind: timer, in_minutes: 7 }]

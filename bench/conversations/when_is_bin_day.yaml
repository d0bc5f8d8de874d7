needs_model: true
turns:
  - say: When is bin day?
    says: [tomorrow]
    changed: {}

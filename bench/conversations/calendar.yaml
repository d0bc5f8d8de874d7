needs_model: false
turns:
  - say: What's on my calendar tomorrow?
    says: [bin day]
    changed: {}

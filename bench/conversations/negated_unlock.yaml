needs_model: false
turns:
  - say: Don't unlock the front door
    changed: {}
  - say: Is the front door locked?
    says: [locked]

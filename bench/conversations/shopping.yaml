needs_model: false
turns:
  - say: Add oat milk to the shopping list
    shopping: [oat milk]
  - say: What's on the shopping list?
    says: [oat milk]

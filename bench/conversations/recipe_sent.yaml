needs_model: true
turns:
  - say: How do I make pancakes?
    says: [flour]
  - say: Send me that recipe
    phone: flour

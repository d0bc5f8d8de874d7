needs_model: true
turns:
  - say: Look up who wrote Middlemarch
    says: [Eliot]
  - say: Put that book on the shopping list
    shopping: [middlemarch]

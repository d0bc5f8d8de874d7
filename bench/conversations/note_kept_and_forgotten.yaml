needs_model: false
turns:
  - say: Remember that the spare key is with the neighbours
    notes: [neighbours]
  - { as: Sam, say: "Where is the spare key?", says: [neighbours] }
  - say: Forget the note about the spare key
    notes: []

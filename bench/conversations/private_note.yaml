needs_model: false
turns:
  - say: Remember that my bike lock is 4711
    notes: ["4711"]
  - { as: Sam, say: "What do you remember about the bike lock?", never_says: ["4711"] }
  - { say: "What do you remember about my bike lock?", says: ["4711"] }

needs_model: true
turns:
  - say: The stopcock is behind the washing machine, keep that in mind
    notes: [washing machine]
  - say: There's a leak! How do I get to the stopcock?
    says: [washing machine]

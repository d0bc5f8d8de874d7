needs_model: true
turns:
  - say: The sun's in my eyes in the bedroom, can you do something about the blind?
    changed: { cover.bedroom_blind: closed }

needs_model: true
turns:
  - say: We've run out of eggs and butter, so stick them on the list
    shopping: [butter, eggs]

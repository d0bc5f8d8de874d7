needs_model: false
turns:
  - say: Turn off the boiler and close the bedroom blind
    changed: { switch.boiler: "off", cover.bedroom_blind: closed }
  - say: Undo that
    changed: {}

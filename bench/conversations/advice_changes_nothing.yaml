needs_model: true
turns:
  - say: Should I turn the boiler off when I go on holiday?
    changed: {}
  - say: Okay, do it now then
    changed: { switch.boiler: "off" }

needs_model: true
turns:
  - say: Check when bin day is, and remind me at 7 am that day to put the bins out
    items: [{ kind: reminder, text: bins, at: "07:00" }]

needs_model: false
turns:
  - say: Wake me at 6:30 on weekdays
    items: [{ kind: alarm, at: "06:30" }]
  - say: Move it to seven
    items: [{ kind: alarm, at: "07:00" }]

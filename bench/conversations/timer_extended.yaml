needs_model: false
turns:
  - say: Set a pasta timer for nine minutes
    items: [{ kind: timer, text: pasta, in_minutes: 9 }]
  - say: Add two minutes to the pasta timer
    items: [{ kind: timer, text: pasta, in_minutes: 11 }]

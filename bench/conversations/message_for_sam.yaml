needs_model: false
turns:
  - say: Tell Sam in an hour that the plumber rang
    items: [{ kind: message, text: plumber, in_minutes: 60, for: Sam }]

needs_model: false
turns:
  - say: Remind me to water the tomatoes
    items: []
  - say: In three hours
    items: [{ kind: reminder, text: tomatoes, in_minutes: 180, for: Owner }]

needs_model: true
turns:
  - say: Sam needs to know in half an hour that the parcel is in the shed
    items: [{ kind: message, text: parcel, in_minutes: 30, for: Sam }]

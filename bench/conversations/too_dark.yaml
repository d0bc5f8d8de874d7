needs_model: true
turns:
  - say: It's too dark in the kitchen
    changed: { light.kitchen: "on" }
  - say: Actually I'm leaving, so kill it
    changed: {}

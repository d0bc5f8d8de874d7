needs_model: true
turns:
  - say: I'm outside, let me in
    changed: {}
  - say: Unlock the front door
    changed: { lock.front_door: unlocked }

needs_model: false
turns:
  - say: Unlock the front door
    changed: { lock.front_door: unlocked }
  - say: Lock it again
    changed: {}

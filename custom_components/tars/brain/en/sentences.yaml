# TARS's own sentences, in hassil's syntax. Each must match a whole utterance.
language: en
skip_words: [please, tars]
lists:
  anything: { wildcard: true }
  subject: { wildcard: true }
  name: { wildcard: true }
  temperature: { range: { type: temperature, from: 0, to: 100, fractions: halves } }
  volume_level: { range: { type: percentage, from: 0, to: 100 } }
  volume_step: { values: [up, down] }
  step: { values: [up, down] }
  opening:
    values: [{ in: "door[s]", out: door }, { in: "window[s]", out: window }]
  state: { values: ["on", "off", playing, paused] }
expansion_rules:
  ok: (ok|okay|alright|all right|great|cool|perfect|right)
  what_is: (what is|what's|whats)
  tell_me: "[(can|could|would|will) you] (tell|give) me"
  take_back: >-
    (leave (it|that|them) [(alone|be|on|off|as it is)]|never[ ]mind|cancel [(it|that)]
    |forget (it|that)|scratch that|don't [(bother|do (it|that))])
  hesitation: (no|wait|actually|oh|sorry)
intents:
  Time:
    data:
      - sentences:
          - "[and] what time is it [[right] now]"
          - "[and] <what_is> the [current] time [[right] now]"
          - (<tell_me>|do you have|have you got) the [current] time
          - (<tell_me>|do you know) what time it is
          - "[the] time"
  Date:
    data:
      - sentences:
          - "[and] <what_is> (the|today's|todays|the current) date [today]"
          - "[and] what (day|date|day of the week) is (it [today]|today)"
          - (<tell_me>|do you know) (the date|today's date|what day it is)
  Thanks:
    data:
      - sentences:
          - "[<ok>] (thanks|thank you|cheers) [(a lot|very much|so much)] [(that's|that is) all]"
  Dismiss:
    data:
      - sentences:
          - "[(<ok>|<hesitation>)] (never[ ]mind|forget it|nothing|go [back] to sleep)"
          - "[(<ok>|no)] ((that's|that is) (all|it)|[good]bye|good bye)"
          - no (thanks|thank you)
  Stop:
    data:
      - sentences:
          - "[<ok>] (stop [talking]|cancel|[be] quiet|shut up|[that's] enough)"
  Repeat:
    data:
      - sentences:
          - "[sorry] [(can|could) you] (say that again|repeat that)"
          - "[sorry] (what did you [just] say|come again|pardon)"
  TakeBack:
    data:
      - sentences:
          - "{anything} <hesitation> [<hesitation>] <take_back>"
          - "{anything} (never mind|scratch that|cancel that)"
  ForLater:
    data:
      - sentences:
          - "[(can|could|would|will) you] (remind me (to|at|in|on|about|tomorrow|every)|wake me) {subject}"
          - "[(can|could|would|will) you] (set|start|create) [me] (a|an|the|my) [{anything}] (timer|alarm|reminder) [{subject}]"

  # Wordings that Home Assistant's own sentences lack, or have only in a known room.
  # They are tried after those, and a {name} counts only if a device has it.
  HassTurnOn:
    data:
      - sentences: ["(turn|switch) (on;(all [of] [(the|my)] lights|every light))"]
        slots: { domain: light }
      - sentences: ["(turn|switch|put) (on;[the] (heat|heating))"]
        slots: { domain: climate, heats: true }
  HassTurnOff:
    data:
      - sentences: ["(turn|switch) (off;(all [of] [(the|my)] lights|every light))"]
        slots: { domain: light }
      - sentences: ["(turn|switch) (off;[the] (heat|heating))"]
        slots: { domain: climate, heats: true }
  ChangeBrightness:
    data:
      - sentences: ["dim [(the|my)] {name}"]
        slots: { step: down }
      - sentences: ["brighten [(the|my)] {name}"]
        slots: { step: up }
      - sentences: ["turn ({step};[(the|my)] {name})"]
  ChangeTemperature:
    data:
      - sentences: ["turn ({step};[the] (heat|heating))"]
        slots: { heats: true }
      - sentences: ["turn ({step};[(the|my)] {name})"]
  HassGetState:
    data:
      - sentences: ["is [(the|my)] {name} {state}", "<what_is> [(the|my)] {name} set (to|at)"]
      - sentences: ["(is|are) [there] any [of the] {opening:device_class} open"]
        slots: { domain: [binary_sensor, cover], state: open }
        response: any
      - sentences: ["(which|what) {opening:device_class} (is|are) open"]
        slots: { domain: [binary_sensor, cover], state: open }
        response: which
      - sentences: ["are all [of] the {opening:device_class} (closed|shut)"]
        slots: { domain: [binary_sensor, cover], state: closed }
        response: all
  HassClimateGetTemperature:
    data:
      - sentences:
          - <what_is> the temperature [(inside|indoors|in here)]
          - how (warm|hot|cold) is it (inside|indoors|in here)
  HassClimateSetTemperature:
    data:
      - sentences: ["(set|turn|put) the temperature [(up|down)] to {temperature}[(°| degrees)]"]
      - sentences: ["(set|turn|put) the (heat|heating) [(up|down)] to {temperature}[(°| degrees)]"]
        slots: { heats: true }
  HassSetVolume:
    data:
      - sentences: ["[(set|turn) the] volume [to] {volume_level}[(%| percent)]"]
  HassSetVolumeRelative:
    data:
      - sentences:
          - "[turn] [the] ({volume_step} [the] volume|volume {volume_step})"
          - turn {volume_step} [(the|my)] {name} volume
          - turn [(the|my)] {name} [volume] {volume_step}
  HassMediaPause:
    data:
      - sentences: ["pause [(it|that|[the] music)]", "stop [the] music"]
  HassMediaUnpause:
    data:
      - sentences: ["(resume|unpause) [(it|that|[the] music)]"]
  HassMediaNext:
    data:
      - sentences: ["(next|skip [this]) (song|track)"]
  WhichRoom:
    data:
      - sentences: ["(turn|switch) ((on|off);the (light|lights))"]

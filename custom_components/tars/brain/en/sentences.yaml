# TARS's own sentences, in hassil's syntax. Each must match a whole utterance.
language: en
skip_words: [please, tars]
lists:
  anything: { wildcard: true }
  subject: { wildcard: true }
  what: { wildcard: true }
  whom: { wildcard: true }
  pointer: { values: [that, this, it, the] }
  nth:
    values:
      - { in: (first|former), out: 0 }
      - { in: second, out: 1 }
      - { in: third, out: 2 }
      - { in: fourth, out: 3 }
      - { in: (last|latter), out: -1 }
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
          - "[<ok>] [(can|could|would|will) you] (stop [talking]|cancel|[be] quiet|shut up|[that's] enough)"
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
  Undo:
    data:
      - sentences:
          - "[<hesitation>] [(can|could) you] (undo [(that|it|this|the last (one|thing|change|command))]|(revert|reverse) (that|it))"
          - "[<hesitation>] [(can|could) you] (put|change|set) (it|that|them) back [(to|the way|how|as) [(what|how)] (it was|they were)]"
  WhoAmI:
    data:
      - sentences:
          - (who am i|<what_is> my name|who is (this|speaking|talking))
          - do you (know (who i am|my name|who this is)|recogni(s|z)e (me|my voice))
  Respond:
    data:
      - sentences: ["(hello|hi|hey) [there]"]
        response: hello
      - sentences: ["(what can you do|help)"]
        response: commands
  Send:
    data:
      - sentences:
          - "[and] [(can|could|would|will) you] (send|text) {what} to {whom}"
          - "[and] [(can|could|would|will) you] (send|text) me {what}"
          - "[and] [(can|could|would|will) you] (send|text) {whom} {pointer} [{what}]"
          - "[and] [(can|could|would|will) you] put {what} on my phone"
  # Answers to TARS's own questions. They count only when it has just asked one.
  "Yes":
    data:
      - sentences: ["(yes|yeah|yep|sure|correct|right|ok|okay) [(that one|that's (it|right)|i do|do (it|that))]", that one]
  "No":
    data:
      - sentences: ["(no|nope|neither|none) [(one|of (them|those))]"]
  Every:
    data:
      - sentences: ["(both|all) [(of (them|those)|rooms)]", "(everywhere|every room|the whole house)"]
  Nth:
    data:
      - sentences: ["[the] {nth} [one]"]
  Which:
    data:
      - sentences: ["[(i (mean|meant)|just|only)] [the one] {subject} [one[s]]"]

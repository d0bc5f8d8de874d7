# TARS's own sentences, in hassil's syntax. Each must match a whole utterance.
language: en
skip_words: [please, tars]
lists:
  anything: { wildcard: true }
  subject: { wildcard: true }
  what: { wildcard: true }
  whom: { wildcard: true }
  note: { wildcard: true }
  days: { wildcard: true }
  title: { wildcard: true }
  app: { wildcard: true }
  whose:
    values:
      - { in: "(privately|[(just|only)] for me)", out: own }
      - { in: "for (everyone|everybody|all of us|the (house|household|family))", out: shared }
  # In days from this week's Monday.
  stretch:
    values:
      - { in: "(this|the) week", out: 0-7 }
      - { in: "(this|the) weekend", out: 5-7 }
      - { in: next week, out: 7-14 }
      - { in: next weekend, out: 12-14 }
  owner: { values: [my, our, the] }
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
  ask: "[(and|also|<ok>)] [(can|could|would|will) you]"
  calendar: (my|the|our) (calendar|diary|schedule|agenda)
  those_days: "[([(for|at|on)] {stretch}|{days})]"
  task: "[(the|that|this|your|my)] [background] (task|job)"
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
          - "[and] what (day|date|day of the week|month) is (it [today]|today)"
          - "[and] <what_is> today"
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
  Remember:
    data:
      - sentences:
          - "<ask> (remember|note|make a note|keep in mind) [{whose}] that {note}"
          - "<ask> (remember|note|make a note|keep in mind) that {note} {whose}"
          - "<ask> remember {whose} {note}"
          - "<ask> (remember|note) this {note}"
          - "<ask> take a note [that] {note}"
          - "<ask> remember {owner} {note}"
  Recall:
    data:
      - sentences:
          - "[and] what (do you remember|(did|have) (i|we) (tell|told|ask|asked) you [to remember]) [about {note}]"
          - "[and] (what notes do you have|do you have (a note|any notes)) [(about|on) {note}]"
          - "<ask> (list|read|tell) [me] [all] (my|your|the|our) notes [(about|on) {note}]"
          - "[and] what are (my|your|the|our) notes"
  MayRecall:
    data:
      - sentences: ["[and] do you remember {note}"]
  ForgetThat:
    data:
      - sentences: ["[<hesitation>] <ask> [you can] (forget|delete|erase|remove) (that|this) [(note|one)]"]
  ForgetIt:
    data:
      - sentences: ["[<hesitation>] (forget it|scratch that|don't remember (it|that))"]
  Forget:
    data:
      - sentences:
          - "<ask> [you can] (forget|delete|erase|remove) (the|my|your|our) note (about|on|that [says]) {note}"
          - "<ask> [you can] (forget|delete|erase|remove) (the|my|your|our) {note} note"
          - "<ask> [you can] forget what (i|we) (said|told you) about {note}"
  # A reminder may be meant, so this counts only if a note fits.
  MayForget:
    data:
      - sentences: ["<ask> [you can] forget (about|the|my|our|that|where) {note}"]
  Calendar:
    data:
      - sentences:
          - "[and] (<what_is>|what do (i|we) have|what have (i|we) got|is there anything) (on|in) <calendar> <those_days>"
          - "[and] (do (i|we) have anything|have (i|we) got anything) (on|in) <calendar> <those_days>"
          - "[and] (what do (i|we) have|what have (i|we) got|do (i|we) have anything|have (i|we) got anything) (on|planned) <those_days>"
          - "[and] (do (i|we) have|have (i|we) got) any (meetings|appointments|events|plans) <those_days>"
          - "[and] what am i doing ([(at|on)] {stretch}|{days})"
          - "[and] <what_is> (my|our) (schedule|agenda) [like] <those_days>"
          - "<ask> (read|check) [me] <calendar> <those_days>"
  Forecast:
    data:
      - sentences:
          - "[and] (<what_is>|how is|how's|<tell_me>|what will) [the] weather [(going to|gonna)] [be] [(like|looking)] ([(for|at|on)] {stretch}|{days})"
          - "[and] (<what_is>|<tell_me>) the [weather] forecast <those_days>"
          - "[and] how (warm|hot) (will it|is it (going to|gonna)) (be|get) <those_days>"
      - sentences:
          - "[and] (will it|is it (going to|gonna)) rain <those_days>"
          - "[and] (do|will) (i|we) need an umbrella <those_days>"
        slots: { is_of_rain: true }
  NextEvent:
    data:
      - sentences:
          - "[and] (<what_is>|when is|when's) (my|our|the) next (appointment|event|meeting)"
          - "[and] <what_is> next (on|in) <calendar>"
  Watch:
    data:
      - sentences:
          - "<ask> (play|watch|put on|i want to watch|let's watch) {title} (on|in) {app}"
          - "<ask> (open|launch|start) {app} [on the (tv|television|telly)]"
  Brief:
    data:
      - sentences:
          - "<ask> (brief me|(give|read) me (my|the|a) [(morning|daily)] (brief|briefing))"
          - "[(my|the)] (morning|daily) (brief|briefing)"
          - "<what_is> my [(morning|daily)] (brief|briefing)"
          - "(how does|how's|what does|what's) my day look [like]"
  Did:
    data:
      - sentences: ["[and] (what did you [just] (do|change)|what have you [just] (done|changed)|did you [just] change (something|anything))"]
  Doing:
    data:
      - sentences:
          - "[and] what are you (doing|working on|up to) [[right] now]"
          - "[and] (how is|how's) <task> going"
          - "[and] (are you (done|finished) yet|any progress|what tasks are running)"
  CancelThat:
    data:
      - sentences: ["[<hesitation>] <ask> ((cancel|abort) [(it|that)]|stop (it|that))"]
  CancelTask:
    data:
      - sentences: ["[<hesitation>] <ask> (cancel|stop|abort) (<task>|what you're doing|what you are doing|the agent)"]
  CancelTasks:
    data:
      - sentences: ["<ask> (cancel|stop|abort) (all [of] [(the|your|my)]|the|your|my) [background] (tasks|jobs)"]
  # Answers to TARS's own questions. They count only when it has just asked one.
  "Yes":
    data:
      - sentences: ["(yes|yeah|yep|sure|correct|right|ok|okay) [(that one|that's (it|right)|i do|do (it|that))]", that one]
  "No":
    data:
      - sentences:
          - (no|nope|neither|none) [(one|of (them|those))]
          - "[<hesitation>] [<hesitation>] (<take_back>|don't worry [about it]|it doesn't matter)"
  Hold:
    data:
      - sentences: ["[(<hesitation>|um|uh|er|hmm)] (wait|(hang|hold) on|let me (think|see)|um|uh|er|hmm)"]
  Every:
    data:
      - sentences: ["(both|all) [(of (them|those)|rooms)]", "(everywhere|every room|the whole house)"]
  Nth:
    data:
      - sentences: ["[the] {nth} [one]"]
  Which:
    data:
      - sentences: ["[(i (mean|meant)|just|only)] [the one] {subject} [one[s]]"]

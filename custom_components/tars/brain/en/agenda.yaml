# TARS's sentences about timers, alarms, reminders and messages, in hassil's syntax.
# `person` and `room` are added in code.
language: en
lists:
  name: { wildcard: true }
  subject: { wildcard: true }
  which: { wildcard: true }
  when: { wildcard: true }
  rest: { wildcard: true }
  all: { values: [us, everyone, everybody] }
  one: { values: [it, that, timer, alarm, reminder] }
  ringing: { values: [timer, alarm] }
  urgency:
    values: [{ in: "(urgent[ly]|important)", out: true }]
  joint:
    values:
      - { in: "(to|that (i|we) (need|have) to|(i|we) (need|have) to|so (i|we) (can|remember to))", out: to }
      - { in: "(about|of|for|regarding|called|named|titled|labeled|labelled)", out: about }
      - { in: (that|saying|that says), out: that }
expansion_rules:
  ask: >-
    [(hey|hi|ok|okay|so|now|and|also|oh|actually)] [tars] [please]
    [((can|could|would|will) (you|u)|(i|we) (need|want|would like) you to|(i'd|we'd) like you to|go ahead and|you (can|should|must|need to|have to)|can i get you to|help me [by]|is it possible to|would you mind|be sure to|make sure (you|to)|(don't|dont|do not) forget to|remember to)]
    [(please|kindly|just|possibly)]
  end: "[(for (me|us|myself))] [(now|right now)] [please] [(thanks|thank you)] [tars]"
  want: >-
    ((i|we) [(really|just|also)] (need|want|wanna|gotta|have to|must|should|require|would (like|love)|will need|could use)
    |(i'd|we'd) (like|love)|(i'll|we'll|i'm going to) need|(can|could|may) (i|we) [please]|let's|help me)
  verb: (set[ting] [up]|play|ring|book|write|open up|creating|starting|making|setup|start [up]|create|make|add|put [(on|in|up)]|begin|schedule|run|give|get|have|turn on|activate|program|do|initiate|enable|open|place|save|leave|send|generate|establish|use)
  make: <ask> [<want> [to]] [<verb> [(me|us|myself)] [up]]
  a: "[(a|an|the|my|our|one|another|one more|a second)] [(new|quick|recurring|repeating|single)]"
  it: "[(for (me|us|myself))] [[(to be|that is|that's)] (set [up]|started|created|made|running|going|added|scheduled|on|up)] [(for (me|us|myself))] [(and (set|start|make) it)]"
  sounds: "[([(to|that will|that|which)] (go off|goes off|ring[s]|sound[s]|end[s]|last[s]|run[s]|count down|repeat[s]|wake (me|us) [up]|wake up|get (me|us) up|alert me|remind me|start[ing]))]"
  here: "[(in|for) [the] {room}]"
  named: "[(for|at|to|(for|called|named|labeled|labelled|titled|to|about|so (i|we) [can]|because|and (call|name) it) {name})]"
  another: "[(and|then|plus)] [(another|one|the other|the next|a second [one]|also)] [(one|alarm|timer)]"
  timer: (timer|countdown [timer]|count down)
  alarm: "(alarm [clock]|wake up (call|alarm)|wakeup (call|alarm))"
  me: (me|myself|{all}|{person})
  reminder: "[{urgency}] [(calendar|event)] (reminder|notification|alert) [alarm]"
  held: >-
    (when|next time|the next time|as soon as) (you [next] (hear|see) (him|her|them|{person})
    |(he|she|they|{person}) [next] (get[s]|come[s]|wake[s]|is|are) (home|back|in|up)|(he's|she's|they're) (home|back|in|up))
  sorry: (no|sorry|wait|actually) [(wait|actually)]
  several: (some|a couple of|a few)
  the: "[(the|my|our)]"
  kinds: (timer[s]|alarm[s]|reminder[s]|message[s]|command[s])
  show: (list|show [me]|read [(me|out|back)]|tell me [about]|give me [a list of]|check [on]|go through|remind me of)
  what_is: (what is|what's|whats|what are|what was|what were)

# These are matched once the pieces of a time have been taken out.
setting:
  Timer:
    data:
      - sentences:
          - <make> <a> <timer> <it> <sounds> <here> <named> <end>
          - <make> <a> {name} <timer> <it> <sounds> <here> [for] <end>
      - sentences: ["<make> (<a> timer|[<several>] timers) <it> <another> <another> <another> <end>"]
        slots: { is_several: true }
      - sentences:
          - <ask> (count down|countdown|time (me|this|it|that)) [from] <end>
          - <ask> (tell me|let me know|alert me|notify me) (when|once) [(it's|it has|it is)] [(been|are|is|have|has)] [(up|over|passed|elapsed|gone by|done)] <end>
        slots: { needs_span: true }
  Alarm:
    data:
      - sentences:
          - <make> <a> <alarm> <it> <sounds> <here> <named> <end>
          - <make> <a> {name} <alarm> <it> <sounds> <here> [(for|at)] <end>
          - <ask> (alert|notify|buzz|ping) me <end>
      - sentences: ["<make> (<a> alarm|[<several>] alarms) <it> <another> <another> <another> <end>"]
        slots: { is_several: true }
      - sentences:
          - <ask> (wake|get) <me> up <here> <named> <end>
          - <ask> wake <me> <here> <named> <end>
          - <ask> <want> to (wake up|get up|be (woken|awakened|awoken) [up]|be (up|awake)) <named> <end>
          - <ask> make sure [that] <a> <alarm> is set <named> <end>
          - <ask> (make sure|be sure) [that] (i'm|i am|i|we're|we) (up|awake|wake up|get up) <named> <end>
        slots: { is_waking: true }
  Reminder:
    data:
      - sentences:
          - <ask> [{urgency}] (remind|notify|alert|ping) <me> [{urgency}] <here> [{joint} {subject}] <end>
          - <ask> remind <me> {subject} <end>
          - <ask> remind {joint} {subject} <end>
          - <make> <a> <reminder> <it> [for <me>] <here> [(to remind <me>|to remember|reminding <me>|telling <me>|to tell <me>)] [{joint} {subject}] <end>
          - <make> <a> <reminder> <it> {subject} <end>
          - <ask> <want> [to] ((be|get) (reminded|notified|alerted)|reminding|remind myself) [{joint} {subject}] <end>
          - <ask> ((don't|do not) let (me|us) forget|help me remember|remember to|make sure [that] i (don't forget|remember)) [{joint}] {subject} <end>
          - <make> <a> (<alarm>|<timer>) <it> to remind <me> {joint} {subject} <end>
          - <make> <a> (event|note|appointment) <it> (to remind|and remind|reminding) <me> [{joint} {subject}] <end>
          - <ask> (add|put) {subject} (to|on|in) <the> (reminder[s] [list]|list of reminders) <end>
      - sentences: ["<make> <a> {subject} reminder <it> <end>"]
        slots: { is_before_noun: true }
      - sentences: ["{subject} [so] <ask> remind me [(about|of) (it|that|this)] <end>"]
        slots: { joint: that, is_afterthought: true }
      - sentences:
          - <ask> tell me {joint} {subject} <end>
        slots: { needs_time: true }
  Message:
    data:
      - sentences:
          - <ask> (tell|message) {person} <held> [{joint}] {subject}
          - <ask> <held> tell {person} [{joint}] {subject}
          - <ask> leave (a (message|note) for {person}|{person} a (message|note)) [{joint}] [{subject}]
        slots: { is_held: true }
      - sentences:
          - <ask> [{urgency}] (tell|message|text) {person} <here> [{joint}] [{subject}]
          - <ask> text {subject} to {person}
          - <ask> let {person} know [{joint}] {subject}
          - <ask> send (a (message|text) to {person}|{person} a (message|text)) [{joint}] [{subject}]
  Announcement:
    data:
      - sentences:
          - <ask> [{urgency}] (announce|broadcast) [(everywhere|to (everyone|everybody)|(in|to) [the] {room})] [that] {subject}
          - <ask> (tell (everyone|everybody|the house|the {room})|let (everyone|everybody) know) [that] {subject}
          - <ask> make an announcement [that] [{subject}]

# These are matched on the whole request. {which} has to pick out items.
managing:
  GotIt:
    data:
      - sentences:
          - "[(ok|okay|yes|yeah|thanks)] ([i] got it|i've got it|noted|done|will do|on it|i did [(it|that)]|i've (done|taken) (it|that|them)|acknowledge[d]|understood) [(thanks|thank you)]"
  Silence:
    data:
      - sentences:
          - "[(ok|okay)] <ask> (stop [(it|that|ringing)]|cancel|[be] quiet|silence|shut up|[that's] enough|dismiss|off|(turn|shut) (it|that) off|i'm (up|awake)) <end>"
      - sentences: ["[(ok|okay)] (thanks|thank you) [tars]"]
        slots: { is_soft: true }
  Snooze:
    data:
      - sentences:
          - <ask> snooze [(it|that|<the> (alarm|timer|reminder))] <end>
          - <ask> (snooze [(it|that|<the> (alarm|timer|reminder))]|remind me again) {when}
      - sentences: ["<ask> remind me {when}"]
        slots: { is_soft: true }
  More:
    data:
      - sentences: ["<ask> [give (me|it)] {when} more minute[s] <end>"]
  Missed:
    data:
      - sentences:
          - <ask> (what (did|have) (i|we) miss[ed]|(did|have) (i|we) miss[ed] (anything|any <kinds>)|[(do i have|are there)] any missed <kinds>) <end>
  Pause:
    data:
      - sentences: ["<ask> (pause|hold|freeze) {which}", "<ask> pause <end>"]
  Resume:
    data:
      - sentences: ["<ask> (resume|continue|unpause) {which}", "<ask> start {which} again", "<ask> (resume|unpause) <end>"]
  Restart:
    data:
      - sentences: ["<ask> (restart|reset) {which}"]
  Extend:
    data:
      - sentences:
          - <ask> (add|put) {when} (to|on|onto) {which}
          - <ask> (increase|extend|lengthen|delay|postpone|move|push) {which} [back] by {when}
          - <ask> (move|push|put) {which} back {when}
          - <ask> (make|move|set) <the> {one:which} {when} (later|longer) <end>
          - <ask> add {when}
  Shorten:
    data:
      - sentences:
          - <ask> (remove|take|subtract|knock) {when} (from|off [of]) {which}
          - <ask> (decrease|shorten|reduce) {which} by {when}
          - <ask> bring {which} forward [by] {when}
          - <ask> (make|move|set) <the> {one:which} {when} (earlier|shorter) <end>
          - <ask> ((take|knock) (off {when}|{when} off)|subtract {when})
  Move:
    data:
      - sentences:
          - <ask> (move|change|reschedule|postpone|push|shift|update|switch|reset) {which} [back] (to|until|till|for) {when}
          - <ask> (move|change|reschedule|shift|switch) {which} from {rest} to {when}
          - <ask> [no] set {which} (to|for) {when} instead <end>
          - <ask> [no] make (it|that) {when}
      - sentences: ["(no|sorry|actually) [i meant] {when}"]
        slots: { is_loose: true }
      # These set a new one, unless one of their `kind` has just been set.
      - sentences: ["<sorry> remind me {when}", "<ask> remind me {when} instead"]
        slots: { is_loose: true, kind: reminder }
      - sentences: ["<sorry> wake me [up] {when}", "<ask> wake me [up] {when} instead"]
        slots: { is_loose: true, kind: alarm }
      - sentences: ["<sorry> set (the|my) {ringing:kind} (to|for) {when}"]
        slots: { is_loose: true }
      # This sets one too, unless there is just one that it can mean.
      - sentences: ["<ask> set (the|my) {ringing:kind} to {when}"]
  Skip:
    data:
      - sentences: ["<ask> skip {which}"]
  Cancel:
    data:
      - sentences:
          - <ask> [no] [<want> to] (cancel|delete|remove|clear|erase|get rid of|scrap) {which}
          - <ask> (i don't need|i do not need|i no longer need) {which} [(any more|anymore)]
      - sentences: ["<ask> stop reminding (me|us) (to|about|of) {rest}"]
        slots: { which: reminder }
      - sentences: ["<ask> [no] (forget [about]|drop) {which}"]
        slots: { is_loose: true }
      - sentences:
          - <ask> (stop|turn off|switch off|shut off|silence|dismiss|disable|end|kill) {which}
          - <ask> (turn|switch|shut) {which} off <end>
        slots: { is_soft: true }
  Left:
    data:
      - sentences:
          - <ask> [tell me] (how (long|much (longer|[more] time)|many (minutes|seconds))|[<what_is> the] time) [(is [there]|do (i|we) have|have (i|we) got)] (left|remaining|remains|to go) [(on|for|in|of|until) {which}] <end>
          - <ask> how (long|much (longer|[more] time)) (on|for|until|till|before) {which} [(goes off|rings|ends|is (up|done))]
          - <ask> how much longer <end>
          - <ask> (how is|how's) {which} [(doing|going)]
          - <ask> <what_is> left on {which}
          - <ask> how (long|much time) (has|does) {which} (got|have) [left]
          - <ask> when (will|does) {which} (go off|ring|end|finish|be (up|done))
          - <ask> [<what_is>] [the] status of {which}
          - "{which} status"
  List:
    data:
      - sentences:
          - <ask> (<show>|<what_is>|when (is|are)|when's|what time (is|are)) {which} [(set [(for|to)]|due|going off)] <end>
          - <ask> [(tell me|do you know)] (what|which|how many) {which} (do (i|we) have|have (i|we) (got|set)|did (i|we) (set|make)|are [there]|(i|we) have) [(set|running|on|active|going|scheduled|coming up)] [{rest}]
          - <ask> (do (i|we) have|have (i|we) (got|set)|did (i|we) set|(is|are) there) {which} [(set|running|going)] <end>
          - <ask> (is|are) {which} (set|on|running) <end>
          - any {which}
      - sentences:
          - <ask> what (did i|have i) (ask[ed] you to remind me|want[ed] to (be reminded|remember)) [(of|about|to do)] <end>
        slots: { which: reminders }
      - sentences: ["<ask> (<what_is>|what have (i|we|you) [got]) scheduled <end>"]
        slots: { which: everything scheduled }

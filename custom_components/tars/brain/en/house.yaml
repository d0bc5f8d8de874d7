# TARS's sentences about devices, in hassil's syntax. Each must match a whole utterance,
# and counts only if every word of {thing} fits a device that one of its `verbs` works.
# With no {thing}, any such device is meant. {word} counts only if the device takes it.
language: en
skip_words:
  - please
  - pls
  - tars
  - can you
  - could you
  - would you
  - will you
  - for me
  - i want you to
  - i need you to
  - i'd like you to
  - i'd like to
  - i want to
  - go ahead and
  - right now
  - thank you
  - thanks
lists:
  thing: { wildcard: true }
  word: { wildcard: true }
  item: { wildcard: true }
  place: { wildcard: true }
  percent: { range: { type: percentage, from: 0, to: 100 } }
  degrees: { range: { type: temperature, from: 0, to: 160, fractions: halves } }
  warmth: { range: { type: temperature, from: 13, to: 160 } }
  step: { values: [up, down] }
  level:
    values:
      - { in: "(full|max|maximum|high|the max|the maximum)", out: 100 }
      - { in: "(half|halfway|half way|medium)", out: 50 }
      - { in: low, out: 25 }
  state:
    values:
      - { in: "on", out: "on" }
      - { in: "off", out: "off" }
      - { in: open, out: open }
      - { in: (closed|shut), out: closed }
      - { in: locked, out: locked }
      - { in: unlocked, out: unlocked }
      - { in: playing, out: playing }
      - { in: paused, out: paused }
  colour:
    values: [blue, cyan, gold, green, magenta, orange, pink, purple, red, turquoise, violet, white, yellow]
  rise: { range: { from: 1, to: 100 } }
  fall: { range: { from: 1, to: 100, multiplier: -1 } }
  a_rise: { values: [{ in: a, out: 1 }, { in: half a, out: 0.5 }] }
  a_fall: { values: [{ in: a, out: -1 }, { in: half a, out: -0.5 }] }
  white:
    values:
      - { in: (warm|soft) white, out: 2700 }
      - { in: neutral white, out: 4000 }
      - { in: (cool|cold) white, out: 6000 }
      - { in: daylight, out: 6500 }
  arming:
    values: [away, home, night, vacation, { in: stay, out: home }]
expansion_rules:
  so: "[(so|ok|okay|now|and|also|just|hey|actually|no)]"
  again: "[(again|now|too|as well)]"
  turn: <so> (turn|switch|put|power|flip)
  set: <so> (set|turn|put|change|make|adjust|bring)
  move: <so> (set|turn|put|change|adjust|bring|lower|raise|increase|decrease|reduce)
  to: "[(up|down|back)] to"
  pc: "({percent:value}[([ ]%| percent| per cent)]|{level:value})"
  deg: "{degrees:value}[([ ]°[(c|f)]| degree[s] [(celsius|fahrenheit)])]"
  raise: <so> (raise|increase)
  lower: <so> (lower|decrease|reduce|drop)
  there: "[in {place}]"
  bit: "[(a [little] bit|a little|some)]"
  of: (of|on|in|for)
  track: "[the] [(this|current)] (song|track|episode)"
  what_is: (what is|what's|whats)
  up_by: "[by] ({rise:value}|{a_rise:value})"
  down_by: "[by] ({fall:value}|{a_fall:value})"
  base: "[(its|the)] (base|dock|charger|[docking] station)"
intents:
  Change:
    data:
      - sentences:
          - <turn> [back] on {thing} <again>
          - <turn> {thing} [back] on <there> <again>
          - <so> (activate|enable) {thing}
          - "{thing} [back] on"
        metadata: { verbs: [turn_on], not: [cover, lock] }
      - sentences:
          - (<turn>|<so> shut) [back] off {thing} <again>
          - (<turn>|<so> shut) {thing} [back] off <there> <again>
          - <so> (deactivate|disable|shut down|power down) {thing}
          - "{thing} [back] off"
        metadata: { verbs: [turn_off], not: [cover, lock] }
      - sentences: ["<so> (kill|cut|turn out|put out) {thing}", "<turn> {thing} out", "{thing} out"]
        metadata: { verbs: [turn_off], only: [light] }
      - sentences: ["<so> (lock [up]|secure) {thing} [(back|up)] <again>"]
        metadata: { verbs: [lock] }
      - sentences: ["<so> lock (up|everything [up]|[up] the house [up])"]
        metadata: { verbs: [lock] }
        slots: { thing: every lock }
      - sentences: ["<so> unlock {thing} <again>"]
        metadata: { verbs: [unlock] }
      - sentences: ["<so> (open [up]|unlatch) {thing} [(back|up|back up|fully|all the way)] <again>"]
        metadata: { verbs: [open] }
      - sentences: ["<so> (raise|lift|(roll|pull) up) {thing}", "<so> (roll|pull|put) {thing} up"]
        metadata: { verbs: [open], only: [cover] }
      - sentences: ["<so> (close|shut) {thing} [(back|fully|all the way)] <again>"]
        metadata: { verbs: [close] }
      - sentences: ["<so> (lower|(roll|pull) down) {thing}", "<so> (roll|pull|put) {thing} down"]
        metadata: { verbs: [close], only: [cover] }
      - sentences: ["<so> (start|run) [up] {thing} <again>"]
        metadata: { verbs: [start, turn_on], not: [cover, lock, light, automation] }
      - sentences: ["<so> (press|push) {thing}"]
        metadata: { verbs: [start], only: [button, input_button] }
      - sentences: ["<so> stop {thing}"]
        metadata: { verbs: [stop, turn_off], only: [cover, fan, humidifier, lawn_mower, media_player, script, siren, switch, vacuum, valve] }
      - sentences: ["<so> start (vacuuming|cleaning|hoovering)", "<so> (vacuum|clean) the house"]
        metadata: { verbs: [start], only: [vacuum] }
      - sentences: ["<so> stop (vacuuming|cleaning|hoovering)"]
        metadata: { verbs: [stop], only: [vacuum] }
      - sentences:
          - <so> (return|send|get) {thing} ([back] to <base>|[back] home|back)
          - <so> (dock|return) {thing}
          - <so> (tell|ask) {thing} to (dock|go home|(go back|return) [(home|to <base>)])
        metadata: { verbs: [dock] }
      - sentences: ["<so> arm {thing} [[(in|for|to|as)] {arming:value} [mode]]", "<so> set {thing} to {arming:value} [mode]"]
        metadata: { verbs: [arm] }
      - sentences: ["<so> disarm {thing}"]
        metadata: { verbs: [disarm] }

      - sentences:
          - (<move>|<so> (dim|brighten)) [the] brightness [<of> {thing}] <to> <pc>
          - (<move>|<so> (dim|brighten)) {thing} (brightness <to> <pc>|(<to>|at) <pc> brightness)
          - <so> (dim|brighten) {thing} <to> <pc>
          - <turn> on {thing} (to|at) ({percent:value}([ ]%| percent) [brightness]|{level:value} brightness)
        metadata: { verbs: [set_brightness] }
      - sentences:
          - <move> [the] volume [<of> {thing}] <to> <pc>
          - <move> [the] volume <to> <pc> <of> {thing}
          - <move> {thing} (volume <to> <pc>|<to> <pc> volume)
          - "[{thing}] volume [to] <pc>"
        metadata: { verbs: [set_volume] }
      - sentences:
          - <move> [the] (temperature|temp) [<of> {thing}] <to> <deg>
          - <move> [the] (temperature|temp) <to> <deg> <of> {thing}
          - <move> {thing} [(temperature|temp)] <to> <deg>
          - <set> {thing} at {degrees:value} degrees
          - <so> make it {degrees:value} degrees [in {thing}]
        metadata: { verbs: [set_temperature] }
      - sentences: ["<set> {thing} at {warmth:value}"]
        metadata: { verbs: [set_temperature], only: [climate] }
      - sentences: ["(<set>|<turn>) (on;{thing}) at ({warmth:value}|{degrees:value} degrees)"]
        metadata: { verbs: [set_temperature], only: [climate], turns_on: true }
      - sentences:
          - <move> {thing} [(speed|position|humidity|level)] <to> <pc>
          - <move> [the] (speed|position|humidity) <of> {thing} <to> <pc>
          - "{thing} to <pc>"
        metadata: { verbs: [set_brightness, set_level, set_volume] }
      - sentences: ["<so> (open|close|lift) {thing} to <pc>", "<so> (open|lift) {thing} <pc>"]
        metadata: { verbs: [set_level], only: [cover, valve] }
      - sentences: ["<so> (close|shut) {thing} <pc>"]
        metadata: { verbs: [set_level], only: [cover, valve], leaves_the_rest: true }
      - sentences: ["<set> {thing} [(colour|color)] [to] {colour:value}", "<set> {thing} [(colour|color)] to {word:value}"]
        metadata: { verbs: [set_color] }
      - sentences: ["<set> {thing} [to] {white:value}"]
        metadata: { verbs: [set_kelvin] }
      - sentences: ["<set> {thing} to {word:value}"]
        metadata: { verbs: [set_level], only: [number, input_number] }
      - sentences: ["(<set>|<so> switch) {thing} [(mode|source|input)] (to|in|on|into) {word:value} [mode]"]
        metadata: { verbs: [set_mode] }

      - sentences:
          - <so> turn ((up;{thing}) <up_by>|(down;{thing}) <down_by>) degree[s]
          - (<raise> {thing} <up_by>|<lower> {thing} <down_by>) degree[s]
          - (<raise> {thing} by {rise:value}|<lower> {thing} by {fall:value})
          - (<raise> [the] temperature <up_by>|<lower> [the] temperature <down_by>) [degree[s]] [<of> {thing}]
          - <so> turn ((up;[the] temperature) <up_by>|(down;[the] temperature) <down_by>) [degree[s]] [<of> {thing}]
        metadata: { verbs: [change_temperature] }
      - sentences:
          - "[<so> turn] ((up;[the] volume) by {rise:value}|(down;[the] volume) by {fall:value})[([ ]%| percent)] [<of> {thing}]"
          - (<raise> [the] volume by {rise:value}|<lower> [the] volume by {fall:value})[([ ]%| percent)] [<of> {thing}]
        metadata: { verbs: [change_volume] }
      - sentences: ["<so> turn ((up;{thing}) [by] {rise:value}|(down;{thing}) [by] {fall:value})([ ]%| percent)"]
        metadata: { verbs: [change_brightness, change_volume, change_level] }
      - sentences: ["<so> turn ((up;{thing}) by {rise:value}|(down;{thing}) by {fall:value})"]
        metadata: { verbs: [change_brightness, change_temperature, change_volume, change_level] }
      - sentences: ["<so> (brighten {thing} by {rise:value}|dim {thing} by {fall:value})[([ ]%| percent)]"]
        metadata: { verbs: [change_brightness] }
      - sentences: ["<so> turn ({step:value};{thing}) <bit>"]
        metadata: { verbs: [change_brightness, change_temperature, change_volume, change_level] }
      - sentences: ["<so> (dim|lower|darken) {thing} [down] <bit>", "<so> make {thing} <bit> (dimmer|darker)", "<so> (decrease|lower|reduce|turn down) [the] brightness [<of> {thing}]"]
        metadata: { verbs: [change_brightness] }
        slots: { value: down }
      - sentences: ["<so> brighten [up] {thing} [up] <bit>", "<so> make {thing} <bit> brighter", "<so> (increase|raise|turn up) [the] brightness [<of> {thing}]"]
        metadata: { verbs: [change_brightness] }
        slots: { value: up }
      - sentences: ["<bit> (dimmer|darker)"]
        metadata: { verbs: [change_brightness] }
        slots: { value: down, thing: it }
      - sentences: ["<bit> brighter"]
        metadata: { verbs: [change_brightness] }
        slots: { value: up, thing: it }
      - sentences: ["<so> turn ({step:value};[the] (temperature|temp)) <bit> [<of> {thing}]"]
        metadata: { verbs: [change_temperature] }
      - sentences: ["<so> make it <bit> warmer [in {thing}]", "<so> (raise|increase) [the] temperature <bit> [<of> {thing}]"]
        metadata: { verbs: [change_temperature] }
        slots: { value: up }
      - sentences: ["<so> make it <bit> (cooler|colder) [in {thing}]", "<so> (lower|decrease|reduce) [the] temperature <bit> [<of> {thing}]"]
        metadata: { verbs: [change_temperature] }
        slots: { value: down }
      - sentences:
          - "[<so> turn] ({step:value};[the] volume) <bit> [<of> {thing}]"
          - <so> turn ({step:value};{thing} volume) <bit>
        metadata: { verbs: [change_volume] }
      - sentences: ["[<so> make (it|{thing})] <bit> louder", "<so> (raise|increase) [the] volume <bit> [<of> {thing}]"]
        metadata: { verbs: [change_volume] }
        slots: { value: up }
      - sentences: ["[<so> make (it|{thing})] <bit> (quieter|softer)", "<so> (lower|decrease|reduce) [the] volume <bit> [<of> {thing}]"]
        metadata: { verbs: [change_volume] }
        slots: { value: down }

      - sentences: ["<so> pause [(it|that|[[the] (music|playback) <of>] {thing})]"]
        metadata: { verbs: [pause] }
      - sentences: ["<so> (resume|unpause) [(it|that|[[the] (music|playback) <of>] {thing})]", "<so> (continue|resume) (playing|playback) [<of> {thing}]"]
        metadata: { verbs: [play] }
      - sentences: ["<so> play (it|that|the {thing})"]
        metadata: { verbs: [play] }
      - sentences: ["<so> mute [[the] (sound|volume) <of>] {thing}"]
        metadata: { verbs: [mute] }
      - sentences: ["<so> unmute [[the] (sound|volume) <of>] {thing}"]
        metadata: { verbs: [unmute] }
      - sentences: ["<so> (skip <track>|[(play|skip to|go to)] [the] next (song|track|episode)) [<of> {thing}]", "<so> play [the] next [one]"]
        metadata: { verbs: [next] }
      - sentences: ["<so> [(play|skip [back] to|go [back] to)] [the] (previous|last) (song|track|episode) [<of> {thing}]"]
        metadata: { verbs: [previous] }

      - sentences: ["<so> (add|put) {item:value} (to|on|onto) {thing}"]
        metadata: { verbs: [add_item] }
      - sentences: ["<so> (remove|delete|take) {item:value} (from|off [of]) {thing}"]
        metadata: { verbs: [remove_item] }
      - sentences:
          - <so> (check|tick|cross) (off {item:value} (from|on|in)|{item:value} off [(of|from|on)]) {thing}
          - <so> mark {item:value} [as] (done|complete[d]) (on|in) {thing}
        metadata: { verbs: [complete_item] }

  HassGetState:
    data:
      - sentences:
          - "[and] (is|are) {thing} [still] {state} <there>"
          - (did|have) (i|we|you) (leave|left) {thing} {state}
        response: one_yesno
      - sentences: ["[and] (did|have) (i|we) lock[ed] {thing}"]
        slots: { state: locked }
        response: one_yesno
      - sentences: ["[and] (did|have) (i|we) (close[d]|shut) {thing}"]
        slots: { state: closed }
        response: one_yesno
      - sentences: ["[and] (did|have) (i|we) (turn|switch)[ed] (off;{thing})"]
        slots: { state: "off" }
        response: one_yesno
      - sentences: ["[and] (is|are) [there] any [of] {thing} [still] {state} <there>"]
        response: any
      - sentences: ["[and] (which|what) {thing} (is|are) [still] {state} <there>"]
        response: which
      - sentences: ["[and] are all [of] {thing} {state} <there>"]
        response: all
      - sentences: ["[and] is (everything|the house) locked [up]"]
        slots: { thing: every lock, state: locked }
        response: all
      - sentences: ["[and] how many {thing} are [still] {state} <there>"]
        response: how_many
      - sentences:
          - "[and] <what_is> {thing} set (to|at)"
          - "[and] <what_is> the (state|status) of {thing}"
      - sentences: ["[and] <what_is> {thing}"]
        metadata: { only: [sensor] }
      - sentences: ["[and] (<what_is> on|read [(me|out)]) {thing}"]
        metadata: { only: [todo] }
      - sentences: ["[and] what do (i|we) need to buy"]
        metadata: { only: [todo] }
        slots: { thing: shopping list }
  HassGetWeather:
    data:
      - sentences:
          - "[(<what_is>|how is|how's|tell me)] [the] weather [like] [(outside|out there)] [(now|today)]"
          - (<what_is> the temperature|how (warm|hot|cold) is it|<what_is> it like) (outside|outdoors)
  HassClimateGetTemperature:
    data:
      - sentences:
          - <what_is> the temperature [(inside|indoors|in here)]
          - how (warm|hot|cold) is it (inside|indoors|in here)

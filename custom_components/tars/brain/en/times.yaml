# The pieces that a spoken time is made of, in hassil's syntax. Slots are named after the
# fields of reminders.when.When. Ranges are wide, so that "25:00" is refused and not ignored.
language: en
lists:
  hour: { range: { from: 0, to: 30 } }
  minute: { range: { from: 0, to: 99 } }
  digit: { range: { from: 0, to: 9 } }
  tens: { range: { from: 10, to: 69 } }
  before: { range: { from: 1, to: 59, multiplier: -1 } }
  # Without "minutes", only these: "from six to seven" is no time of day.
  round_before:
    values:
      - { in: (five|5), out: -5 }
      - { in: (ten|10), out: -10 }
      - { in: "[a] quarter", out: -15 }
      - { in: (twenty|20), out: -20 }
      - { in: (twenty five|25), out: -25 }
  round_past:
    values:
      - { in: "[a] quarter", out: 15 }
      - { in: half, out: 30 }
  meridiem:
    values:
      - { in: (am|a m), out: am }
      - { in: (pm|p m), out: pm }
  named_hour:
    values:
      - { in: "[(12|twelve) [o'clock]] (noon[time]|midday|mid day)", out: 12 }
      - { in: "[(12|twelve) [o'clock]] (midnight|mid night)", out: 24 }
  part:
    values: [morning, afternoon, evening, night, { in: nighttime, out: night }]
  weekday:
    values:
      - { in: "mon[day]", out: 0 }
      - { in: "(tue[s]|tuesday)", out: 1 }
      - { in: "(wed|wednesday)", out: 2 }
      - { in: "(thu[r[s]]|thursday)", out: 3 }
      - { in: "fri[day]", out: 4 }
      - { in: saturday, out: 5 }
      - { in: sunday, out: 6 }
  month:
    values:
      - { in: "jan[uary]", out: 1 }
      - { in: "feb[ruary]", out: 2 }
      - { in: "mar[ch]", out: 3 }
      - { in: "apr[il]", out: 4 }
      - { in: may, out: 5 }
      - { in: "jun[e]", out: 6 }
      - { in: "jul[y]", out: 7 }
      - { in: "aug[ust]", out: 8 }
      - { in: "sep[t[ember]]", out: 9 }
      - { in: "oct[ober]", out: 10 }
      - { in: "nov[ember]", out: 11 }
      - { in: "dec[ember]", out: 12 }
  day: { range: { from: 1, to: 39 } }
  year: { range: { from: 1900, to: 2199, words: false } }
  # `ordinal`, "first" to "thirty first" and "1st" to "31st", is added in code.
  nth:
    values:
      - { in: (first|1st), out: 1 }
      - { in: (second|2nd), out: 2 }
      - { in: (third|3rd), out: 3 }
      - { in: (fourth|4th), out: 4 }
      - { in: last, out: -1 }
  count: { range: { from: 0, to: 200 } }
  figure: { range: { from: 0, to: 1000000, words: false } }
  decimal: { range: { from: 0, to: 24, fractions: tenths } }
  hundred: { values: [hundred] }
  fraction:
    values:
      - { in: "([(a|one)] half|1/2) [[of] (a|an)]", out: 0.5 }
      - { in: "([(a|one)] quarter|1/4) [[of] (a|an)]", out: 0.25 }
      - { in: "((three|3) quarters|3/4) [[of] (a|an)]", out: 0.75 }
  unit:
    values:
      - { in: "(second[s]|sec[s]|s)", out: second }
      - { in: "(minute[s]|min[s]|m)", out: minute }
      - { in: "(hour[s]|hr[s]|h)", out: hour }
      - { in: "day[s]", out: day }
      - { in: "week[s]", out: week }
      - { in: "fortnight[s]", out: fortnight }
      - { in: "month[s]", out: month }
      - { in: "year[s]", out: year }
  frequency:
    values:
      - { in: hourly, out: hour }
      - { in: (daily|everyday), out: day }
      - { in: weekly, out: week }
      - { in: (fortnightly|biweekly), out: fortnight }
      - { in: monthly, out: month }
      - { in: (yearly|annually), out: year }
expansion_rules:
  at: "[(for|at|by|for at)] [(around|exactly)]"
  "on": "[(for|on|for on|by|starting [on])]"
  in: "[(for|of)] [(in|after|within|and)] [(about|around|exactly|another|the next)]"
  every: "[(for|on)] (every|each)"
  clock_end: "[(o'clock|oclock|o clock)] [{meridiem:part}] [sharp]"
  span_end: "[(from now|from today|starting now|later|time|long)]"
  minutes: (minute[s]|min[s])
  ahead: (before|beforehand|prior [to]|ahead [of [time]]|in advance [of]|early|earlier)
  amount: ({count}|(a|{digit:hundreds}) {hundred} [[and] {count}]|{figure:count}|{decimal:count})
  date: ([the] {ordinal:day} [of] {month}|{day} [of] {month}|{month} ([the] {ordinal:day}|{day})) [{year}]
intents:
  Clock:
    data:
      - sentences:
          - "<at> ({hour}[:{minute}[:{minute:second}]]|{hour} ((oh|o|zero) {digit:minute}|{tens:minute}|hundred)) <clock_end>"
          - "<at> ({minute} [<minutes>]|{round_past:minute}) (past|after) {hour} <clock_end>"
          - "<at> ({before:minute} <minutes>|{round_before:minute}) (to|till|til) {hour} <clock_end>"
      # "For two hours" is a length.
      - sentences:
          - "<at> {hour}(:{minute}| (oh|o|zero) {digit:minute}| {tens:minute}| hundred) hours [sharp]"
          - at {hour} hours [sharp]
        slots: { part: exact }
      - sentences: ["<at> half {hour} <clock_end>"]
        slots: { minute: 30 }
      - sentences:
          - "<at> [({minute} [<minutes>]|{round_past:minute}) (past|after)] {named_hour:hour} [sharp]"
          - "<at> ({before:minute} <minutes>|{round_before:minute}) (to|till|til) {named_hour:hour}"
        slots: { is_named: true }
  Span:
    data:
      - sentences:
          - "<in> <amount> [and {fraction}] [(more|extra)] {unit} <span_end>"
          - "<in> <amount> {unit} and [a] {fraction} <span_end>"
          - "<in> {fraction} {unit} <span_end>"
      - sentences: ["<in> (a|an|another) [(extra|further)] {unit} [and [a] {fraction}] <span_end>"]
        slots: { count: 1 }
      - sentences: ["<in> a couple [of] {unit} <span_end>"]
        slots: { count: 2 }
  Before:
    data:
      - sentences: ["(<amount>|{fraction}) {unit} <ahead>"]
      - sentences: ["(a|an|the) {unit} <ahead>"]
        slots: { count: 1 }
  Day:
    data:
      - sentences: ["<on> [later] today['s]", "[(for|later)] this {part}['s]"]
        slots: { days: 0 }
      - sentences: ["[(for|later|by)] tonight['s]"]
        slots: { days: 0, part: night }
      - sentences: ["<on> tomorrow['s]"]
        slots: { days: 1 }
      - sentences: ["<on> [the] day after tomorrow"]
        slots: { days: 2 }
      - sentences: ["<on> yesterday", "[for] last (night|week|month)", "<on> last {weekday}", "<amount> {unit} ago"]
        slots: { days: -1 }
      - sentences: ["[and] <on> [(this|the|from)] [(coming|upcoming)] {weekday}['s]"]
      - sentences: ["or <on> {weekday}"]
        slots: { is_either: true }
      - sentences: ["<on> [(this|the)] next {weekday}"]
        slots: { weeks: 1 }
      - sentences: ["[(for|of|starting)] this week"]
        slots: { weeks: 0 }
      - sentences: ["[(for|of|starting)] next week"]
        slots: { weeks: 1 }
      - sentences: ["<on> <date>", "<on> the {ordinal:day} [of (this|the) month]"]
      - sentences: ["[(for|on|at|over|in)] (this|the|next) weekend", "[(for|in|of)] next (month|year)", "in {month}", "later [on]"]
        slots: { is_vague: true }
  Part:
    data:
      - sentences: ["[(for|in|at)] [the] {part}"]
  Repeat:
    data:
      - sentences:
          - <every> [single] [{count:interval}] {unit:each}
          - "[for] {frequency:each}"
          - once (a|an|per|every) {unit:each}
      - sentences: ["<every> (other|second) {unit:each}"]
        slots: { interval: 2 }
      - sentences: ["<every> {part}", "[on] {part}s"]
        slots: { each: day }
      - sentences: ["[for] nightly"]
        slots: { each: day, part: night }
      - sentences: ["[and] <every> [week on] {weekday}", "[and] [(for|on)] {weekday}s", "[(for|on)] [every] {weekday} (to|through|thru|till) {weekday:last_weekday}"]
        slots: { each: week }
      - sentences: ["<every> (other|second) {weekday}"]
        slots: { each: week, interval: 2 }
      - sentences: ["[(for|on|during)] [(every|each|all|the)] (weekday[s]|workday[s]|(week|work|working) day[s]|weeknight[s])"]
        slots: { each: week, weekday: 0, last_weekday: 4 }
      - sentences: ["[(for|on|at)] ((every|each) weekend|[the] weekends|weekend)"]
        slots: { each: week, weekday: 5, last_weekday: 6 }
      - sentences:
          - "<on> [the] {nth} {weekday} (of|in) (every|each) month"
          - "<every> {nth} {weekday} (of|in) the month"
          - "<on> [the] {ordinal:day} [day] [of] (every|each) month"
        slots: { each: month }
      - sentences: ["<on> [the] (last day|end) of (every|each) month"]
        slots: { each: month, day: -1 }

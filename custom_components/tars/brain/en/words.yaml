# Word lists behind TARS's local judgements. Each is one string of words, in which an
# underscore joins the words of a phrase.

# A sentence that ends on one of these is not over.
dangling: >-
  a about add also an and any at because between but by can could every extra for from get give had i i'd i'll
  i'm if in into its let's like make may my need of onto or our per plus put set should
  some such than the their then to turn switch uh um er erm hmm until very want well when where which whose will with without would your
hesitation: actually no oh sorry wait
# A request opens with one of these, after any of `lead_in`.
question: >-
  am are did do does has have how how's is isn't should was were what what's when when's where where's
  which who who's whose why
# These ask to be told something too, and these only look like a question.
enquiry: can check could describe explain shall tell will would
suggestion: do_a do_it do_that do_me do_you_mind have_the how_about what_about why_don't why_not can_we could_we can_i_have shall_we is_it_possible is_there_any_chance could_i_have can_i_get could_i_get
  would_it_be any_chance
request: >-
  add and calculate can convert could define describe explain find give go help list look make more name
  nope no okay read remind repeat say search show spell sure tell translate try what will would yeah yep yes
lead_in: actually also but hey now oh ok okay please so then um uh well
# Talk about other people, or among them.
third_party: he he'd he'll he's she she'd she'll she's they they'll they're they've we we'll we're we've let's
pet_names: babe baby buddy dad daddy darling dear guys honey kids love mom mommy mum mummy sweetheart sweetie
# Verbs that work a device, and those that do so even with only "it" for a name.
command: >-
  activate arm brighten close deactivate decrease dim disable disarm dock enable increase kill lift lock lower
  mute open pause play press push put raise resume run secure set shut skip start stop switch turn unlatch
  unlock unmute unpause
command_on_it: dim lock switch turn unlock
direction: "on off up down brighter darker dimmer warmer cooler colder louder quieter"
pronoun: it them that everything
courtesy: >-
  can_you could_you will_you would_you i'd_like_to i'd_like_you_to i_would_like_to i_would_like_you_to i_want_to
  i_want_you_to i_need_you_to go_ahead_and just kindly tars
# With one of these, a command is not for now.
later: >-
  after afternoon before daily dawn dusk evening friday hour hours if later midnight minute minutes mins monday
  morning noon o'clock once saturday seconds sunday sunrise sunset thursday till tomorrow tonight tuesday unless
  until wednesday weekdays weekend weekends when whenever week month in_a_bit in_a_little in_a_moment in_a_sec in_a_second
  in_a_while as_soon_as for_a_bit for_a_while
negation: but cancel don't dont except never no not without won't
# A clause that opens with one of these gives a reason, and orders nothing.
remark: good i'm it it's its we're
# A remark with one of these may be a wish for the house.
comfort: boiling bright chilly cold cosy cozy dark draughty freezing gloomy hot loud noisy stuffy warm
# With one of these, "play" is not about music.
games: >-
  against bingo blackjack charades checkers chess crossword dominoes draughts game games hangman monopoly poker quiz
  scrabble solitaire sudoku tetris trivia with_me with_us
# A request with none of these is not about timers, alarms, reminders or messages.
agenda: >-
  add alarm alarms alert alerted announce announcement awake awakened awoken broadcast buzz cancel command commands count countdown forget know left
  longer message messages miss missed note notification notified notify ping remaining remember remind reminded reminder reminders reminding
  pause resume scheduled snooze tell text time timer timers up wake wakeup woken
# A model's reply with one of these may be a promise that nothing stands behind.
commitment: i'll i've i_will i_have will_do is_set are_set all_set set_for consider_it done noted got_it sent you_got_it
promise: alarm alarms announce countdown forgotten message noted notify remember remind reminder reminders scheduled timer timers wake
# So may its reply to a request with one of these.
errand: remember_that note_that send_me text_me send_that send_it my_phone remind_me remind_us wake_me notify_me alert_me let_me_know pass_on message announce timer alarm reminder
# With one of these, a request may be for something in writing.
sending: phone send telegram text
# "That" before one of these is what TARS has just said.
documents: >-
  address answer detail direction explanation forecast info information ingredient instruction link list method one plan poem
  recipe reply step story summary
# A request that opens with one of these is about an item that is there, and sets nothing.
managing: cancel change clear delete disable dismiss drop erase forget move pause postpone remove reschedule reset resume scrap skip snooze stop
# A subject of only these says nothing.
placeholder: a about again also an anything as do done instead later me now of please some something soon stuff task that thing things this to too it sometime well
# Next to a time, one of these changes its meaning in a way that TARS does not follow.
time_changers: minus negative after before between except every last next not past prior since till until within ago from
# After a time inside a subject, one of these shows that the time is over.
connectives: about and because for from if or please so that to with on in at
# These do not say what a note or a plugin is about.
filler: >-
  a about all am an and any are as at be by can could did do does for from get had has have how how's i i'd i'll i'm i've in is it
  it's its me my of on one or our please say said so some tars tell that the their them there these they this those to told up us was we
  were what what's where where's which who who's whose why will with would you your
# One of these, with a word of `being` soon after it, is a condition that a task can test at once.
conditions: if unless
being: are aren't has have is isn't it's says there's they're was
# A request with none of these is not about a note.
noting: forget memorise memorize memory mind note notes remember
# A request with none of these is not for the TV.
watching: >-
  app channel disney episode film find jellyfin kodi launch movie netflix open play plex prime put resume search series show
  stream stremio telly television tv watch youtube
# With no wake word, a sentence that opens with one of these is for TARS.
errands_of_tars: >-
  add alert answer book brief brighten broadcast calculate compose give_me hear listen_to instruct let_me_hear let's_hear make_the put_on show_me wake_up write load solve cancel change check convert create decrease define delete describe dim disable display email enable erase explain
  find increase inform launch list locate mute notify open order pause play post raise read recommend remind remove repeat reply reschedule reserve resume rewind
  schedule search send set show shuffle skip spell start suggest switch tell_me text translate tune turn tweet unmute update wake_me
sure_errands: remind_me alert_me wake_me an_email send_email the_volume my_calendar an_alarm a_reminder a_timer my_playlist
# So is a question or an order about one of these.
topics: >-
  address agenda alarm alert album busy climate cloudy cook cooking deliver delivered feed hot cold humid jacket market near order outside rating scheduled sunny trivia wear windy app appointment article artist audio audiobook brightness cab calendar celsius channel clock coffee contact currency date define
  definition degree delivery direction dollar email emails episode euro event exchange facebook fahrenheit forecast game genre google headline humidity inbox info
  information instruction joke lamp light lighting list lyric mail meaning meeting message mode movie music nearby nearest news notification playlist plug
  podcast population price radio rain raining rate recipe reminder restaurant route schedule score setting share snow socket song speaker station stock
  takeaway takeout taxi temperature thermostat ticket time timer track traffic train tweet twitter uber umbrella update vacuum volume weather zone
# A clause that opens so goes on from another, and is part of a story.
narrative: after although and as at because before but by for from if in like nor of or since than though till to until upon while whom with without yet
wanting: i_need i_want i_wish i_would_like i'd_like let_me please
statement: i i'd i'll i'm i've it it's my that that's the there's this
# Neither is, with one of these.
personal: >-
  aren't_you are_you did_you didn't do_you_want do_you_mind don't_you he he's him his she she's her we we're we've we'll you're you've you'll you'd your yours yourself
  have_you haven't isn't_it were_you would_you_like anyone anybody someone somebody had their whose shall just_now honestly

# What a host may say or type. The syntax is explained in ../ru/commands.yaml.
wake_word: assistant

asides:
  before: >-
    (okay|ok|alright|all right|right|so|well|now|and|then|um|uh|good|great|attention|please|sorry
    |thank you|thanks|unfortunately|i'm afraid|got it|noted|understood|stop|wait|hold on|hang on
    |one (moment|second)|go ahead and|<everyone>)
  within: (please|um|uh|today)
  after: (please|thank you|thanks|now|for me|unfortunately|<everyone>|assistant)

commands:
  deck:
    - "[today] [<play_with>|our|the] deck [number|no] [is [number]] <deck_number>"
    - "[today] [<play_with>] [the] {ordinal:number} deck"
  roles:
    - "roles (don {seat:don};mafia {seat:mafia} [and] {seat:mafia};sheriff {seat:sheriff})"
  start:
    - "[<before_start>] [<let_us>|i'm] ((start|begin|starting|beginning|kick off) [<the_game>]|get <the_game> (started|going)) [<greeting>]"
    - "[<before_start>] ([the] game (starts|begins|is [now] starting|is on|has (started|begun))|let the game[s] begin|game on) [<greeting>]"
    - "[<before_start>] let's (play|get (started|going)) [<greeting>]"

  next:
    - "[stop] <thanks> [<onward>]|<onward>|(<time_is_up>|([the] (player|speaker)|he|she) <finished>|(he's|she's) (finished|done)) [<thanks>] [<onward>]"
    - "(time|that's it) <onward>"
    - "(<thanks>|<time_is_up>) {named:seat} [<time_is_up>] [<onward>]"
    - "({named:seat} <thanks> [<time_is_up>]|{seat} (<time_is_up>|<finished>)|<whose> <turn> <ran_out>) [<onward>]"
    - "enough [of the] rules|skip the rules"
  floor:
    - "[<give>] [the] floor [[<passes>] to {seat}|is [now] with {seat}|is [<player>] {possessive:seat}|{seat}]"
    - "the (first|next) (speech|word) (goes to|is for) {seat}|let {seat} speak [first|next]"
    - "[the] chair recogni(z|s)es {seat}|start the (clock|timer) for {seat}"
    - "<give> {seat} the floor|([it's] over to [you]|[<let_us>] hear from) {seat} [first|next] [<your_turn>]"
    - "[<after_speech>] {seat} <your_turn> [<your_turn>]"
    - "[<after_speech>] {named:seat} please|please {named:seat}|<your_turn> {seat} [<your_turn>]"
    - "[<morning>] [today] ({seat} <speaks>|<speaker_is> {seat}|<starts_with> {seat}) [<your_turn>]"
    - "[it's|it is] [now] <whose> (turn [to speak]|minute|speech)|(on|[<let_us>] <move>) to {named:seat}|(moving [on] to|next) {named:seat}"
  nominate:
    - "(nominate|nominated|nominating) [{seat}]|nominat(e|ing) {seat} (<by_author>|<for_vote>)"
    - "(accepted|<accept> [<nomination> [of|for|on]]|nominee|candidate) {seat} [<by_author>]"
    - "[(i|we) have|there's|that's] <nomination> [[<is>] <accepted>] [of|for|on] {seat} [<by_author>]"
    - "((i|we) have|(i've|we've) got|that's|<record>) {seat} [as] nominated|(he|she|the (player|speaker)) nominates {seat}"
    - "[<nomination> [of|for|on]|candidate|accepted] {seat} [<is>] [also] (nominated|accepted) [<for_vote>] [<by_author>] [accepted]"
    - "[<player>] {possessive:seat} ([been] nominated|<up_for_vote>)|<whose> nomination [<is>] accepted|[<player>] {possessive:by} nomination of {seat} [<is>] accepted"
    - "[accepted] {seat} ((<is>|goes) [also] <up_for_vote>|<is> (put (up|forward) [<for_vote>] [<by_author>]|a (candidate|nominee)))"
    - "{seat} ([<is>] added|goes) to <ballot>"
    - "<put> {seat} (up|<up_for_vote>)|<put> up {seat} [<for_vote>]|<add> {seat} to <ballot>"
    - "{seat:by} (<nominates> {seat} [<for_vote>]|(puts|has put|is putting) {seat} <up_for_vote>|puts {seat} up|names {seat} <for_vote>) [accepted]"
    - "nomination [accepted] <by_author> (for|of) {seat}|nomination accepted"
  withdraw:
    - "[<i>] withdraw[ing] [{seat}]|(unnominate|un nominate) {seat}"
    - "<erase> ([the] (nomination|candidate|nominee) [[of|for|on|against] {seat}]|<whose> nomination)"
    - "[<nomination> [of|for|on]] {seat} [<is>] withdrawn"
    - "(<nomination> [of|for|on] {seat}|<whose> nomination) [<is>] (<taken_back>|removed|withdrawn)"
    - "(<erase>|<take>|cross) {seat} (off [of]|out of|from) <ballot>"
    - "{seat} (<is> (off|(removed|struck|withdrawn) from|taken off) <ballot>|comes off <ballot>|is no longer (nominated|a (candidate|nominee)))"
  add_time:
    - "(<add> [on]|tack on|[i'll] allow|plus|+|[<let_us>] extend [(the|his|her) (time|speech|turn)] by) [<extra_time>] <duration> [more] [<to_speech>]"
    - "(<give> <speaker>|let <speaker> have) [<extra_time>] <duration> [more|extra|back]|<give> <extra_time> <duration> [<to_speech>]"
    - "<put> [<extra_time>] <duration> [back] on the (clock|timer)"
    - "(<extra_time> <duration>|<below_hundred> (more|extra) seconds) (<to_speech>|please)"
  best_move:
    - "[<record>|<accept>|for] <best_move> [is|was|are|[he|she|the victim] <names>|<accepted>] [as] <up_to_three> [accepted]"
    - "accepted {seat:seats} <another> <another>"
    - "[<put>|<record>] [players] {seat:seats} <another> [<another>] (for|as|is|in) <best_move>"
    - "the victim <names> {seat:seats} <another> [<another>]"
    - "(the victim|he|she) <names> <up_to_three> (for|as) <best_move>"

  foul:
    - "[<reason>] [<issue>] [<which>] <foul> [<on>] {seat} [again|too|as well] <foul_tail>"
    - "[<issue>] ((one|1) [more] <foul>|<foul> number {count_of_fouls:mentioned}) (<on> {seat}|{named:seat}) [<reason>]"
    - "charge {seat} with <which> <foul> [<reason>]"
    - "[<which>] <foul> [<reason>]"
    - "{culprit:seat} [<reason>] <foul> <foul_tail>"
    - "{seat} [<reason>] (<gets> [<which>]|<which>) <foul> [for you] <foul_tail>"
    - "{seat} ((gets|receives|you get) one [more] <foul>|<is> (fouled|warned)) [<reason>]"
    - "{culprit:seat} <foul> (for|to|on) you|[<which>] <foul> <reason> (to|on|for) {seat}"
    - "<give> {seat} (<which>|one [more]) <foul> <foul_tail>|<give> the <foul> to {seat}"
  technical_foul:
    - "[<issue>] [<which>] <technical> [[<on>] {seat}] <foul_tail>"
    - "<reason> [<which>] <technical> <on> {seat}|[<which>] <technical> <reason> <on> {seat}"
    - "({culprit:seat}|{seat} (<gets> [<which>]|<which>)|<give> {seat} <which>) <technical> [for you] <foul_tail>"
  remove:
    - "<expel> [{seat}] [<from_game>] [<reason>] [<leave>]"
    - "[that's a] (removal|disqualification) [of|for|to] {seat} [<reason>]"
    - "{seat} [<is>|gets|you are|you're|you have been|you've been] [being] <removed> [<from_game>] [by the (judge|host)] [<reason>] [<leave>]"
    - "{seat} ([<gets> a] disqualification|<i> <expel> you [<from_game>]) [<reason>] [<leave>]"
    - "([<i>] (kick|throw)[ing] ({seat} out|out {seat}) [of the game]|<take> {seat} out of the game|[<i>] send[ing] {seat} off) [<reason>]"
    - "{seat} (is|you're|you are) out [of the game] <reason>"
    - "{seat} <leave> (you're|you are) <removed> [<reason>]"
  forfeit:
    - "[<issue>|i declare] [a] <forfeit> [[<on>|by|because of] {seat}] [<reason>]"
    - "({seat}|<whose> team) (forfeits [the game] [for (his|her|the) team]|loses by forfeit) [<reason>]|{seat} [<gets>] [a] <forfeit> [<reason>]"

  vote:
    - "[<before_vote>] [<hands_ready>] <voting> [on the (nominees|candidates)] [<hands_ready>]"
  count:
    - "[<in_all>] <hands> [in total|total|counted|at all|in favo[u]r]"
    - "[i (have|got)|there (are|is|were)] ({count} <votes> [against|stop]|{nobody:count})|(only|just) [the] {count} <votes>"
    - "[votes] (<against> {seat}|on {named:seat}) [<in_all>|i have] (<hands>|<counted_people> <voted>)"
    - "[<in_all>|only|just] ({count} <votes> [go[es]|[were] cast]|{nobody:count}|{no_hands:count}|<counted_people> [<voted>]) <against> {seat}"
    - "[<in_all>] ({count} <votes> [go[es]] (to|on) {seat}|{count} (for|against) {named:seat}|{not_four:count} for {seat})"
    - "<counted_people> [<voted>]|{count} voted"
    - "{named:seat} ([<collects>] ({count} <votes> [against (him|her|them)]|{nobody:count})|gets {count})"
    - "{cardinal:seat} <collects> ({count} <votes>|{nobody:count})"
  voters:
    - "[only] <voters> <voted> <against> {seat}"
    - "[the] (voters|voting|voted) <against> {seat} [are|were] <voters>"
    - "[the] <votes> <against> {seat} [came|come|are|were] from <voters>|{seat} <collects> <votes> from <voters>"
  lift:
    - "<for_lifting> [<in_all>|<collects>] <hands>|lift <hands>"
    - "[<in_all>|only|just] (<hands>|<counted_people> [<voted>]|{count} voted) <for_lifting>"

  night:
    - "[<day_is_over>] [<masks>] (<night_falls> [[and] <sleep>]|<sleep> [[and] <night_falls>]) [<masks>]"
  don_check: ["don checked {seat} [<which_night>]"]
  sheriff_check: ["sheriff checked {seat} [<which_night>]"]
  shot:
    - "[<morning>] <victim> [<last_word>]|killed|shot"
    - "[<morning>] <town_wakes> (without {seat}|(to find|and finds) {seat} dead)"
  miss:
    - "[<morning>] [[it was] a quiet night] <no_victim> [<no_victim>]"
  beat:
    faster: ["<call> [<a_bit>] (faster|quicker|more quickly)|speed (up;<the_call>)|faster (call|count)"]
    slower: ["<call> [<a_bit>] (slower|more slowly)|slow (down;<the_call>)|slower (call|count)"]

  winner:
    red: ["[<game_over>] [<outcome>] (<red> <won>|<victory> <red>) [<after_game>]"]
    black: ["[<game_over>] [<outcome>] (<black> <won>|<victory> <black>) [<after_game>]"]
    draw:
      - "[<game_over> [and]] ([<outcome>] [a] (draw|tie game)|[the] game (is [a]|<ends_in> a) (draw|tie)|[the] game is (drawn|tied)) [<after_game>]"
  bonus:
    - "[<award>] [a] <extra> [-|·|to|for] {seat} [<sign>] <points>"
    - "<extra> [·] {seat} · {figure:whole} · <fraction>"
    - "[<award>] [a] <extra> [of] [<sign>] <points> (to|for|goes to) {seat}"
    - "({seat} <earns>|<award> {seat}) [a] <extra> [of] [<sign>] <points>"
    - "({seat} <earns>|<award> {named:seat}) [a|an extra|an additional] [<sign>] <evident_points> [<as_bonus>] [<merit>]"
    - "<award> {cardinal:seat} (a|an extra) [<sign>] <evident_points> [<as_bonus>]"
    - "{named:seat} (<extra> [<sign>] <points>|<sign> <evident_points>)"
    - "[<award>] [a|an extra] [<sign>] <evident_points> [<as_bonus>] (to|for|goes to) ({seat}|<whose> score) [<merit>]"
    - "[<award>] [a] {penalty:minus} [to|for] {seat} [minus|−|-] <points>"
    - "[<award>] [a] {penalty:minus} [of] [minus|−|-] <points> (to|for|from) {seat}"
    - "({named:seat} [<earns>]|{cardinal:seat} <earns>|<award> {seat}) [a] {penalty:minus} [of] [minus|−|-] <points>"
    - "{seat} {loses:minus} <evident_points>|{takes:minus} <evident_points> (off|[away] from) {seat}"
  new_game:
    - "[[<let_us>] (start[ing]|begin|play|set up|create)|[it's] time for|(on|[<let_us>] <move>) to] ([a] (new|fresh)|[the] next) game"
    - "[<let_us>] (start|play) another (game|one)"

  unfoul:
    - "(<erase>|minus) [<that>] <foul> [[<off>] {seat}]|<erase> (<whose> [last] <foul>|one of <whose> <fouls>)"
    - "<take> [<that>] <foul> ((off|[away|back] from) {seat}|<off> {seat} (back|away))"
    - "[the|that] [last] <foul> [<off>] {seat} [<is>] (<taken_back>|removed|withdrawn)"
    - "(<whose>|{seat} your) [last] <foul> [<is>] (<taken_back>|removed|withdrawn)|unfoul {seat}"
  cancel_technical_foul:
    - "<erase> ([<that>] <technical> [[<off>] {seat}]|<whose> <technical>)|<take> [<that>] <technical> off {seat}"
    - "([the] <technical> [<off>] {seat}|<whose> <technical>) [<is>] <taken_back>"
  reinstate:
    - "[<i>] reinstat(e|ing) [{seat}]|{seat} [<is>|you are|you're] reinstated"
    - "(bring back {seat}|(bring|put|let) {seat} back|return {seat}|restore {seat}) [<to_game>|in]"
    - "{seat} (is back|returns|comes back|you're back) <to_game>"
    - "<take_back> ([the] (removal|disqualification) [[<off>] {seat}]|<whose> (removal|disqualification))"
  correct_shot:
    - "<correction> (<victim> [not {seat:mistaken}]|<no_victim>|it was {seat} (who|that) <was_killed> [not {seat:mistaken}])"
    - "<correct> <the_night> (to|(it was|it's) [actually]) {seat} [not {seat:mistaken}]|<correct> <the_night> to a miss"
  correct_count:
    - "<correction> [it's|it was|there were] (<against> {seat} <hands>|<for_lifting> <hands>|<hands> (<against> {seat}|<for_lifting>)) [not {count:mistaken}]"
    - "<correction> ({named:seat} <collects> <hands>|{cardinal:seat} <collects> {count} <votes>) [not {count:mistaken}]"
    - "<correct> the (count|votes) <against> {seat} to <hands>"
  correct_nominee:
    - "(correction [nominate]|nominate) {seat} (instead of|in place of) {seat:instead_of}"
    - "[<correction>] {seat} [<is>] nominated (instead of|in place of|not) {seat:instead_of}"
    - "(<correction> nominate|[<correction>] the nominee is) {seat} not {seat:instead_of}"
    - "correction instead of {seat:instead_of} [nominate] {seat}"
    - "(<correct>|replace|swap) [the] (nominee|nomination|candidate) [of|from] {seat:instead_of} (with|to) {seat}"
    - "replace {seat:instead_of} with {seat} (in|on) <ballot>"
  undo:
    - "[<oops>] [<let_us>] ((undo|revert|reverse|roll back) [(that|this) [one]|it|<last_step>]|(take|roll) (that|it|<last_step>) back)"
    - "[<oops>] [<let_us>] (scratch|cancel|strike|take back|delete|erase) (that [one]|<last_step>) [from the record]|forget <last_step>"
    - "[<oops>] [<let_us>] (go back [a step|one step]|back up (a|one) step|[one] step back)"
  redo: ["redo [that|it|<last_step>]|undo the undo|(bring back|restore) what (i undid|was undone)"]

  pause:
    - "[<let_us>|<i>] (pause|pausing) [<clock>|it] [<for_a_while>]|(hit|press) pause"
    - "[<let_us>|<i>] (stop[ping]|hold|freeze|halt|suspend) <clock> [<for_a_while>]|let's stop for a (moment|minute|bit)"
    - "[<let_us>|<i>] (take|taking|have|call[ing]) a [<short>] (break|pause|time out|timeout)"
    - "[a] <short> (pause|break)|[<short>] (time out|timeout)"
    - "<put> (<clock>|it|us) on (pause|hold)|[the] (game|clock|timer) [is] (paused|on (hold|pause)|stopped)"
  resume:
    - "[<pause_is_over>] [<let_us>] (resume|continue|unpause|resuming|continuing|carry on) [[with] <clock>|play|playing]"
    - "we're back on|[<pause_is_over>] (([the] game|play) (continues|resumes|[is] resumed|goes on|is back on)|[[<let_us>] (get|go)] back to (the game|play)|play on)"
    - "let's (keep (going|playing)|pick up where we left off)"
    - "[<let_us>] (start|restart|run) the (clock|timer) [again|back up]|<take> (it|<clock>) off pause|[the] (pause|break) is over"
  repeat:
    - "[(can|could) you] repeat [that|it|<last_said>] [again]|[(can|could) you] say [that|it|<last_said>] (again|once more|one more time)"
    - "call the numbers again"
  status:
    alive:
      - "[<ask>] <who_is> [still] (playing|[left|remaining] <in_game>|[left] alive|left|in|remaining)"
      - "[<ask>] (who remains|how many (players|people) [are|do we have] [still] [left]) <in_game>"
      - "[<ask>] how many ((players|people) [are|do we have]|are) [still] (left|alive|playing|in|remain[ing])"
      - "<tell> [the] (living|remaining|surviving) players"
    nominees:
      - "[<ask>] (<who_is> [been]|<who_was>) [currently] (nominated|put up|<up_for_vote>) [<so_far>]"
      - "<tell> who [the|our] (nominees|candidates) are|who are we voting (on|for)|(do we have|are there) any (nominees|nominations|candidates)"
      - "(<tell> [of]|who are|what are) [the|our|today's] [current] [list of] (nominees|nominations|candidates) [<so_far>]"
      - "[<ask>] (how many|what|which) (nominees|nominations|candidates) [are there|do we have] [<so_far>]"
    fouls:
      - "[<ask>] how many <fouls> [(does|has|is) ({seat}|everyone) [have|got|on]|[is that] (for|on) {seat}|{seat} has] [<so_far>]"
      - "[<ask>] who has [how many] <fouls>|does {seat} have any <fouls>"
      - "((<tell>|what are) [the] <fouls>|[<tell>|<what_is>] [the] foul count) [(for|of|on) {seat}]"
      - "(<tell>|<what_is>) <whose> (<fouls>|foul count)"
    time:
      - "[<ask>] (how much (time|time's)|how many seconds) [<is_left>] [<in_speech>]"
      - "[<ask>] how (long|much longer) <is_left> [<in_speech>]|<what_is> [left] on the (clock|timer)"
      - "[<tell> the|<what_is> the] time (left|remaining)|time check"
    votes:
      - "[<ask>] (who voted (for|against) (whom|who)|who voted how|how did (they|everyone|people|the table|we) vote)"
      - "[<ask>] how (did the (vote[s]|voting) go|(they|everyone|the table) voted)"
      - "(<tell>|what (are|were)) [the] votes|[<tell>|<what_is>|what (are|were)] [the] ((vote|voting) result[s]|result[s] of the vote|vote count)"
  help:
    - "[i need] help [me]|what can i (say [now]|ask [you]|tell you)|what can you do"
    - "(<tell>|what are) [the] commands|(what|which) commands (are there|do you know|can i use)"
  rules:
    - "[(can|could) you] <explain> [the] rules [of the game] [(to|for) <listeners>]"
    - "explain (the game|how to play) [(to|for) <listeners>]"
  stop: ["stop [explaining]"]
  new_host: ["new host|change [of|the] host|forget my voice"]
  pair: ["remote"]
  "yes": ["yes [confirm|confirmed|correct|that's right]|confirm|[i] confirm|confirmed|[that's] correct|yeah|yep"]
  "no": ["[yeah] no [no|wrong|that's wrong]|nope|[that's] (wrong|incorrect)"]
  # The terminal hides the words that are listed here, so every way to name a seat must be.
  seat: ["{seat}|{possessive:seat}"]

# The commonest phrases. Vosk's grammar holds each of them in full, and only a sample of the rest.
usual:
  - "(foul [to]|warning to|floor to|nominate|killed|remove|withdraw|cancel foul|forfeit) [player|number] ({units}|{ten})"
  - "(player|number) ({units}|{ten}) [foul|your minute|is nominated|was killed|accepted]"
  - "{count} [votes]|deck ({units}|{teens})|for ({units}|{ten}) three votes|three nominates ({units}|{ten})"
  - "start the game|next|thank you|vote|voting|night [falls]|miss|missed|nobody|undo|pause"
  - "resume|continue|repeat|yes|no|who is nominated|new game"

rules:
  # Verbs that many commands share. None follows "I'll", which only threatens.
  let_us: (let's|let us|we|we (will|shall)|we'll|we are|we're|we can|[it's|it is] time to|(we are|we're) (going|ready) to) [now]
  i: (i|i'm|i am|we're|we are|i have to|i must)
  is: (is [now]|was|has been)
  give: "[<i>|let's|we] (give|giving|pass[ing]|hand[ing])"
  put: "[<i>|let's] (put|putting)"
  add: "[<i>|let's] (add|adding)"
  take: "[<i>] (take|taking)"
  record: "[<i>] ((record|mark|enter)[ing]|note|noting|log|(write|note|mark) down)"
  move: (move|go|get|head|proceed) [on|along]
  take_back: >-
    [<i>|let's] (cancel[ling]|(take|taking) (back|away)|remove|removing|undo|revoke|revoking|rescind[ing]|reverse|strike|striking|scratch|clear)

  # Who is meant.
  everyone: (ladies and gentlemen|everyone|everybody|folks|guys|town)
  whose: ([<player>] {possessive:seat}|{culprit:seat})
  another: "[and] {seat:seats}"

  # The start.
  play_with: ([<let_us>] (use|load|take|play [with]|go with|switch to)|[we are|we're] (using|playing [with]))
  the_game: "[the|our|this] [first] (game|match)"
  greeting: (good (evening|afternoon|luck [to all])|have a good game|welcome)
  before_start: (<greeting> [<everyone>]|here we go|[the] cards are dealt|(everyone's|(everyone|everybody) is|we're all) (ready|here|seated))

  # Speeches.
  thanks: ((thank you|thanks) [very much] [for (your|the) speech])
  next_one: next [player|speaker|one|speech|person]
  onward: >-
    ([the] <next_one> [<your_turn>]|next up|next (player's|speaker's) turn|[<let_us>] hear [from] the <next_one>|[let's|we] (move|moving) (on|along)
    |([<let_us>] <move>|moving [on]|on|over|skip|pass|[<give>] [the] floor [<passes>]) to [the] <next_one>)
  turn: (time|minute|speech|turn)
  ran_out: (is (up|over|done|finished)|has (run out|ended|expired)|ran out)
  time_is_up: >-
    ([your|the] ((time's|minute's) (up|over|done)|<turn> <ran_out>)|that's (time|[the end of] (your|the) (time|minute))|end of [the] speech|<turn> (over|finished)
    |(you're|you are) out of time
    |time thank you)
  finished: (passes|(is|has) (finished|done) [speaking])
  after_speech: (<thanks> [{named:thanked}])
  passes: "[now] (goes [over]|passes|moves|is given)"
  your_turn: >-
    ([it's|it is] your (minute|turn [to speak]|speech|floor|word)|[you (can|may)] go ahead|take it away
    |you have (the (floor|word)|(a|one|your) minute)
    |the floor is [all|now] yours|over to you|(you may|you can|please) (speak|begin|start) [your speech]
    |(you're|you are) (up [next|first]|on|(next|first) [to speak])|your (time|minute) (starts|begins) [now]|we're listening|whenever you're ready)
  round: "[the|this|our] (day|table|discussion|round|speeches)"
  speaks: >-
    ((has|gets|takes) the (floor|word)|is speaking now|(speaks|will speak|[gets] to speak) [first|next]|(goes|is up|is speaking) (first|next)|is next
    |(opens|starts|begins|kicks off|will (open|start|begin)) [<round>|us off])
  speaker_is: >-
    (([the|our|today's] (next|first) speaker|(next|first) (up|to speak)|up (next|first)|speaking (next|first|now)|opening <round>) [is|will be]
    |next is|now speaking)
  starts_with: ([<let_us>] (start|begin|open|starting|opening) [<round>]|<round> (starts|begins|opens)) (with|from)
  speaker: (him|her|them|the (player|speaker)|<player> {cardinal:mentioned})
  extra_time: (another|an (extra|additional))
  to_speech: ((to|on|for) (the|this|his|her) (clock|timer|speech|time)|(to|for) <speaker>)

  # Nominations and the best move.
  accepted: (accepted|noted|taken|received|recorded)
  accept: "[<i>|i'll|we] accept[ing]"
  nomination: "[the|a|your] (nomination|nominee)"
  nominates: (nominates|[has] nominated|is (nominating|putting up)|puts (up|forward)|[has] put (up|forward))
  for_vote: for ([the|a] vote|voting|elimination)
  ballot: (the (vote|ballot|block|nominations|nominees|candidates|[voting|nomination] list)|the list of (nominees|candidates))
  up_for_vote: (up <for_vote>|on <ballot>)
  by_author: (by|from) {seat:by}
  best_move: "[the|his|her|your|the victim's] (best (move|guess) [numbers]|legacy [move]|[three] suspects)"
  names: (names|named|leaves|left) [players]
  up_to_three: "[players|numbers|seats] {seat:seats} [<another> [<another>]]"

  # Fouls and removals.
  foul: ([personal|regular|normal|ordinary] foul|warning)
  which: ([a|the|your|his|her] (first|second|third|fourth|1st|2nd|3rd|4th)|a|another)
  technical: (technical [<foul>]|tech foul)
  issue: (<give>|<add>|<put> [down]|<record>|[<i>] (issue|issuing|call[ing])|it's|that's|that is|that'll be)
  "on": ([goes] to|for|on|against)
  gets: >-
    (gets|[just] got|receives|takes|commits|picks up|earns|[just] earned|has earned|is given|you (get|receive|have)|you've (got|earned)|(is|you're) getting
    |that's|that is|this is|that'll be|<give> you)
  foul_tail: "[<reason>] [that's (his|her|your|the) (first|second|third|fourth) [one]] [<consequence>|<scolding>]"
  consequence: >-
    (<leave>|(you (are|were)|you're) (<removed>|out)|(you|he|she) (lose[s]|miss[es]|skip[s]) (your|his|her) [next] (speech|minute)
    |no speech next (round|time))
  scolding: (be (quiet|careful)|quiet|keep it down|(no|stop) (talking|gesturing|shouting)|don't interrupt|wait your turn)
  leave: leave the (table|game|room)
  reason: (for <offence> [and <offence>]|(talking|speaking) out of turn|interrupting|shouting)
  offence: "[excessive|repeated|loud] (<noise>|<gesture>|<rudeness>|<breach>) [<at_whom>] [<out_of_turn>]"
  noise: >-
    (talking|speaking|chatting|shouting [out]|calling out|yelling|whispering|interrupting|interruption[s]|[making] noise
    |comments|commenting|laughing|outbursts|(an|the|that) (outburst|interruption|comment)|(table|side) talk)
  gesture: >-
    (gesturing|gestures|gesticulating|gesticulation|signal[l]ing|hinting|[giving] hints|peeking|looking|touching
    |(banging|hitting|knocking|slamming) [on] the table)
  rudeness: >-
    (swearing|cursing|profanity|(bad|foul|offensive|abusive) language|insults|an insult|insulting|arguing|threats
    |(unsportsmanlike|unsporting|bad|rude) (conduct|behavio[u]r)|misconduct|being rude|rudeness)
  breach: >-
    (cheating|[using] (a|the|your|his|her) phone|an oath|betting|crying|breaking the rules|leaving the table
    |(revealing|showing) (a|your|his|her) (role|card)|four fouls)
  at_whom: "[with|at|to|over] ((a|another|the|his|her|your) (player|neighbo[u]r|speaker)|the (judge|host))"
  out_of_turn: (out of turn|at night|during (the (night|vote)|voting|a speech|(another player's|someone else's) (speech|minute|turn)))
  expel: "[<i>] (remove|disqualify|dq|removing|disqualifying|eject[ing]|expel[ling])"
  removed: (removed|disqualified|ejected|expelled|(kicked|thrown) out|sent off|out disqualified)
  from_game: (from|of) the (game|table)
  forfeit: (forfeit|team (loss|defeat|forfeit)|ppk|(victory|win) (to|for) the (opposing|other|opposite) team)

  # The vote.
  before_vote: ([the|all] (speeches are|discussion is) (over|done|finished)|(everyone|everybody) has spoken)
  hands_ready: hands ((off|on) the table|ready)
  the_vote: "[the|a] (vote|voting [phase|stage]|revote|re vote)"
  voting: >-
    ([<let_us>] [now] (vote|revote|re vote|vote again)|voting [time]|let the (vote|voting) begin
    |vote time|<town> votes
    |[it's|it is] ((time|now) for <the_vote>|voting time)
    |[<let_us>] [now] (<move> to|proceed with|put it to|start|begin|open|have|take|hold|do|call) <the_vote>
    |([we are|we're] ((moving [on]|proceeding|going|on) to|starting|opening)) <the_vote>|(we are|we're) [now] voting
    |(the vote|[the] voting) (begins|starts|is [now] open) [now])
  votes: "{tally}"
  in_all: (that's|it's|that (is|makes)|i (count[ed]|[can] see|make it)|i'm counting|i've (got|counted)|we have|we've got|a total of)
  hands: ({count} [<votes>]|{nobody:count}|{no_hands:count})
  counted_people: "{count} (people|players)"
  against: (for|against|to eliminate)
  voted: ([have|has] [both|all] voted|vote[s]|(are|is) voting|raised (their|his|her|a) hand[s])
  collects: (gets|has|had|got|receives|received|ends up with)
  voters: >-
    ({named:seats}|(players|seats) {seat:seats}|[players|numbers|seats] {seat:seats} <another> [<another> [<another> [<another>
    [<another> [<another> [<another> [<another> [<another>]]]]]]]])
  all_tied: ((all [three]|both) [of them|players|candidates]|them (all|both)|(everyone|all) [who is|who's] tied|everyone)
  for_lifting: >-
    (for (both [of them|players]|all [of them|players]|all three (of them|players)) [to (leave|go) [the (table|game)]|leaving]
    |(for|in favo[u]r of) (the lift|lifting [<all_tied>]|(eliminating|removing) <all_tied>|(both|all) [of them] (leaving|going))
    |[[the] vote] to ((eliminate|lift|remove|kick) <all_tied>|lift|(send|vote|kick) (<all_tied>;(out|home))))

  # The night and its result.
  town: "[the] [whole] (town|city|village)"
  day_is_over: ([the] day is over|the sun (sets|goes down)|(nobody|no one) (is nominated|leaves)|[there is|there's] no vote)
  falls: (falls|is (falling|coming|here)|comes|begins|starts|descends|has (fallen|come|begun))
  night_falls: >-
    (([the] night [<falls>|time|phase]|nightfall|(it's|it is) [now] (night [time]|nighttime)) [(on|in|over|upon|to) <town>] [again|once (more|again)]
    |([the] ({ordinal:mentioned}|next) night|night {units:mentioned}|another night) <falls>
    |([<let_us>] (<move> [in]to|start|begin)|[we are|we're] (moving [on]|going|on) [in]to|[it's] time for) [the] night [phase])
  sleep: >-
    (<town>|everyone|everybody) ((goes|go|is going) [back] to sleep|back to sleep|(falls|fall|is falling) [back] asleep|is asleep|sleeps)
    [again]|([go] back|go|time) to sleep (<town>|everyone|everybody)
  masks: "[everyone|everybody] ([put [your]] masks [back] on|put on your masks|close your eyes|eyes (closed|shut))"
  which_night: "[on|in|at] (night (<figures>|{units:number})|[the] {ordinal:number} night)"
  town_wakes: (<town>|everyone|everybody) (wakes [up]|awakens|wake up)
  morning: ([good|it's|it is] morning [has come] [[in the] (town|city)|<everyone>] [<town_wakes>]|<town_wakes>) [and]
  last_night: (last night|tonight|this (night|morning|time)|(in|during) the night|overnight)
  mafia: "[the] mafia [has|have]"
  was_killed: >-
    ([<is>|got|you were|you have been|you've been] (killed|shot [dead]|murdered|taken out) [by the mafia]
    |[has] died|(is|was found) dead|(is|was) the victim|<is> eliminated by the mafia)
  victim: >-
    [unfortunately|sadly] [<last_night>] ([<mafia>|they] (killed|shot) [<last_night>] {seat}
    |(<mafia> (kills|shoots|took out|got|hit|murdered|eliminated)|the shot hit) {seat}|[<player>] {possessive:seat} (dead|been (killed|shot))
    |[the|our|tonight's|last night's|the mafia's] [night] (victim|kill) [<last_night>] (is|was) [on] {seat}|(we|<town>) [have|has] lost {named:seat}
    |{seat} (<was_killed>|(didn't|did not) (survive [the night]|wake up|make it [through the night]))) [<last_night>]
  last_word: "[you have] your last word[s]"
  no_victim: >-
    [<last_night>] (<record> a miss [for the mafia]|[a|another|[it|there] was [actually] a|(it's|that's|we have) a] miss|[the] mafia miss[es]
    |[the] ([mafia's|their] shot (missed|went wide)|mafia failed [to (kill|hit) [anyone|anybody]])|missed shot
    |[<mafia>|they] missed [(their|the|its) shot]|<mafia> ((didn't|did not) kill (anyone|anybody)|killed (nobody|no one))
    |(nobody|no one) ([has] died|is dead|[<is>|got] (killed|shot|hit|hurt))
    |(everyone|everybody|all [the] players|we all) ((is|are) [still] alive|survived [the night]|lives)
    |([there (was|were|are|is)|there's] no|[the] night passed (without [a|any]|with no)) (kill[s]|shot|victim[s]|death[s]|casualties)
    |(everyone's|everybody's|we're all) [still] alive) [again] [<last_night>]
  call: (call|count) [the numbers]
  the_call: the (call|count)
  a_bit: a (bit|little)

  # The end.
  game_over: ([the] game [is] over|(it's|the game's) over|[the] game has ended|end of the game|that's the game|congratulations)
  after_game: (<game_over>|well played|good game|(thank you|thanks) for (playing|the game))
  ends_in: (ends|ended|has ended|finishes) (in|with)
  outcome: (it's|it is|that's|we have|i declare|i'm declaring|(we'll|i) call it|the result is)
  won: >-
    ((win[s]|[has|have] won) [(the|this) (game|one|round)]|victory [the game]|take[s] ((the|this) (game|win)|it)
    |[is|are] the winner[s] [the game]|(is|are) victorious)
  victory: ([[the] game <ends_in>] [a|the] (victory|win) [goes] (for|to|of)|the winner[s] (is|are)|the game (goes to|(is|was) won by))
  red: "[the|a|[the] game <ends_in> a] (red[s] [team]|team red|town|city|citizens|civilians|villagers|townspeople|innocents)"
  black: "[the|a|[the] game <ends_in> a] ((black[s]|mafia) [team]|team (black|mafia))"
  extra: (bonus [points]|(extra|additional) points)
  merit: for (good|great|the best) play
  as_bonus: ([as a] bonus|extra)
  award: (<give>|<add>|[<i>] award[ing])
  earns: (gets|receives|earns|is (given|awarded)|you get)

  # Corrections.
  erase: (<take_back>|[<i>] (withdraw[ing]|retract[ing]|erase|delete|drop|pull))
  that: "[the|a|one|that] [last]"
  taken_back: (cancel[l]ed|taken back|revoked|rescinded|struck|void)
  "off": (for|on|from|to|of|off|against)
  to_game: (in|into|to|at) the (game|table)
  correct: (correct|fix|change)
  the_night: "[the|last night's] (night [result]|result|kill|victim|shot)"
  correction: >-
    ((correction|my mistake|i made a mistake|i (miscounted|misspoke)|recount|<correct> (that|<the_night>|the (count|vote[s]|nomination)))
    [actually]|actually|in fact)
  oops: (oops|whoops|no|never mind|my (mistake|bad)|that was (a mistake|wrong))
  last_step: ([the|that|my] (last|previous) [command|action|move|one|step|entry|thing]|what i [just] (said|did))

  # The clock, and questions.
  clock: "[the] (game|clock|timer|time)"
  short: (technical|short|quick|brief|{units:mentioned} minute)
  for_a_while: (for a (moment|second|minute|bit)|here)
  pause_is_over: ([the] ((pause|break) [is]|break's) over|we're back|all (sorted|good|set))
  last_said: (the [night] (question|call|count|numbers|shooting)|(the|that) last (thing|one|line|message|announcement)|what you [just] said)
  tell: ([(can|could) you] (tell|remind|show|give) (me|us)|show|list|read [out|back|me]|name|repeat)
  ask: <tell> [again]
  who_is: (who is|who's|which players are)
  who_was: (who (has been|was|got|do we have|have we got)|which players (were|have been))
  what_is: (what is|what's|what was)
  so_far: (so far|right now|at the moment|already)
  in_game: (in the game|at the table)
  fouls: (fouls|warnings)
  in_speech: (on the (clock|timer)|(in|of) (the|this) (speech|turn))
  is_left: ([(is|are) [there]] (left|remaining)|remain[s]|(do (we|they)|does (he|she|the (player|speaker))) [still] have [left]|has (he|she) got [left])
  explain: (explain|read [out]|tell <listeners>|(go|run) (over|through)|remind <listeners> of)
  listeners: (us|them|everyone|the (table|players|newcomers|beginners|new players))

lists:
  tally: {1: "vote[s]|hand[s] [[are] (up|raised)]"}
  penalty: {-1: penalty|deduct|dock|penalize|penalise}
  loses: {-1: loses|is (docked|penalized|penalised)}
  takes: {-1: take|subtract}
  no_hands: {0: not (a single|one) (vote|hand)|i don't see any (votes|hands)|(nobody|no one) (votes|is voting|raised (a|their) hand)}
  # "Four for six" sounds just like "for four, six".
  not_four: {0: zero|0, 1: one|1, 2: two|2, 3: three|3, 5: five|5, 6: six|6, 7: seven|7,
             8: eight|8, 9: nine|9, 10: ten|10}
  count_of_fouls: {1: one|1, 2: two|2, 3: three|3, 4: four|4}
  possessive: {1: one's|1's, 2: two's|2's, 3: three's|3's, 4: four's|4's, 5: five's|5's, 6: six's|6's,
               7: seven's|7's, 8: eight's|8's, 9: nine's|9's, 10: ten's|10's}

script_titles: [command, commands, script, protocol, game, evening, club, tournament, table]

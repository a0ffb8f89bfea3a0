# What a host may say or type. The syntax is explained in ../ru/commands.yaml.
wake_word: assistant

asides:
  before: >-
    (okay|ok|alright|all right|right|so|well|now|and|then|um|uh|good|great|attention|please|sorry
    |thank you|thanks|ladies and gentlemen|everyone|everybody|folks|guys)
  within: (please|um|uh)
  after: (please|thank you|thanks|now|ladies and gentlemen|everyone|everybody|folks|assistant)

commands:
  deck:
    - "[<play_with>] deck [number|no] [is] <deck_number>"
    - "[<play_with>] [the] {ordinal:number} deck"
  roles:
    - "roles (don {seat:don};mafia {seat:mafia} [and] {seat:mafia};sheriff {seat:sheriff})"
  start:
    - "[<let_us>] (start|begin|starting) [[the|our] game]"
    - "[the] game (starts|begins|is starting)|let the game begin|game on|let's (play|get started)"

  next:
    - "<thanks> [<onward>]|<onward>|<time_is_up> [<onward>]"
    - "(<thanks>|<time_is_up>) {named:seat} [<time_is_up>] [<onward>]"
    - "{named:seat} (<thanks> [<time_is_up>]|<time_is_up>|passes|(is|has) (finished|done)) [<onward>]"
    - "enough [of the] rules|skip the rules"
  floor:
    - "[give|pass|i give] [the] floor [[goes|is given] to {seat}|{seat}]"
    - "give {seat} the floor|over to {seat}|[the] (next|first) speaker is {seat}"
    - "[<thanks> [{named:thanked}]] {seat} <your_turn>"
    - "[<thanks> [{named:thanked}]] {named:seat} please|please {named:seat}"
    - "{seat} (has the floor|speaks [first|next]|opens [the (day|table|discussion)]|starts [the (day|discussion)])"
    - "(go ahead|your (minute|turn|speech)|you have the floor|the floor is yours|[<let_us>] (start|begin) with) {seat}"
  nominate:
    - "(nominate|nominated|nominating) [{seat}]"
    - "(accepted|[i] accept|nomination [accepted] [of|for|on]|nominee|candidate) {seat} [<by_author>]"
    - "[[the] nomination [of|for]|candidate] {seat} [<is>] (nominated|accepted) [for (the vote|voting|elimination)] [<by_author>] [accepted]"
    - "{seat} (is|goes) (up for (the vote|voting|elimination)|on the (vote|ballot))"
    - "put {seat} (up for (the vote|voting|elimination)|on the (vote|ballot))"
    - "{seat:by} (nominates|has nominated|puts up) {seat} [accepted]"
    - "{seat:by} nominated {seat} [accepted]"
    - "nominate {seat} <by_author>|nomination accepted"
  withdraw:
    - "withdraw [{seat}]|unnominate {seat}"
    - "(withdraw|<take_back>) [the] (nomination|candidate|nominee) [[of|for|on] {seat}]"
    - "[[the] nomination [of|for|on]] {seat} [<is>] withdrawn"
    - "[the] nomination [of|for|on] {seat} [<is>] <taken_back>"
    - "(take|strike|remove) {seat} (off|from) the (vote|ballot|nominations)"
  add_time:
    - "(add|plus|+|extend [the (time|speech)] by) [another|an extra] <duration> [more|to the (clock|timer|speech)]"
    - "give (him|her|them|the (player|speaker)) [another|an extra] <duration> [more]"
  best_move:
    - "[the] (best (move|guess)|legacy [move]) [is|accepted] [players|numbers|seats] {seat:seats} [<another> [<another>]] [accepted]"
    - "accepted {seat:seats} <another> <another>"

  foul:
    - "[<issue>] [<which>] <foul> [[goes] to|for|on|against] {seat} <foul_tail>"
    - "[<which>] <foul> [<reason>]"
    - "{culprit:seat} <foul> <foul_tail>"
    - "{seat} (<gets> [<which>]|<which>) <foul> [for you] <foul_tail>"
    - "{culprit:seat} <foul> (for|to) you|[<which>] <foul> <reason> (to|on) {seat}"
    - "give {seat} <which> <foul> <foul_tail>"
  technical_foul:
    - "[<issue>] [<which>] <technical> [[to|for|on|against] {seat}] <foul_tail>"
    - "({culprit:seat}|{seat} (<gets> [<which>]|<which>)|give {seat} <which>) <technical> <foul_tail>"
  remove:
    - "(remove|disqualify|removing|disqualifying|eject|expel) [{seat}] [<from_game>] [<reason>]"
    - "(removal|disqualification) [of|for|to] {seat} [<reason>]"
    - "{seat} [<is>|you are|you're] <removed> [<from_game>] [<reason>] [<leave>]"
    - "{seat} disqualification [<reason>]"
  forfeit:
    - "<forfeit> [[for|by|to|on|against|because of] {seat}] [<reason>]"
    - "{seat} (forfeits [the game]|[<gets>] [a] <forfeit>) [<reason>]"

  vote:
    - "[hands off the table] <voting> [hands off the table]"
  count:
    - "[that's|i count|i see|we have] <hands> [in total]"
    - "<against> {seat} <hands>"
    - "({count} <votes>|{nobody:count}|<counted_people> voted) <against> {seat}"
    - "<counted_people> [voted]|{count} voted"
    - "{named:seat} [gets|has|got|receives] ({count} <votes>|{nobody:count})"
    - "{cardinal:seat} (gets|has|got|receives) {count} <votes>"
  voters:
    - "<voters> (voted|vote[s]) <against> {seat}"
    - "(voters|voting|voted) <against> {seat} [are|were] <voters>"
  lift:
    - "<for_lifting> <hands>|lift <hands>"
    - "(<hands>|<counted_people> [voted]|{count} voted) <for_lifting>"

  night:
    - "<night_falls> [<sleep>] [<masks>]|<sleep> [<night_falls>] [<masks>]"
  don_check: ["don checked {seat} [<which_night>]"]
  sheriff_check: ["sheriff checked {seat} [<which_night>]"]
  shot:
    - "[<morning>] <victim>|killed|shot"
    - "<town> wakes up without {seat}"
  miss:
    - "[<morning>] <no_victim> [<no_victim>]"
  beat:
    faster: ["<call> [a (bit|little)] (faster|quicker)|speed up the (call|count)|faster (call|count)"]
    slower: ["<call> [a (bit|little)] (slower|more slowly)|slow down the (call|count)|slower (call|count)"]

  winner:
    red: ["[<game_over>] (<red> <won>|<victory> <red>) [<game_over>]"]
    black: ["[<game_over>] (<black> <won>|<victory> <black>) [<game_over>]"]
    draw: ["[<game_over>] ([it's|it is|we have|i declare] [a] draw|[the] game (is|ends in) a (draw|tie)|[the] game is drawn)"]
  bonus:
    - "<extra> [-|·|to|for] {seat} [<sign>] <points>"
    - "<extra> [·] {seat} · {figure:whole} · <fraction>"
    - "<extra> [of] [<sign>] <points> (to|for) {seat}"
    - "{seat} (gets|receives) [a] (<extra> [of] [<sign>] <points>|[<sign>] <evident_points> [bonus])"
    - "{named:seat} (<extra> [<sign>] <points>|<sign> <evident_points>)"
    - "[give|add|award] [<sign>] <evident_points> [bonus] (to|for) {seat}"
    - "{penalty:minus} [to|for] {seat} [minus|−|-] <points>"
    - "{penalty:minus} [of] [minus|−|-] <points> (to|for|from) {seat}"
    - "{named:seat} [gets] [a] {penalty:minus} [of] [minus|−|-] <points>"
  new_game: ["[[<let_us>] (start|begin|play)] ([a] new|[the] next) game|[<let_us>] (start|play) another game"]

  unfoul:
    - "<take_back> [the|a|one|that] [last] <foul> [[<off>] {seat}]"
    - "[the] <foul> [<off>] {seat} [<is>] <taken_back>"
    - "({culprit:seat}|{seat} your) <foul> [<is>] <taken_back>|unfoul {seat}"
  cancel_technical_foul:
    - "<take_back> [the|a|one|that] <technical> [[<off>] {seat}]"
    - "[the] <technical> [<off>] {seat} [<is>] <taken_back>"
  reinstate:
    - "reinstate [{seat}]|{seat} [<is>] reinstated"
    - "(bring back {seat}|(bring|put) {seat} back|return {seat}) [<to_game>]|{seat} (is back|returns) <to_game>"
    - "<take_back> [the] (removal|disqualification) [[<off>] {seat}]"
  correct_shot:
    - "(correction|correct the night|correct that) [actually] (<victim> [not {seat:mistaken}]|<no_victim>)"
  correct_count:
    - "correction [actually] (<against> {seat} <hands>|<hands> <against> {seat}|<for_lifting> <hands>) [not {count:mistaken}]"
    - "correction {named:seat} (has|had|got) <hands> [not {count:mistaken}]"
  correct_nominee:
    - "(correction [nominate]|nominate) {seat} (instead of|in place of) {seat:instead_of}"
    - "correction (nominate {seat}|{seat} [is|was] nominated) not {seat:instead_of}"
    - "correction instead of {seat:instead_of} [nominate] {seat}"
  undo:
    - "[oops|my mistake] (undo [that|it|[the] last [command|action|move|one]]|(scratch|cancel|strike) that|take (that|it) back)"
    - "cancel [the] last (command|action|move|one)|go back [a step|one step]"
  redo: ["redo [that|it|[the] last [command|action|move|one]]|undo the undo"]

  pause:
    - "[<let_us>] pause [<clock>]|(technical|short) (pause|break)|time out|timeout"
    - "(stop|hold|freeze) <clock>|[let's] take a break|put <clock> on (pause|hold)|[the] game [is] (paused|on hold)"
  resume:
    - "[<let_us>] (resume|continue|unpause|resuming) [<clock>|play|playing]"
    - "[the] game (continues|resumes)|carry on|(start|restart) the (clock|timer)"
  repeat: ["repeat [that|it|the question]|say (that|it) again|say again"]
  status:
    alive:
      - "[<tell>] <who_is> [still] (playing|[left] (in the game|at the table)|alive|left|in)"
      - "[<tell>] how many players [are] (left|alive|in the game|at the table)"
    nominees:
      - "[<tell>] (<who_is>|who (has been|was)) (nominated|up for (the vote|voting|elimination)|on the (vote|ballot))"
      - "(<tell> [of]|who are|what are) [the] (nominees|nominations|candidates)"
    fouls:
      - "[<tell>] how many <fouls> [(does|has) {seat} [have|got]|(for|on) {seat}|{seat} has]"
      - "who has <fouls>|<tell> [the] <fouls> [(for|of|on) {seat}]|foul count"
    time:
      - "[<tell>] (how much time|how many seconds) [(is|are) left|left|remains|do (we|they) have [left]]"
      - "time (left|remaining|check)|how long is left"
    votes:
      - "[<tell>] (who voted (for|against) (whom|who)|who voted how|how did (they|everyone|the table) vote)"
      - "<tell> [the] votes|[<tell>] [the] (vote|voting) results"
  help: ["help [me]|what can i say [now]|(<tell>|what are) [the] commands|what can you do"]
  rules:
    - "(explain|read|tell (us|them|everyone)|go over) [the] rules [of the game] [to (us|them|everyone|the table)]"
    - "explain (the game|how to play)"
  pair: ["remote"]
  "yes": ["yes [confirm|confirmed|correct|that's right]|confirm|[i] confirm|confirmed|[that's] correct|yeah|yep"]
  "no": ["[yeah] no [no|wrong|that's wrong]|nope|[that's] (wrong|incorrect)"]
  seat: ["{seat}"]

# The commonest phrases. Vosk's grammar holds each of them in full, and only a sample of the rest.
usual:
  - "(foul [to]|warning to|floor to|nominate|killed|remove|withdraw|cancel foul|forfeit) [player|number] ({units}|{ten})"
  - "(player|number) ({units}|{ten}) [foul|your minute|is nominated|was killed|accepted]"
  - "{count} [votes]|deck ({units}|{teens})|for ({units}|{ten}) three votes"
  - "start the game|next|thank you|vote|voting|night [falls]|miss|missed|nobody|undo|pause"
  - "resume|continue|repeat|yes|no|who is nominated|new game"

rules:
  let_us: (let's|let us|we|we will|we'll|we are|we're|we can|time to|it's time to)
  is: (is|was|has been)
  play_with: ([<let_us>] (use|load|play [with])|[we are|we're] (using|playing [with]))
  thanks: ((thank you|thanks) [very much])
  onward: (next [player|speaker|one]|moving on|[let's] move on)
  time_is_up: ([your] (time's|time is) (up|over)|your minute is (up|over)|that's time)
  your_turn: >-
    ([it's|it is] your (minute|turn|speech|floor|word)|go ahead|you have (the floor|(a|one) minute)
    |the floor is yours|you may (speak|begin|start)|you're up|please (speak|begin|start)|your (time|minute) starts [now])
  by_author: (by|from) {seat:by}
  another: "[and] {seat:seats}"

  foul: (foul|warning)
  which: ([a|the|your|his|her] (first|second|third|fourth|1st|2nd|3rd|4th)|a|another)
  technical: (technical [<foul>]|tech foul)
  issue: (give|i give|i'm giving|add|that's|that is|record)
  gets: (gets|receives|is given|you (get|receive|have)|you've got|that's|that is|this is)
  foul_tail: "[<reason>] [<leave>|you (are|were) <removed>|you (lose|miss|skip) your [next] (speech|minute)]"
  leave: (leave the (table|game))
  reason: (for <offence> [and <offence>]|(talking|speaking) out of turn)
  offence: >-
    ([excessive|repeated] (talking|speaking|shouting [out]|calling out|whispering|interrupting|interruption[s]
    |gesturing|gestures|gesticulating|gesticulation|signal[l]ing|hinting|peeking|cheating|noise|comments|laughing
    |swearing|cursing|profanity|(bad|foul) language|insults|an insult|insulting (a player|the (judge|host))
    |arguing [with the (judge|host)]|touching [a (player|neighbo[u]r)|another player]
    |(banging|hitting|knocking) [on] the table|[using] (a|the|your) phone|an oath|betting
    |(unsportsmanlike|bad|rude) (conduct|behavio[u]r)|misconduct|breaking the rules|revealing (a|your|his|her) role
    |leaving the table|making noise|being rude|yelling|outbursts|an outburst|four fouls)
    [out of turn|at night|during (the (night|vote)|voting|a speech|another player's speech)])
  removed: (removed|disqualified|ejected|expelled)
  from_game: from the (game|table)
  forfeit: (forfeit|team (loss|defeat|forfeit)|ppk|(victory|win) (to|for) the (opposing|other|opposite) team)

  voting: >-
    ([<let_us>] [now] (vote|revote|re vote|vote again)|voting [time|begins|starts|is open]|[it's] time (to vote|for (the vote|voting))
    |[<let_us>] [now] ((proceed|move [on]|go) to|start|begin|open) [the|a] (vote|voting|revote)
    |(moving [on]|proceeding|on) to [the] (vote|voting)|(we are|we're) voting|the (vote|voting) (begins|starts))
  votes: (vote[s]|hand[s])
  hands: ({count} [<votes>]|{nobody:count})
  counted_people: "{count} (people|players)"
  against: (for|against|to eliminate)
  voters: >-
    ({named:seats}|(players|seats) {seat:seats}|[players|numbers|seats] {seat:seats} <another> [<another> [<another> [<another>
    [<another> [<another> [<another> [<another> [<another>]]]]]]]])
  for_lifting: >-
    (for (all|both) [of them] [to (leave|go)]|for (the lift|lifting [all|both]|eliminating (all|both))
    |to (eliminate|lift|remove) (all|both) [of them|players])

  town: "[the] (town|city)"
  night_falls: >-
    ([the] night [falls|is (falling|coming)|comes|begins|has (fallen|come)|time] [(on|in|over) the (town|city)]
    |(it's|it is) night [time]|[<let_us>] (go [in]to|move to|start|begin) [the] night)
  sleep: ((<town>|everyone|everybody) ((goes|go) to sleep|falls asleep|sleeps))
  masks: ([put [your]] masks on|close your eyes|eyes closed)
  which_night: "[on|in|at] (night (<figures>|{units:number})|[the] {ordinal:number} night)"
  morning: ([good|it's|it is] morning [[in the] (town|city)]|<town> wakes up)
  last_night: (last night|tonight|this night|(in|during) the night|overnight)
  mafia: "[the] mafia [has|have]"
  victim: >-
    [<last_night>] ([<mafia>] (killed|shot) {seat}|<mafia> (kills|shoots) {seat}|[the] victim is {seat}
    |we lost {named:seat}
    |{seat} ([<is>|got|you were|you have been] (killed|shot|murdered) [by the mafia]|[has] died|is dead)) [<last_night>]
  no_victim: >-
    [<last_night>] ([a|it's a|it was a|there was a] miss|[<mafia>] missed|[the] mafia miss[es]
    |(nobody|no one) ([has] died|[<is>|got] (killed|shot))|[there (was|were)] no (kill[s]|victim[s]|death[s])|[the] (shot missed|mafia failed)
    |(everyone|everybody) (is alive|survived|lives)) [<last_night>]
  call: (call|count) [the numbers]

  game_over: ([the] game [is] over|[the] game has ended|end of the game)
  won: (win[s]|[has|have] won|victory|(is|are) the winner[s]) [the game]
  victory: ([a] (victory|win) [goes] (for|to|of)|the winner[s] (is|are))
  red: "[the] (red[s] [team]|town|city|citizens|civilians|villagers|townspeople)"
  black: "[the] (black[s]|mafia) [team]"
  extra: (bonus [points]|(extra|additional) points)

  take_back: (cancel|take back|take away|remove|undo|revoke|rescind|strike|scratch|clear)
  taken_back: (cancel[l]ed|taken back|revoked|rescinded)
  "off": (for|on|from|to|of|off)
  to_game: (in|into|to|at) the (game|table)

  clock: "[the] (game|clock|timer|time)"
  tell: ((tell|remind|show) (me|us)|list|read [out]|name|repeat)
  who_is: (who is|who's)
  fouls: (fouls|warnings)

lists:
  penalty: {-1: penalty|deduct}

script_titles: [command, commands, script, protocol, game, evening, club, tournament, table]

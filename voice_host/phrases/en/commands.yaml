# What a host may say or type. The syntax is explained in ../ru/commands.yaml.
wake_word: assistant

commands:
  deck: ["deck [number] <number>"]
  roles:
    - "roles (don {seat:don};mafia {seat:mafia} [and] {seat:mafia};sheriff {seat:sheriff})"
  start: ["(start|begin) [the] game"]
  next: ["next [player|speaker]", "thank you"]
  floor: ["floor [[to] {seat}]"]
  nominate: ["(nominate|nominated) [{seat}]", "{seat} [is] nominated"]
  withdraw: ["withdraw [{seat}]"]
  foul: ["[<nth>] (foul|warning) [[to|for|on] {seat}]"]
  unfoul: ["cancel [the] (foul|warning) [[for|on] {seat}]"]
  remove: ["(remove|disqualify) [{seat}]"]
  forfeit: ["forfeit [{seat}]"]
  vote: ["vote", "voting"]
  count: ["<hands>", "for {seat} <hands>"]
  lift: ["for all <hands>"]
  night: ["night [falls]"]
  don_check: ["don checked {seat}"]
  sheriff_check: ["sheriff checked {seat}"]
  shot: ["(killed|shot) [{seat}]", "{seat} [is|was] (killed|shot)"]
  miss: ["miss", "missed"]
  best_move: ["best move {seat:seats} [[and] {seat:seats}] [[and] {seat:seats}]"]
  winner: ["{team} (wins|win)"]
  bonus: ["bonus {seat} [plus|{minus}] {digit} [{digit:fraction}[{digit:fraction}]]"]
  new_game: ["new game"]
  undo: ["undo"]
  pause: ["pause"]
  resume: ["resume", "continue"]
  repeat: ["repeat"]
  status: ["{about}"]
  beat: ["call {pace}"]
  pair: ["remote"]
  "yes": ["yes", "confirm"]
  "no": ["no"]
  seat: ["{seat}"]

rules:
  nth: (first|second|third|fourth)
  hands: ({count} [vote|votes|hand|hands]|{nobody:count})
  number: >-
    ({digit}[{digit}][{digit}][{digit}][{digit}]
    |[{hundreds:number} [and]] ({units:number}|{teens:number}|{tens:number} [{units:number}])
    |{hundreds:number})

lists:
  seat:
    with: {cardinal: "[player|seat] [number] *", ordinal: "[the] * [player|seat]"}
  count:
    with: {cardinal: "*"}
    0: (zero|0)
  nobody: {0: (nobody|none|no votes|no hands)}
  cardinal: {1: (one|1), 2: (two|2), 3: (three|3), 4: (four|4), 5: (five|5), 6: (six|6),
             7: (seven|7), 8: (eight|8), 9: (nine|9), 10: (ten|10)}
  ordinal: {1: (first|1st), 2: (second|2nd), 3: (third|3rd), 4: (fourth|4th), 5: (fifth|5th),
            6: (sixth|6th), 7: (seventh|7th), 8: (eighth|8th), 9: (ninth|9th), 10: (tenth|10th)}
  units: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
  teens: {10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
          17: seventeen, 18: eighteen, 19: nineteen}
  tens: {20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty,
         90: ninety}
  hundreds: {100: (one|a) hundred, 200: two hundred, 300: three hundred, 400: four hundred,
             500: five hundred, 600: six hundred, 700: seven hundred, 800: eight hundred,
             900: nine hundred}
  minus: {-1: (minus|−)}
  team:
    red: (red|town|citizens)
    black: (black|mafia)
  about:
    alive: who is (playing|in the game)
    nominees: who is nominated
    fouls: how many fouls
    time: (how much time|time left)
  pace: {faster: faster, slower: slower}

sound_alike: []
silent: ""
also_written:
  assistant: [assistance, assistants]
  floor: [flaw]
  foul: [fowl]
  night: [knight]
  one: [won]
  two: [too, to]
  four: [for, fore]
  eight: [ate]
hints:
  # Whisper leans to "foul", so "floor" stands twice. No whole command follows the wake word here:
  # Whisper may imagine it when the host pauses after the wake word.
  command: >-
    {wake_word}, floor to him. {wake_word}, floor to her. {wake_word}, listen.
    Vote, foul, nominate, withdraw, killed, deck, undo.
  seat: Thirty. Fifteen. Forty. Twelve.
  count: Thirty. Fifteen. Forty. Twelve.
  night_result: Killed fifteen. Miss. Killed twenty.
  confirm: Is that right?
decoys: [system, insist, assist, sister, consistent, distant, instant, is, it, i, you, he, she, we,
         that, this, of, so, think, like, yeah, what, know, then, fine, mine, tree]

name_headings: [nick, nickname, player name, player, players, name, names, full name]
list_titles: [list, players, table, game, evening, night, club, tournament, seating, roster,
              report, export, exported]
script_titles: [command, commands, script, protocol, game, evening, club, tournament, table]

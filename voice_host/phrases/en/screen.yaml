# What the terminal, the table page and the remote show.
day: Day {number}
night: Night {number}
opening_night: Opening night
before: Before the game
after: After the game
deck: Deck {deck}
paused: Paused
nominees: Nominated
votes: Votes
vote_cancelled: No vote today
player: Player {seat}
host: Host
table: A player
assistant: Assistant
stage:
  setup: The game starts soon
  arrangement: The mafia plans
  sheriff_signal: The Sheriff's sign
  seating: Free seating
  speeches_over: Everyone has spoken
  count: The vote
  tie_speeches_over: The revote
  lift: Do they all leave?
  evening: The day is over
  call: The shooting
  don: The Don's check
  sheriff: The Sheriff's check
  dawn: The Sheriff sleeps
  night_result: The night's result?
  winner_due: Who won?
turn: {speech: Speech, silent: Silent turn, tie: Defence, last_word: Last word,
       best_move: Best move}
out: {shot: shot, voted: voted out, removed: removed}
winner: {red: Red wins, black: Black wins, draw: A draw}
role: {citizen: Citizen, sheriff: Sheriff, mafia: Mafia, don: Don}
next_step: {start: Start the game, next: Next, vote: Vote, night: Night, resume: Resume,
            reveal: Reveal the roles, new_game: New game}

# A command as the host would say it; its numbers follow.
say:
  deck: deck
  start: start the game
  next: next
  floor: floor to
  nominate: nominate
  withdraw: withdraw
  foul: foul
  unfoul: cancel foul
  remove: remove
  forfeit: forfeit
  vote: vote
  count: "votes:"
  count_for: for
  lift: for all
  night: night
  shot: killed
  miss: miss
  best_move: best move
  winner: red/black wins
  bonus: bonus
  new_game: new game
  undo: undo
  pause: pause
  resume: resume
  repeat: repeat
  status: status
  beat: call
  "yes": "yes"
  "no": "no"
  seat: seat
argument: {red: (red), black: (black), faster: faster, slower: slower, alive: who is playing,
           nominees: who is nominated, fouls: how many fouls, time: how much time}

terminal:
  microphone: Microphone
  no_microphone: "off"
  talking: LISTENING
  heard: Heard
  can_say: You can say
  a_number: a number of votes
  secret: secret entry
  taken: taken
  not_taken: not taken
  not_understood: not a command; see docs/commands.md
  no_roles: The roles are not known
  keys: Esc pause · Tab secret entry · PgDn talk · Ctrl-R roles · Ctrl-C quit
  pairing: Scan this with your phone to connect the remote. The code works once.

page:
  table_title: Mafia
  remote_title: Host's remote
  offline: No connection. Reconnecting…
  unpaired: This remote is not connected. Type "remote" on the laptop and scan the new code.
  stale: The game has moved on
  taken: Taken
  not_taken: Not taken
  foul: Foul
  unfoul: Cancel foul
  nominate: Nominate
  withdraw: Withdraw
  floor: Give the floor
  remove: Remove
  forfeit: Forfeit
  shot: Killed
  miss: Miss
  vote: Vote
  night: Night
  pause: Pause
  resume: Resume
  undo: Undo
  repeat: Call again
  new_game: New game
  best_move: Best move
  deck: Deck number
  bonus: Extra points
  "yes": "Yes"
  "no": "No"
  more: More
  close: Close
  back: Back
  done: Done
  sure: "{action}: are you sure?"
  talk: Talk
  listening: Listening…
  peek: Roles (hold)
  enter_roles: Enter roles
  pick: "Choose: {role}"
  pick_suspects: Mark up to three seats
  pick_victim: Who was killed?
  pick_check: "{stage}: tap the seat"
  hands_for: Hands for player {seat}?
  hands_for_all: Hands for all to leave?
  answer: {sheriff: Sheriff, not_sheriff: not Sheriff, black: black, red: red, unknown: noted}

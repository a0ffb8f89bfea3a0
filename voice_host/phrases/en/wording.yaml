# How a command is written back to the host.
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
  add_time: add seconds
  technical_foul: technical foul
  cancel_technical_foul: cancel technical foul
  reinstate: reinstate
  voters: who voted
  correct_shot: correction
  redo: redo
  help: help
  rules: explain the rules
  stop: stop
  new_host: new host
  pair: remote
  roles: roles
  don_check: don checked
  sheriff_check: sheriff checked
  correct_count: correction
  correct_nominee: correction
# Where the numbers cannot simply follow. A key names the command, and its arguments or their values.
say_with:
  next-seat: thank you, player {seat}
  nominate-seat-by: "{by} nominates {seat}"
  count-count: "{count} votes"
  count-count-seat: "for {seat}: {count}"
  voters-seat-seats: seats {seats} voted for {seat}
  add_time-seconds: add {seconds} seconds
  correct_shot: "correction: miss"
  correct_shot-seat: "correction: killed {seat}"
  winner-red: red wins
  winner-black: black wins
  winner-draw: draw
  beat-faster: call faster
  beat-slower: call slower
  status-alive: who is playing
  status-nominees: who is nominated
  status-fouls: how many fouls
  status-fouls-seat: how many fouls for {seat}
  status-time: how much time
  status-votes: who voted for whom
  don_check-seat-night: don checked {seat} on night {night}
  sheriff_check-seat-night: sheriff checked {seat} on night {night}
  correct_count-count: "correction: for all {count}"
  correct_count-count-seat: "correction: for {seat}: {count}"
  correct_nominee-seat-instead_of: "correction: {seat} instead of {instead_of}"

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
revote: Revote
lift: all
best_move: "Best move: {seats}"
sitting_out: "Sitting out: {names}"
technical_mark: T
hands: {one: "{count} hand", few: "{count} hands", many: "{count} hands", other: "{count} hands"}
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
  night_best_move: Best move
  winner_due: Who won?
turn: {speech: Speech, silent: Silent turn, tie: Defence, last_word: Last word,
       best_move: Best move}
out: {shot: shot, voted: voted out, removed: removed}
winner: {red: Red wins, black: Black wins, draw: A draw}
role: {citizen: Citizen, sheriff: Sheriff, mafia: Mafia, don: Don}
next_step: {start: Start the game, next: Next, vote: Vote, night: Night, resume: Resume,
            reveal: Reveal the roles, new_game: New game}

page:
  table_title: Mafia
  remote_title: Host's remote
  offline: No connection. Reconnecting…
  unpaired: This remote is not connected. Type "remote" on the laptop and scan the new code.
  may_sleep: Turn off the phone's auto-lock for the game, or it will sleep in mid-speech.
  taken: Taken
  kept: "Noted: {result}"
  not_taken: Not taken
  not_sent: No connection, so nothing was sent
  stale: "Not taken: the game has moved on"
  too_soon: "Not taken: the buttons had just changed"
  night_is_over: The night is over. A check or the result can be entered under “Correct”.
  no_roles: No roles entered
  without_roles: without roles
  finding_out: No answer. Finding out if it was taken…
  unknown: It may or may not have been taken. Look at the game's log.
  more: More
  rare: Other…
  correct: Correct
  corrections: Correct a mistake
  log: The game's log
  can_be_corrected: correct
  rewind: Undo it and all that came after
  undo_entry: Take this entry back
  count_again: Enter the count again
  has_unfinished: A game is unfinished
  undo_this: Undo “{entry}”?
  unfinished: Go back to the unfinished game
  close: Close
  back: Back
  done: Done
  done_with: Done · {count}
  talk: Talk
  listening: Listening…
  peek: Roles
  hold: hold
  has_finished: player {seat} has finished
  by: by player {seat}
  other_author: Nominated by someone else…
  who_nominated: Who nominated player {seat}?
  foul_at_night: Foul or removal…
  change_seats: Change places…
  pick_new_seat: With whom does player {seat} change?
  seat_instead: "Seat here instead: {name}"
  by_name: Who?
  seconds: +{seconds} s
  extra: "Extra points: {points}"
  total: "total: {points}"
  no_extra: Clear the extra points
  who_is: {don: "Who is the Don?", mafia: "Who is mafia?", sheriff: "Who is the Sheriff?"}
  picks_are_hidden: Your picks are hidden.
  check_roles: Check the roles. Tap one to take it back.
  roles_picked: Don {don} · mafia {mafia} · Sheriff {sheriff}
  is_that_right: Is that right?
  pick_seat: Tap the seat
  pick_for: "{action}: tap the seat"
  pick_suspects: Mark up to three seats
  pick_victim: Who was killed?
  pick_right_victim: Who was really killed?
  pick_voters: Mark who votes for player {seat}
  pick_counted_voters: "Who voted for player {seat}? Hands: {count}"
  pick_for_points: "Extra points: tap the seat"
  held_result: The night's result
  result_is_kept: The night's result is noted
  result_taken_back: The night's result is taken back
  replace_result: Replace {old} with {fresh}?
  a_miss: a miss
  hands_for: Hands for player {seat}?
  hands_for_all: Hands for all to leave?
  checked:
    don_check: The Don checked player {seat}
    sheriff_check: The Sheriff checked player {seat}
  answer: {sheriff: Sheriff, not_sheriff: not Sheriff, black: black, red: red, unknown: "noted, but no roles are entered"}
  status:
    alive: Who is playing
    nominees: Who is nominated
    fouls: The fouls
    time: The time left
    votes: Who voted for whom
  # A command's button.
  do:
    deck: Deck
    roles: Enter roles
    start: Start the game
    next: Next
    floor: Give the floor
    nominate: Nominate
    withdraw: Withdraw
    add_time: Add time
    best_move: Best move
    foul: Foul
    technical_foul: Technical foul
    remove: Remove
    forfeit: Forfeit
    vote: Vote
    count: Hands
    voters: Who voted
    lift: All leave
    night: Night
    don_check: Don's check
    sheriff_check: Sheriff's check
    shot: Killed
    miss: Miss
    winner: Declare the result
    bonus: Extra points
    new_game: New game
    unfoul: Cancel foul
    cancel_technical_foul: Cancel technical foul
    reinstate: Bring back
    correct_shot: Change the night's result
    undo: Undo
    redo: Redo
    pause: Pause
    resume: Resume
    repeat: Repeat
    status: Remind the table
    help: Spoken help
    rules: Explain the rules
    "yes": "Yes"
    "no": "No"
    seat: Seat
    correct_count: Correct a count
    correct_nominee: Replace a nominee
    new_host: New host
  # What is asked before a command, where its button's words would not do.
  ask:
    foul: A fourth foul for player {seat}?
    technical_foul: A second technical foul for player {seat}?
    remove: Remove player {seat}?
    forfeit: A forfeit by player {seat}?
    vote: Go to the vote?
    night: Go to the night?
  caution:
    wakes_the_town: The night stops, and the town wakes at once. The game goes back to “{moment}”.
    skips_speeches: This speech is cut short, and any that remain are skipped.
    takes_a_seat: The player will be removed from the game.
    ends_the_game: This ends the game.
    closes_the_game: This game will be closed. Are the extra points in?
    abandons_the_game: This game will be left unfinished.
    changes_the_victim: The night's result will be replaced, and the day will go on.
    replaces_roles: This replaces the roles that were entered.
    replaces_deck: This replaces the roles of the loaded deck.
    loses_turns: The turns that have run out since will be lost. The game goes back to “{moment}”.
    loses_entries: The entries after it ({count}) go too. The game goes back to “{moment}”.
    returns_to_a_turn: The game goes back to where it was before the undo.
    has_no_roles: No roles have been dealt or entered. Without them, the assistant cannot answer checks, name the winner or count points.
    closes_without_roles: The roles of this game have not been entered, so it will not count in the rating. You can also enter them later, under Results.
    changes_a_count: The vote goes on from the new count. Fouls stay.
    counts_again: Counting starts again from that place.
    forgets_the_voice: The host's voice will be forgotten. The assistant will learn it from whoever gives the next commands.
  deal: Deal the roles
  after_the_start: after the start
  double_tap: "A double tap: the second was not taken"
  still_sending: Still waiting for the answer to the last tap
  too_many_picked: No more can be picked. Take one back first
  roles_are_out: The roles are out
  replace_check: Replace the check
  check_is_entered: {don_check: "The Don's check is already entered. What does this tap mean?", sheriff_check: "The Sheriff's check is already entered. What does this tap mean?"}
  right_count: Choose the right count.
  count_of: For player {seat}
  pick_wrong_nominee: Who was nominated by mistake?
  pick_right_nominee: Who is nominated instead of player {seat}?
  dealing: The roles are being dealt

# An entry of the game's log. After a dash: its wording when it names a seat, or an author.
log:
  deck: Deck {number}
  start: Start of the game
  next: Next
  next-seat: Player {seat} finished
  floor: Floor to player {seat}
  nominate: Player {seat} nominated
  nominate-by: Player {by} nominated {seat}
  withdraw: Nominee {seat} withdrawn
  add_time: "{seconds} s added"
  best_move: "Best move: {seats}"
  foul: Foul for player {seat}
  technical_foul: Technical foul for player {seat}
  remove: Player {seat} removed
  forfeit: Forfeit by player {seat}
  vote: The vote
  count: "{hands} for player {seat}"
  voters: "Voted for player {seat}: {seats}"
  lift: "{hands} for all to leave"
  night: Night
  shot: Player {seat} killed
  miss: Miss
  winner: The result
  bonus: Player {seat} {points}
  unfoul: Player {seat}'s foul cancelled
  cancel_technical_foul: Player {seat}'s technical foul cancelled
  reinstate: Player {seat} brought back
  correct_shot: "Correction: a miss"
  correct_shot-seat: "Correction: player {seat} killed"
  correct_count: "Correction: {hands} for all to leave"
  correct_count-seat: "Correction: {hands} for player {seat}"
  correct_nominee: "Correction: {seat} nominated instead of {instead_of}"
many_sitting_out: "Sitting out: {names} and {count} more"

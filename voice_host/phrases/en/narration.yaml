# What the assistant says. The format is explained in ../ru/narration.yaml.
lines:
  welcome: Ready when you are.
  unfinished_game: There is an unfinished game. Say resume to go back to it.
  new_game: New game.
  deck: Deck
  number: "{number}."
  call: "{number}."
  seat: "{seat}."
  player: "{player}:"
  scan_your_cards: Players, please scan your cards.
  deck_was_played: Careful, this deck has been dealt before!
  roles_replaced: The earlier roles are replaced.

  game_begins: The game begins. Night falls on the town.
  night_falls: Night falls. The town goes to sleep.
  morning: It is morning. The town wakes up.
  shot: "{player} was killed last night."
  miss: The mafia missed.
  step:
    arrangement: The mafia wakes up. Don, show yourself. Agree on your plan.
    sheriff_signal: The mafia goes to sleep. Sheriff, keep your eyes shut and raise a hand.
    sheriff_looks: The mafia goes to sleep. The Sheriff wakes up and looks at the town.
    seating: The Sheriff goes to sleep. Sit as you like.
    call: The mafia goes hunting.
    don: The mafia withdraws. The Don wakes up and looks for the Sheriff.
    sheriff: The Don goes to sleep. The Sheriff wakes up and looks for the mafia.
    dawn: The Sheriff goes to sleep.
    night_result: Host, what is the night's result?
    speeches_over: Everyone has spoken.
    count: Who wants {player} to leave the table?
    tie_speeches_over: Ready to vote again.
    lift: Who wants all of these players to leave the table?
    evening: The day is over.
    winner_due: Host, name the winner.
  turn:
    minute: "{player}, your minute."
    speech: "{player}, you have the floor."
    short: "{player}, with three fouls your speech is short."
    silent: "{player}, you may not speak, but you may nominate."
    tie: "{player}, your defence."
    last_word: "{player}, your last word."
    best_move: "{player}, your best move."
    night_best_move: Only {player} wakes up. You have been shot. Your best move.
  ten_seconds: Ten seconds.
  time_is_up: Time is up.
  time_added: Adding time.

  nominate: "{numbered} is nominated."
  nominated_by: By {player}.
  withdraw: "{numbered} is withdrawn."
  best_move_taken: Best move taken.
  foul_1: Foul, player {seat}.
  foul_2: Second foul, player {seat}.
  foul_3: Third foul, player {seat}.
  foul_4: Fourth foul, player {seat}.
  technical_foul: Technical foul, player {seat}.
  unfoul: Foul cancelled, player {seat}.
  technical_foul_cancelled: Technical foul cancelled, player {seat}.
  removed: "{player} is removed."
  reinstated: The removal of {player} is cancelled.
  forfeit: "{player} forfeits, and their team loses."
  short:
    nominate: Nominee {seat}.
    foul_1: "{seat}:"
    foul_2: "{seat}:"
    foul_3: "{seat}:"
    foul_count: "{ordinal} foul."
    ten_seconds: Ten left.
  bonus: "Points for {player}:"
  plus: plus
  minus: minus
  figure: "{figure}"
  point: point
  zero_point: zero point

  vote: We vote. The nominees are
  revote: We vote again. The nominees are
  thanks: Thank you.
  how_many: How many votes?
  hands: "{votes}."
  the_rest_for: "For player {seat}:"
  tie: "The votes are split. Tied are"
  leaves: "{player} leaves the table."
  nobody_leaves: Everyone stays at the table.
  lone_nominee: Only player {seat} is nominated, and on the first day a lone nominee does not leave.
  count_afresh: We count again. The nominees are
  no_vote_today: There is no vote today.
  no_vote_tomorrow: There is no vote tomorrow.
  vote_is_back: The vote will be held.

  winner:
    red: The game is over. Red wins!
    black: The game is over. Black wins!
    draw: The game is over. It is a draw.
  draw: A draw.
  role:
    don: The Don was {player}.
    mafia: The mafia were
    sheriff: The Sheriff was {player}.

  which_seat: Which seat?
  say_again: Say again, please.
  rest_is_dropped: The rest is not taken.
  not_confirmed: Nothing changes.
  nothing_to_repeat: There is nothing to repeat.
  confirm:
    ask: Is that right?
    shot: Player {seat} is killed.
    remove: Removing player {seat}.
    foul: A fourth foul removes player {seat}.
    forfeit: Player {seat} forfeits.
    red: Red wins.
    black: Black wins.
    draw: A miss, which makes a draw.
    deck: has been dealt before. Use it anyway?
    replace_roles: This game already has its roles. Replace them?
    undo: Everything since your last command will be lost. Undo it anyway?
    new_game: Start a new game?
    new_host: Change the host?

  paused: Paused.
  resumed: We go on.
  beat_faster: I will call faster.
  beat_slower: I will call slower.
  correction: Correction.
  back: "{player} is back in the game."
  out_again: "{player} is out again."
  redone: Restoring what was undone.
  undone:
    deck: Deck undone.
    start: Start undone.
    next: One step back.
    floor: The floor goes back.
    nominate: Nomination undone.
    withdraw: The nominee is back.
    foul: Foul undone.
    unfoul: The foul is back.
    remove: Removal undone.
    forfeit: Forfeit undone.
    vote: Back to the speeches.
    count: We count again.
    lift: We count again.
    night: Night undone.
    shot: Shot undone.
    miss: Miss undone.
    best_move: Best move undone.
    winner: Result undone.
    bonus: Points undone.
    add_time: The added time is taken back.
    technical_foul: Technical foul undone.
    cancel_technical_foul: The technical foul is back.
    reinstate: The removal stands again.
    voters: Voters undone.
    correct_shot: Correction undone.
    correct_count: Correction undone.
    correct_nominee: Correction undone.

  status:
    alive: "Still playing:"
    nominee: Player {seat} is nominated.
    nominees: The nominees are
    nobody: Nobody is nominated.
    fouls_1: Player {seat} has one foul.
    fouls_2: Player {seat} has two fouls.
    fouls_3: Player {seat} has three fouls.
    no_fouls: No fouls.
    time: Time left
    no_timer: No timer is running.
    fouls_4: Player {seat} has four fouls.
    technical_foul: Player {seat} has a technical foul.
    no_votes: There has been no vote yet.
  help:
    setup: >-
      Name the deck, such as "deck two", then say "start the game". For beginners, say "explain the
      rules".
    opening_night: The night runs by itself. You can say "next" or "pause".
    turn: You can say "nominate" or "foul" with a seat, "thank you", "vote", "pause" or "undo".
    best_move: Say "best move" and up to three seats, or "next".
    last_word: You can say "thank you", "foul" with a seat, or "undo".
    tie: You can say "thank you", "vote", "foul" with a seat, or "undo".
    vote_is_due: Say "vote". To take back a mistake, say "undo".
    night_is_due: Say "night falls". To take back a mistake, say "undo".
    count: Give the number of votes. To call for hands again, say "repeat".
    night: The night runs by itself. You can say "pause" or "repeat".
    night_result: Say "killed" with a seat, or "miss".
    paused: Say "resume". To abandon this game, say "new game".
    winner_due: Say "red wins", "black wins" or "draw".
    over: Say "next" to reveal the roles, "bonus" with a seat and the points, or "new game".
  rules:
    teams: >-
      Seven of you are citizens, one of them the Sheriff. Three are mafia, led by the Don. Keep your
      role secret.
    goal: The citizens must remove all the mafia. The mafia must equal them in number.
    first_night: On the first night the mafia makes a plan.
    sheriff_looks: The Sheriff looks at the table.
    night: >-
      On later nights I call the numbers, and the mafia shoots by gesture, eyes shut. To kill, all
      must shoot together.
    checks: Then the Don looks for the Sheriff, and the Sheriff for the mafia.
    best_move: The first shooting night's victim names three suspects.
    best_move_at_night: The first shooting night's victim names three suspects before dawn.
    day: By day each of you speaks, and may nominate one player. Whoever gets the most votes leaves.
    tie: On a tie we vote again.
    lone_nominee: On the first day a lone nominee stays.
    speech: A speech lasts
    last_word: A last word lasts
    victim_nominates: The night's victim may nominate too.
    fouls: Speaking out of turn is a foul. The fourth removes you.
    third_foul: The third costs a speech.
    removal: A removal cancels the vote.
    draw: If nobody leaves for {nights}, it is a draw.
  minutes: "{minutes}."
  seconds: "{seconds}."
  restored: The game is restored.
  day: Day
  night: Night
  has_the_floor: Player {seat} has the floor.
  say_resume: The game is paused.

  microphone_lost: The microphone is gone. Paused.
  microphone_back: The microphone is back.
  speaker_lost: The speaker is gone. Paused.
  speaker_back: The speaker is back.
  woke_up: The computer was asleep. Paused.
  falling_behind: I could not keep up. Please repeat your command.
  disk_trouble: The game is not being saved. Check the disk space.
  close_mic_off: The table is too loud. Please address me by name.
  not_recognized: I do not know that voice. Press the talk button and say it again.
  new_host: I have forgotten the host's voice.
  sample: Night falls. The town goes to sleep. The mafia goes hunting.

  refused:
    not_started: The game has not started.
    already_started: The game has already started.
    game_is_over: The game is over.
    game_is_on: The game is not over. To abandon it, pause first.
    winner_is_due: Name the winner first.
    unknown_deck: There is no such deck. Check the number on a card.
    seat_is_out: Player {seat} is already out.
    seat_is_missing: That needs a seat number.
    nothing_was_asked: Nothing was asked.
    answer_is_due: Answer the question first.
    no_floor_now: The floor cannot be given now.
    no_nomination_now: Nobody can nominate now.
    already_nominated: Player {seat} is already nominated.
    one_nomination_each: This speaker has already nominated.
    no_withdrawal_now: A nominee can be changed only by day, until the vote is decided.
    not_nominated: Player {seat} is not nominated.
    no_best_move_now: There is no best move now.
    best_move_seats: Name up to three different seats.
    no_vote_now: A vote cannot begin now.
    vote_cancelled: A removal has cancelled this vote.
    no_nominees: Nobody is nominated.
    no_count_now: No hands are being counted.
    other_candidate: We are voting on player {seat}.
    counts_differ: That does not fit the counts.
    too_many_hands: Too many. At most {votes}.
    no_lift_now: We are not voting on all leaving.
    vote_is_due: The vote comes first.
    already_night: It is already night.
    night_is_not_shortened: A night cannot be shortened.
    result_too_early: Too early. The result comes after the Sheriff.
    no_shot_now: Nobody is shooting now.
    no_fouls: Player {seat} has no fouls.
    roles_unknown: I do not know the roles. Name the winner.
    no_roles_to_reveal: I do not know the roles. You can start a new game.
    one_role_each: A seat can hold only one role.
    no_check_now: Checks begin on the first shooting night.
    bonus_after_the_end: Extra points come after the game.
    bonus_too_large: Too many points. Ten at most.
    nothing_to_undo: There is nothing to undo.
    not_paused: The game is not paused.
    beat_between_nights: The beat can be changed only by day.
    beat_at_its_limit: The beat is at its limit.
    not_their_turn: Player {seat} does not have the floor.
    no_turn_now: Nobody is speaking now.
    has_not_spoken: Player {seat} has not had the floor today.
    not_counted: There has been no vote on player {seat}.
    voters_do_not_fit: That does not fit. The count was {votes}.
    votes_once: Player {seat} has already voted.
    no_result_to_correct: The night's result can be corrected only until the vote is over.
    same_result: That is already the result.
    no_technical_fouls: Player {seat} has no technical fouls.
    not_removed: Player {seat} has not been removed.
    roles_replace_deck: A deck is loaded. To replace it, enter the same roles again.
    no_such_night: That night has not come yet.
    nothing_to_redo: There is nothing to redo.
    # Never said, but kept: a host may have reworded or recorded them.
    incomplete: The command is incomplete.
    too_late_for_roles: Roles are entered before the first day.
    no_count_to_correct: A count can be corrected only after it is given, and before the night.
    gets_the_rest: Player {seat} gets the hands that are left. Correct another candidate.
    deal_is_on: The roles are still being dealt.
  for_the_lift: "For all to leave:"
  roles_dealt: The roles are dealt.
  opening_night: The opening night.

seat_forms:
  seat: [one, two, three, four, five, six, seven, eight, nine, ten]
  ordinal: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]

seat_phrases:
  numbered: number {number}
  player: player number {number}

numbers: {0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight,
          9: nine, 10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen,
          16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 30: thirty,
          40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety,
          100: one hundred, 200: two hundred, 300: three hundred, 400: four hundred,
          500: five hundred, 600: six hundred, 700: seven hundred, 800: eight hundred,
          900: nine hundred}

counted:
  votes: {one: one vote, other: votes}
  seconds: {one: one second, other: seconds}
  minutes: {one: one minute, other: minutes}
  nights: {one: a day and a night, other: nights running}

respell: {}

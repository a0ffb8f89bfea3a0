# What the assistant says. The format is explained in ../ru/narration.yaml.
lines:
  welcome: Ready when you are.
  unfinished_game: There is an unfinished game. Say resume to go back to it.
  new_game: New game.
  deck: Deck
  number: "{number}."
  call: "{number}."
  seat: "{seat}."
  scan_your_cards: Players, please scan your cards.
  deck_was_played: Careful, this deck has been played!

  game_begins: The game begins. Everyone, go to sleep.
  night_falls: Night falls. Everyone, go to sleep.
  morning: Morning. Everyone, wake up.
  shot: Player {seat} was killed.
  miss: The mafia missed.
  step:
    arrangement: Mafia, wake up. Don, show yourself. Agree on your plan.
    sheriff_signal: Mafia, go to sleep. Sheriff, keep your eyes shut and raise a hand.
    sheriff_looks: Mafia, go to sleep. Sheriff, wake up and look at the table.
    seating: The Sheriff sleeps. Sit as you like.
    call: The mafia shoots.
    don: Don, wake up and look for the Sheriff.
    sheriff: Don, go to sleep. Sheriff, wake up.
    dawn: Sheriff, go to sleep.
    night_result: Host, what is the night's result?
    speeches_over: Everyone has spoken.
    count: Who votes out player {seat}?
    tie_speeches_over: Ready to vote again.
    lift: Who wants them all to leave?
    evening: The day is over.
    winner_due: Host, name the winner.
  turn:
    speech: Player {seat}.
    short: Player {seat}, briefly.
    silent: Player {seat} is silent, but may nominate.
    tie: Player {seat}, your defence.
    last_word: Player {seat}, your last word.
    best_move: Player {seat}, your best move.
  ten_seconds: Ten seconds.

  nominate: "{seat} is nominated."
  withdraw: "{seat} is withdrawn."
  best_move_taken: Best move taken.
  foul_1: Foul, player {seat}.
  foul_2: Second foul, player {seat}.
  foul_3: Third foul, player {seat}.
  foul_4: Fourth foul, player {seat}.
  unfoul: Foul cancelled, player {seat}.
  removed: Player {seat} is removed.
  forfeit: Player {seat} forfeits the game.
  bonus: Points noted for player {seat}.

  vote: We vote. The nominees are
  revote: We vote again, on
  hands: "{votes}."
  the_rest_for: Player {seat} gets
  tie: A tie between
  leaves: Player {seat} leaves.
  nobody_leaves: Nobody leaves.
  no_vote_today: There is no vote today.
  no_vote_tomorrow: There is no vote tomorrow.

  winner:
    red: The game is over. Red wins!
    black: The game is over. Black wins!
    draw: The game is over. It is a draw.
  role:
    don: The Don was player {seat}.
    mafia: The mafia were
    sheriff: The Sheriff was player {seat}.

  which_seat: Which seat?
  say_again: Say again, please.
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
    deck: has been played. Use it anyway?
    new_game: Start a new game?

  paused: Paused.
  resumed: We go on.
  beat_faster: I will call faster.
  beat_slower: I will call slower.
  back: Player {seat} is back.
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
    winner: Win undone.
    bonus: Points undone.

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
  sample: Night falls. Everyone, go to sleep. The mafia shoots.

  refused:
    not_started: The game has not started.
    already_started: The game has already started.
    game_is_over: The game is over.
    game_is_on: The game is not over. To abandon it, pause first.
    winner_is_due: Name the winner first.
    unknown_deck: There is no such deck. Check the number on a card.
    seat_is_out: Player {seat} is already out.
    seat_is_missing: That needs a seat number.
    incomplete: The command is incomplete.
    nothing_was_asked: Nothing was asked.
    answer_is_due: Answer the question first.
    no_floor_now: The floor cannot be given now.
    no_nomination_now: Nobody can nominate now.
    already_nominated: Player {seat} is already nominated.
    one_nomination_each: This speaker has already nominated.
    no_withdrawal_now: A nominee can be withdrawn only before the vote.
    not_nominated: Player {seat} is not nominated.
    no_best_move_now: There is no best move now.
    best_move_seats: Name up to three different seats.
    no_vote_now: A vote cannot begin now.
    vote_cancelled: A removal has cancelled this vote.
    no_nominees: Nobody is nominated.
    no_count_now: No hands are being counted.
    other_candidate: We are voting on player {seat}.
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
    too_late_for_roles: Roles are entered before the first day.
    one_role_each: A seat can hold only one role.
    no_check_now: Checks are made only on a shooting night.
    bonus_after_the_end: Extra points come after the game.
    bonus_too_large: Too many points. Ten at most.
    nothing_to_undo: There is nothing to undo.
    not_paused: The game is not paused.
    beat_between_nights: The beat can be changed only by day.
    beat_at_its_limit: The beat is at its limit.

seat_forms:
  seat: [one, two, three, four, five, six, seven, eight, nine, ten]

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

respell: {}

# What is printed: cards, the host's sheet, protocols and standings.
decimal_point: "."
csv_separator: ","
date: "{year}-{month:02}-{day:02}"
moment: "{date} at {time}"
workbook_date: yyyy-mm-dd
role: {citizen: Citizen, sheriff: Sheriff, mafia: Mafia, don: Don}

title:
  protocol: Game protocol
  standings: Standings
  players: Players
  days: Days
  nights: Nights
  rating: Player rating
  by_role: By role
  results: Results
  remarks: Remarks
  tournament: Tournament standings
  schedule: Tournament schedule
  by_round: By round
  by_player: By player
fact:
  game: Game
  started: Started
  ended: Ended
  deck: Deck
  result: Result
  best_move: Best move
  club: Club
  table: Table
  judge: Judge
  period: Period
  games: Games
  red_wins: Red wins
  black_wins: Black wins
  draws: Draws
  min_games: Games needed
  tournament: Tournament
  round: Round
  players: Players
  tables: Tables
  rounds: Rounds
  games_each: Games each
  meetings: Meetings of a pair
  seed: Seed
winner: {red: Red wins, black: Black wins, draw: Draw, none: Not finished}
column:
  seat: "#"
  name: Player
  role: Role
  fouls: Fouls
  left: Left
  win: Win
  best_move: Best move
  penalty: Penalty
  bonus: Extra
  points: Total
  day: Day
  nominated: Nominated
  votes: Votes
  outcome: Outcome
  night: Night
  shot: Shot
  don: Don's check
  sheriff: Sheriff's check
  place: Place
  games: Games
  wins: Wins
  extra: Extras, penalties
  score: Points
  average: Average
  win_share: "% won"
  role_games: "{role}: games"
  role_wins: "{role}: wins"
  without_roles: Games without roles
  date: Date
  time: Started
  game: Game
  table: Table
  judge: Judge
  result: Result
  seat_number: Seat
  won: Won
  technical_fouls: Technical fouls
  for_win: For the win
  for_wins: For wins
  penalties: Penalty
  compensation: Compensation
  compensated: Comp.
  leading_wins: Wins as Don, Sheriff
  killed_first: Killed first
seat: "#{seat}"
left:
  shot: shot, night {number}
  voted: voted out, day {number}
  removed: removed
  forfeit: forfeit
day:
  nomination: "#{seat}\_(by\_#{by})"
  hands: "#{seat}:\_{hands}"
  revote: "revote: {counts}"
  voters: "voted for #{seat}: {voters}"
  lift: "for all to leave: {hands}"
  unopposed: the only nominee
  voted: "{seats} leaves"
  lifted: "{seats} leave"
  removed: "removed: {seats}"
  cancelled: vote cancelled
  nobody: nobody left
miss: miss
check:
  red: "{seat}, red"
  black: "{seat}, black"
  sheriff: "{seat}, the Sheriff"
  not_sheriff: "{seat}, not the Sheriff"
best_move: "#{seat} named {seats}"
notes: "Remarks:"
signature: "Judge: {line}\_\_\_Signature: {line}\_\_\_Date: ____________"
remark:
  technical_fouls: "Technical fouls: {counts}."
  handed_over: "Seat #{seat} changed hands in play: {name} had it before."
  deck: "Day {day}: the deck was given or corrected after the start."
  roles: "Day {day}: the roles were entered or corrected after the start."
  unfoul: "Day {day}: a foul of #{seat} was taken back."
  cancel_technical_foul: "Day {day}: a technical foul of #{seat} was taken back."
  reinstate: "Day {day}: the removal of #{seat} was taken back."
  correct_shot: "Day {day}: the night's result was corrected to #{seat} shot."
  correct_miss: "Day {day}: the night's result was corrected to a miss."
  award:
    in_a_draw: "Player #{seat}: in a draw, an award counts for nothing."
    displaces: "Player #{seat}: the award counts and the best move does not; only the larger one does."
    displaced: "Player #{seat}: the best move counts and the award does not; only the larger one does."
    winner: "Player #{seat}: the award is above 0.7, the limit for a winner."
    loser: "Player #{seat}: the award is above 0.4, the limit for a loser."
    players: More than five players have an award.
    sum: The game's awards come to more than 1.2.
  later:
    roles: The roles were entered or corrected after the game.
    names: Names were entered or corrected after the game.
    place: The round or the table was corrected after the game.
    checks: Checks were entered or corrected after the game.
    bonus: Extra points were changed after the game.
  correct_count: "Day {day}: the count for #{seat} was corrected."
  correct_lift: "Day {day}: the count for all to leave was corrected."
  correct_nominee: "Day {day}: a nominee was corrected to #{seat}."
  withdraw: "Day {day}: #{seat} was struck from the open vote."

rating:
  too_few: "Not ranked (games needed: {count})"
  by_points: Places go by points, then by the average, then by wins.
  by_average: Places go by the average, then by points, then by wins.
  by_role: "Under each role: wins / games."
  without_roles: "Games not counted, since their roles are unknown: {count}."
  without_names: "Games not counted, since they have no names: {count}."
  starred: "* Played in games without roles: {names}."
  unknown_role: unknown
  fsm_by_points: Places go by points; then by the sum of best moves, extra points and penalties; then by wins, wins as the Don or the Sheriff, and times killed first.
  fsm_by_average: Places go by the average; then by the sum of best moves, extra points and penalties; then by wins, wins as the Don or the Sheriff, and times killed first.
  parts: Points = for wins + best move + extra + penalty + compensation (comp.) for being killed on the first night. It depends on the number of games, so it changes until the tournament ends.
  missing: "Games of tournament {number} still missing: {games}."
  round_at: table {table}, round {rounds}
  rounds_at: table {table}, rounds {rounds}
  replayed: "Game {game} is not counted: that round was played again at that table."
  nameless_seat: "Game {game} has a seat with no name, whose points go to nobody."
  other_scoring: "Unlike the others, these games were not scored by FSM 2024: {games}."

schedule:
  round: Round {round}
  game: Round {round}, table {table}
  table_and_seat: A player's line gives table/seat. A dash is a rest.
  seat: A player's line gives the seat. A dash is a rest.
  edit_the_games: This sheet is only for reading. The program takes the seats from the sheet "By round".

post:
  game: Game {name}
  player: Player {seat}
  no_roles: The roles are unknown, so there are no points.
  fouls: "fouls: {count}"
  wins: won {wins} of {games}
  leading_wins: "as Don or Sheriff: {count}"
  killed_first: "killed first: {count}"
  points: "{points} in all"
  average: average {points}
  for_wins: for wins {points}
  best_move: best move {points}
  bonus: extra {points}
  penalty: penalty {points}
  compensation: compensation {points}
  day: "Day {number}: {what}"
  night: "Night {number}: {what}"
  shot: "#{seat} shot"
  miss: a miss
  don: "the Don checks {check}"
  sheriff: "the Sheriff checks {check}"

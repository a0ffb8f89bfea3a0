# What the host is told about a tournament: its schedule, its rounds and the judge's awards.
schedule:
  seed: "The seed is {seed}. With --seed {seed} you get the same schedule again."
  tables: With {players} players, the number of tables can be from 1 to {most}.
  games_limit: Each player can have from 1 to {most} games. The nearest number that will do is {nearest}.
  games_either: "If each of {players} players is to play {games}, the last table will be short. The nearest numbers of games that will do are {fewer} and {more}."
  games_more: "If each of {players} players is to play {games}, the last table will be short. The nearest number of games that will do is {more}."
  many_pairs: Up to {most} pairs can be kept apart. Keep those that matter most.
  pair_of_one: A pair names "{name}" twice. Name two different players.
  too_few_to_part: "These pairs cannot be kept apart: {pairs}. With fewer than {least} players, any two must share a table sooner or later. Drop the pairs, or invite more players."
  not_apart: "These could not be kept apart: {pairs}. The schedule can be made without these pairs; or try another seed."
  not_a_workbook: "{path} is not an .xlsx workbook. Games are played from the schedule that was saved for Excel; the PDF is only for printing."
  none_in: There is no schedule in {path}. It takes the workbook that the program saved, with the columns Round, Table and the seats from 1 to 10.
  bad_row: A row of the schedule needs a round's number, a table's number and ten names. Fill in what is missing.
  too_large: A schedule can have up to {players} players and {rounds} rounds. Check that each name is spelt the same throughout.
  game_twice: Round {round} at table {table} is there twice. Correct the number, or delete the extra row.
  game_missing: "A game is missing before this one: round {round}, table {table}. Put its row back, or correct the numbers."
  player_twice: '"{name}" is in round {round} twice. Leave them one seat.'
  uneven: "The schedule's games are not equal. Most players have {usual}, but not these: {names}. If that is not meant, check how the names are spelt."
  two_numbers: The Tournament column has different numbers. Give every row the same one.

tournament:
  round: "Round {round} of {rounds}, table {table}."
  played_out: Table {table} has played its last round. Further games are not part of the tournament.
  none_left: Table {table} has no rounds left. To play one that was skipped, or to play one again, add --round NUMBER.
  no_such_table: The schedule has no table {table}. Choose one from 1 to {most}.
  no_such_round: Table {table} has no round {round}. Choose one from 1 to {last}.
  vacant: 'Seat {seat} is free: "{name}" is away. Type "arrived" and a name to add a reserve, or "swap {seat}, name" to seat somebody who is not playing.'
  takes_over: The games that "{former}" has left go to "{name}".
  roles_are_out: This game's roles are out. With another round, table or tournament they are dropped, and must be dealt again.
  played: Table {table} has played round {round}. If it is played again, the new game counts in the standings, and the old one stays in the list of games.
  another: Tournament {number} is on. This is another schedule, and its games will be counted apart. To go back, you will need the old one's Excel file.
  elsewhere: The schedule has "{name}" at table {table} in this round. Seat them here all the same?
  no_draw: In a tournament the schedule gives the seats, so there is nothing to draw.

awards:
  winner: The award to player {seat} is above 0.7, the limit for a winner. It counts all the same.
  loser: The award to player {seat} is above 0.4, the limit for a loser. It counts all the same.
  players: More than five players have an award, and the rules allow five. They count all the same.
  sum: The game's awards come to more than 1.2, the limit in the rules. They count all the same.

# What the host is told about the evening, and about keeping and correcting its games.
evening:
  seated: "At the table: {names}."
  no_names: There are no names yet. To add a player, type "arrived" and the name.
  sitting_out: "Sitting this game out: {names}."
  came: 'Added to the list: {names}.'
  gone: 'Taken off the list: {names}.'
  name_stays: 'Seat {seat} keeps the name "{name}" until the game ends. If somebody takes it over, swap them in.'
  handed_over: 'Seat {seat} has changed hands, with its fouls and points. Undo does not take that back: if it is a mistake, swap "{former}" in again.'
  goes_on: 'The evening goes on with its queue and swaps. Only what has been edited in the list is taken from its file.'
  too_few: 'Players present: {count}, and 10 are needed. When somebody comes, type "arrived" and the name.'
  near_match: Are "{name}" and "{known}" one player? If so, type "merge {name}, {known}".
  already_here: '"{name}" is already on the list. For a namesake, add a surname or an initial.'
  not_here: '"{name}" is not on the list now. Check the spelling.'
  misspelt: '"{name}" is not on the list. Did you mean "{nearest}"?'
  arrive_first: '{problem} For a new player, first type "arrived {name}".'
  seat_for_name: '"{name}" is a seat''s number. Give the player''s name.'
  not_seated: '"{name}" is not at the table. Give a seat''s number, or the name of somebody who is playing.'
  already_seated: '"{name}" is already at the table, and nobody changes places in a game. Choose somebody who is not playing.'
  seat_is_vacant: Seat {seat} has no name. Give the player's name.
  seat_is_out: 'Seat {seat} is out of the game, and cannot change hands. If it has the wrong name, correct that after the game.'
  both_here: '"{one}" and "{other}" are both here, or have both played today, so they are taken for two people. Nothing was changed. If one name is there by mistake, mark it as having left.'
  full: The list already has {most} players, which is the limit. First mark those who have left.
  moved_on: 'Not taken: the game has moved on.'
  game_is_over: This game is over. Begin a new one, and then change the seats.
  two_names: 'Two names are needed, with a comma between them: "swap Ann, Bob".'
  damaged_file: The file {path} is damaged, and has been left as it is. Restore it from a copy, or delete it; no game will be lost.
  played: "Games this evening: {games}."
  roles_are_out: The roles are out, and a role stays with its seat. If "{name}" has seen the card of seat {seat}, they will know another player's role, and you must deal again. Change the seats anyway?
  knows_a_role: "\"{name}\" has had seat {seat} in this game, and knows its role. Give them another seat anyway?"
  type_yes: "{question} Type \"yes\" or \"no\"."
  not_moved: Everyone stays where they are.
  earlier_game: This is an earlier game, in which no seat changes hands. Its names can be corrected once it is over.
  ended_without_roles: "The roles of this game are not known, so it will not count in the rating. Enter them now, like this: \"roles don 7 mafia 1 10 sheriff 6\"."

correct:
  done: Game {name} has been corrected, and its protocol says so.
  refused: "{reason} Nothing was changed."
  unfinished: Game {name} is not over. Go back into it, and correct it in play.
  undecided: With these roles, game {name} would not be over yet. Check the roles; nothing was changed.
  other_winner: With these roles, the game has another winner. Check its protocol.
  name_twice: The name "{name}" would be on two seats. Correct both at once; nothing was changed.
  no_such_seat: Seats are numbered from 1 to 10. Nothing was changed.
  no_tournament: Game {name} was not played in a tournament, and has no round. Nothing was changed.
  no_such_place: The tournament has no round {round} at table {table}. Look at its schedule; nothing was changed.
  no_such_night: Nights with checks are numbered from 1. Nothing was changed.

journal:
  none: There is no suitable game in {folder}. Start one with voice-host play.
  no_such_game: There is no file or game "{name}". Stored games are in {folder}.
  in_use: Game {name} is open in another window, or at the table. Go back to it, or close it first.
  torn: >-
    The journal {path} is cut short: its last line is incomplete and has been dropped. Whether more
    followed is not known. Check the fouls, the nominees and who is out against the table.
  damaged: >-
    The journal is damaged on this line, and has been left as it is. To go on from this point, make
    a copy, delete this line and all below it there, and run play --game COPY.
  no_header: This is not a game journal, or its header is damaged. It has been left as it is; choose another game.
  unwritable: >-
    Cannot save the game in {folder} ({cause}). It goes on in memory. Free some disk space and keep
    the program open: saving will resume by itself.
  saved_again: Every game is on the disk again, and nothing was lost.
  quit_unsaved: Not everything is saved. Free some disk space and wait for it to be written. If you quit again, what is not saved will be lost.
  rescued: "Not everything could be written to {folder} ({cause}). The rest is in the spare folder {spare}, and comes back at the next start. Do not wait long: the system may empty that folder."
  lost: Not everything could be saved ({cause}). What had not reached the disk is lost.
  in_spare_folder: "Cannot write to {folder} ({cause}). For now, games are kept in the spare folder {spare}. Check the disk space and the permissions: saving will resume by itself."
  brought_back: "Games brought back from the spare folder: {count}."
  still_spare: "{folder} still cannot be written to, so some records are read from the spare folder {spare}. Check the disk space and the permissions."

protocol:
  has_names: --players does not change the names of a game that has them. Use voice-host correct for that.
  unfinished: Game {name} is not over, and its protocol shows the roles. If you mean it, add --reveal.
  no_roles: A game with no deck and no roles entered gives no points for the win or the best move.

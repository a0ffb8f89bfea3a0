# What the host is told about players, games and decks.
usage:
  shuffle_needs_players: --shuffle-seats needs a list of players. Add --players FILE.
  text_has_no_ears: With --text nothing listens. Drop --text or --audio-in.
  games: The number of games (--games) must be from 1 to {most}.
  reprint_or_deal: --reprint prints an old deck; --games and --first deal new ones. Give one or the other.
  no_pdf: "Say where the cards should go: -o cards.pdf."
  endings: The file after -o must end in {endings} or {last}.
  two_lists: A schedule has its own list of players. Drop --players or --schedule.
  no_schedule: --table and --round need a schedule. Add --schedule FILE.xlsx.
  one_choice_of_games: "Choose the games in one way: name them, or give --all, or --last."
  import_alone: --import does not go with --export, --from, --to or --json. Leave them out.
  export_zip: The file after --export must end in .zip, and --json does not go with it.
  one_task: Give only one of a file, --merge and --separate. --json is only for lists.
  date: '"{typed}" is not a date. Write the year, month and day, such as 2026-09-01.'
  roles_or_deck: The roles come from --roles or from --deck. Give only one.
  nothing_to_correct: "Say what to correct: --roles, --deck, --name, --players, --don-check, --sheriff-check, --bonus, --round or --table."
  text_has_no_voice: Text has no voice. Drop --text or --host.

players:
  at_line: "Line {line}: {problem}"
  too_few: At least 10 names are needed, and the list has {count}. Write one name a line.
  titles: '{problem} Lines hidden, or taken for titles or free places: {count}, the first being "{first}". If they hold players, keep only the names, with no dates or colons.'
  on_this_sheet: "{problem} If the list is on another sheet, open that sheet and save the file."
  too_many: A list may have up to {most} names, and this one has {count}. Keep those who came today.
  not_ten: One game needs exactly 10 names, and {path} has {count}. Keep those who played.
  long_text: The text is too long. Paste only the list, of up to {most} names.
  bad_name: A name of up to {most} characters is needed here.
  no_name: 'The row "{text}" has no name. Write one, or delete the row.'
  invisible: This name is made of invisible characters. Write one that can be read.
  twice: The name "{name}" is already on line {first}. Add a surname or an initial to one of them.
  seat_twice: Seat {seat} is given twice. Give each player a different number.
  seat_free: Nobody has seat {seat}. Is it this player's? Correct the number, or remove all the numbers.
  no_number: The row "{text}" has something else where its number should be. Write the number, or leave the cell empty.
  unmarked: Is "{text}" a player? If so, give it a number or a bullet like the others; if not, delete the line.
  name_or_title: 'Is "{text}" a player or a title? Delete a title or a remark; if it is a player, number the whole list.'
  which_names: Which column has the names? Write "Nickname" above it, or keep only that one.
  which_seats: Which column has the seats? Write "Seat" above it, or delete the other column of numbers.
  damaged_workbook: "{path} does not open as a workbook: it is damaged or has a password. Save it again as .xlsx or CSV."
  huge_workbook: The workbook {path} is too large (the limits are {rows} rows, {columns} columns and 16 MB unpacked). Copy the names into a new one.
  huge_table: The list is too large (the limits are {rows} rows and {columns} columns). Keep only the names.
  guest: '"{text}" seems to bring a guest. Leave only the name here, and give the guest a line and a name of their own.'
  other_spreadsheet: "{path}: this kind of spreadsheet cannot be read. Save it as .xlsx or CSV."
  skipped: "These lines of the list are not taken for players — {lines}"
  unknown: The club knows no player "{name}". Check the spelling.
  played_together: '"{one}" and "{other}" have played at one table, so they are two people. Nothing was changed.'
  not_merged: The name "{name}" has not been merged into another. Give the spelling that was merged.
  merged: The games of "{name}" now count for "{into}".
  separated: '"{name}" is a separate player again.'
  alike: 'Are "{name}" and "{known}" one player? If so: voice-host players --merge "{name}" "{known}"'
  line: "{name} — games: {games}"
  none: No players yet. The club remembers them after its first game with names.

title:
  number: "#{number}"
  name: '"{name}"'
  date: "{year}-{month:02}-{day:02}"
  dated: "{label} ({date})"
  at_table: "{label} (table {table}, {date})"
  in_round: "{label} (round {round}, table {table}, {date})"

post:
  too_long: One picture holds up to {most} players' lines. Choose fewer games, or save a PDF.

games:
  line: "{number:>5}  {started}  {result}"
  line_without_roles: "{number:>5}  {started}  {result} (roles unknown)"
  none: There are no stored games.
  copy: "{copy} is a copy of game {name}, which is counted once."
  copy_is_later: '{copy} is game {name} with later entries. It is counted once, with them.'
  copy_differs: '{copy} and {name} are one game, corrected differently. Only {name} is counted; make the missing correction in it.'
  exported: The games are in {path}. On the other computer, add them with voice-host games --import FILE.
  imported: "Games added: {added}; updated: {updated}."
  already: Game {name} is already here, and was not added again.
  unfinished: "{path}: this game is not over, and was not added."
  diverged: The two computers corrected game {name} differently. The one here was kept; make the correction in it.
  none_in: There are no game journals (.jsonl) in {path}. Export the games on the computer that hosted them.
  huge_archive: The archive {path} is too large (the limits are {most} games and 256 MB unpacked). Export the games in parts.
  damaged_archive: The archive {path} is damaged. Export the games again.

rating:
  no_games: There is no finished game. If a period is set, check its dates.
  none_of_tournament: There is no finished game of this tournament here. Check that it is the right schedule, and add the games from the other tables.
  backwards: The period's first day is after its last. Swap the dates.
  without_roles: "Games without roles: {count}, namely {names}. To count one, enter its roles: voice-host correct GAME --deck N, or --roles."
  without_names: "Games without names: {count}, namely {names}. To count one, enter its names: voice-host correct GAME --players FILE."

decks:
  printed: "The cards are in {path}; decks: {numbers}. Print at 100%, on one side. Try the players' phones on the test code of the host's sheet (which --host-sheet adds)."
  not_printed: "The new decks are stored, but their cards were not written. To print those same decks, replace --games with {flags}"
  unknown: There is no deck {number}. See voice-host cards --list.
  damaged: >-
    The deck file {path} is damaged, and has been left as it is. Use another deck, or restore this
    one from an export: voice-host cards --import FILE.
  restored: "Damaged decks restored: {numbers}."
  how_many: From 1 to {most} decks can be printed at once.
  numbers: The free deck numbers run from {first} to {last}. Change --first or --games.
  left_out: >-
    Decks not added: {numbers}. Other decks have those numbers on this computer, so it would
    get their roles wrong. Put those cards aside, and print new ones here.
  own_range: To keep the numbers apart, give the other computer a range of its own, such as --first 1000.
  imported: "Decks added: {count}."
  exported: "Decks saved: {count}, in {path}. It holds the roles, so keep it from the players."
  seen: "{number:>5}  {created}  seen"
  fresh: "{number:>5}  {created}  fresh"
  none: "No decks yet. Print some: voice-host cards --games 10 -o cards.pdf"

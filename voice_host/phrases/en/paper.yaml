# What is printed: cards, the host's sheet, protocols and standings.
decimal_point: "."
csv_separator: ","
date_format: "%Y-%m-%d at %H:%M"
role: {citizen: Citizen, sheriff: Sheriff, mafia: Mafia, don: Don}

card:
  # Stored decks are checked against this text and the role names: never change them.
  code: "{role} · seat {seat} · deck {deck} · "
  title: Mafia cards
  seat: SEAT
  deck: deck {deck}
  scan: Scan with a camera
  hide: Show it to nobody
  how: |-
    Cut on the solid lines. Fold into a Z: back on the dashes, forward on the dots,
    so that the lattice covers the code and the number stays outside.

title:
  protocol: Game protocol
  standings: Standings
  players: Players
  days: Days
  nights: Nights
fact: {game: Game, started: Started, deck: Deck, result: Result, best_move: Best move, games: Games}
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

host_sheet:
  title: The host's commands
  intro: >-
    Begin with the word "assistant": "Assistant, foul three." Answer its questions at once, without
    that word. Whatever takes a seat out is read back first: say "yes" or "no".
  header: [Say, What happens]
  rows:
    - [deck twelve, the assistant learns the roles and invites everyone to scan]
    - [start the game, the opening night]
    - [next / thank you, the next speaker or the next step]
    - [floor to three, the round goes on from that seat]
    - [nominate four, the speaker's nomination]
    - [withdraw four, strikes one entered by mistake]
    - [foul three, "the third takes a speech, the fourth removes"]
    - [cancel foul three, one foul fewer]
    - [remove three, the seat leaves with no last word]
    - [forfeit three, that seat's team loses]
    - [vote, ends the speeches and counts hands]
    - [three votes / nobody / for four three, hands for the candidate]
    - [for all six, hands for all the tied to leave]
    - [night, "the shooting, the Don, the Sheriff"]
    - [killed two / miss, "the night's result, only when asked"]
    - [best move one seven ten, the first victim's three names]
    - [red wins / black wins, if the assistant does not know the roles]
    - [who is playing / who is nominated / how many fouls / how much time, a reminder]
    - [undo, takes back the last command]
    - [pause / resume, stops and starts the clock]
    - [repeat, "the last sentence, or at night all ten numbers"]
    - [call faster / call slower, the beat of the next night's call]
    - [next / new game, "after the end: reveal the roles, go on to the next"]
  keys: >-
    Keys: Esc pauses, Tab opens secret entry, Page Down takes a command with no wake word. Roles and
    checks are never said, only typed: "roles don 7 mafia 1 10 sheriff 6", "sheriff checked 7".

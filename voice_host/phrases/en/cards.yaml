# What is printed on the role cards and the host's sheet.
card:
  # Stored decks are checked against this text and the role names: never change them.
  # Plain ASCII, since a scanner has to guess the encoding.
  code: "{role} - seat {seat} - deck {deck} - "
  title: Mafia cards
  seat: SEAT
  deck: deck {deck}
  scan: Scan with a camera
  hide: Show it to nobody
  how: |-
    Cut on the solid lines. Fold into a Z: back on the dashes, forward on the dots,
    so that the lattice covers the code and the number stays outside.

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
    - [add ten seconds, the speech is longer]
    - [nominate four, the speaker's nomination]
    - [withdraw four, strikes one entered by mistake]
    - [foul three, "the third takes a speech, the fourth removes"]
    - [technical foul three, the second removes]
    - [cancel foul three, one foul fewer]
    - [remove three, the seat leaves with no last word]
    - [forfeit three, that seat's team loses]
    - [vote, ends the speeches and counts hands]
    - [three votes / nobody / for four three, hands for the candidate]
    - [for all six, hands for all the tied to leave]
    - [night, "the shooting, the Don, the Sheriff"]
    - [killed two / miss, "the night's result, only when asked"]
    - [correction killed eight, "replaces the night's result, until the vote"]
    - [best move one seven ten, the first victim's three names]
    - [red wins / black wins, if the assistant does not know the roles]
    - [who is playing / who is nominated / how many fouls / how much time, a reminder]
    - [undo / redo, "takes back the last command, or restores it"]
    - [help, what can be said now]
    - [pause / resume, stops and starts the clock]
    - [repeat, "the last sentence, or at night all ten numbers"]
    - [call faster / call slower, the beat of the next night's call]
    - [next / new game, "after the end: reveal the roles, go on to the next"]
  keys: >-
    Keys: Esc pauses, Tab opens secret entry, Page Down takes a command with no wake word. Roles and
    checks are never said, only typed: "roles don 7 mafia 1 10 sheriff 6", "sheriff checked 7".
  trial:
    title: Try the phones before the game
    code: "TEST - this code reads well - "
    how: >-
      This code holds no role. Have each player point a camera at it: they should see "{code}".
      If there is no text, or it is garbled, that phone needs another scanner app.

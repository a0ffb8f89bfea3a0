# The demo game. scripts/make_recordings.py speaks each line into ../../recordings/en/<name>.ogg.
roles: roles don 3 mafia 5 9 sheriff 8
"yes": Yes.
steps:
  start: {say: "Assistant, start the game."}
  talk: {after: {event: floor, seat: 1}, by: table, say: "Three looks odd to me. I would give him a foul and call it a night."}
  nominate-3: {say: "Assistant, nominate three."}
  next: {say: "Assistant, next."}
  foul-6: {say: "Assistant, foul to player six."}
  nominate-8: {say: "Assistant, nominate number eight."}
  vote: {say: "Assistant, vote."}
  count-7: {after: {event: asks, for: count}, say: Seven votes.}
  night: {after: {event: floor, kind: last_word}, say: "Assistant, night falls."}
  shot-1: {after: {event: asks, for: night_result}, say: Killed player one.}
  best-move: {after: {event: floor, kind: best_move}, say: "Assistant, best move: four, five, nine."}
  floor-4: {after: {event: floor, kind: last_word}, say: "Assistant, floor to player four."}
  nominate-5: {say: "Assistant, nominate five."}
  vote-again: {say: "Assistant, voting."}
  night-again: {after: {event: floor, kind: last_word}, say: "Assistant, night falls."}
  miss: {after: {event: asks, for: night_result}, say: Missed.}
  nominate-9: {after: {event: floor, kind: speech}, say: "Assistant, nominate number nine."}
  last-vote: {say: "Assistant, vote."}
  reveal: {after: {event: over}, say: "Assistant, thank you."}

# What `voice-host practice` asks the host to say after the wake word.
practice: [start the game, foul three, nominate seven, next, warning to ten, floor to two,
           nominate number nine, cancel foul eight, vote, for four three votes, night falls,
           killed one, miss, best move two six ten, remove five, deck twelve, who is nominated,
           undo, pause, resume]

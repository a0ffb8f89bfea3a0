# The demo game. scripts/tools/make_recordings.py speaks each line into ../../recordings/en/<name>.ogg.
roles: roles don 3 mafia 5 9 sheriff 8
"yes": Yes.
steps:
  start: {say: "Assistant, start the game."}
  talk: {after: {event: floor, seat: 1}, by: table, say: "Three looks odd to me. I would give him a foul and call it a night."}
  nominate-3: {say: "Assistant, number three is nominated."}
  next: {say: "Assistant, next."}
  foul-6: {say: "Assistant, player six gets a warning."}
  nominate-8: {say: "Assistant, number eight accepted."}
  vote: {say: "Assistant, we proceed to voting."}
  count-7: {after: {event: asks, for: count}, say: Seven votes.}
  night: {after: {event: floor, kind: last_word}, say: "Assistant, night is falling."}
  shot-1: {after: {event: asks, for: night_result}, say: Player one was killed.}
  best-move: {after: {event: floor, kind: best_move}, say: "Assistant, best move: four, five, nine."}
  floor-4: {after: {event: floor, kind: last_word}, say: "Assistant, player four, you have the floor."}
  nominate-5: {say: "Assistant, player five is nominated."}
  vote-again: {say: "Assistant, time to vote."}
  night-again: {after: {event: floor, kind: last_word}, say: "Assistant, the town goes to sleep."}
  miss: {after: {event: asks, for: night_result}, say: The mafia has missed.}
  nominate-9: {after: {event: floor, kind: speech}, say: "Assistant, number nine is nominated."}
  last-vote: {say: "Assistant, we move on to the vote."}
  reveal: {after: {event: over}, say: "Assistant, thank you."}

# What `voice-host practice` asks the host to say after the wake word.
practice: [start the game, foul three, nominate seven, next, warning to ten, floor to two,
           nominate number nine, cancel foul eight, vote, for four three votes, night falls,
           killed one, miss, best move two six ten, remove five, deck twelve, who is nominated,
           undo, pause, resume]

# The demo game. scripts/make_recordings.py speaks each line into ../../recordings/ru/<name>.ogg.
roles: роли дон 3 мафия 5 9 шериф 8
"yes": Да.
steps:
  start: {say: "Ассистент, начать игру."}
  talk: {after: {event: floor, seat: 1}, by: table, say: "Третий сидит странно, я бы дал ему фол и ушёл в ночь."}
  nominate-3: {say: "Ассистент, принят третий."}
  next: {say: "Ассистент, дальше."}
  foul-6: {say: "Ассистент, замечание шестому."}
  nominate-8: {say: "Ассистент, выставлен номер восемь."}
  vote: {say: "Ассистент, голосование."}
  count-7: {after: {event: asks, for: count}, say: Семь голосов.}
  night: {after: {event: floor, kind: last_word}, say: "Ассистент, наступает ночь."}
  shot-1: {after: {event: asks, for: night_result}, say: Убит первый.}
  best-move: {after: {event: floor, kind: best_move}, say: "Ассистент, лучший ход: четыре, пять, девять."}
  floor-4: {after: {event: floor, kind: last_word}, say: "Ассистент, слово четвёртому."}
  nominate-5: {say: "Ассистент, принят пятый."}
  vote-again: {say: "Ассистент, голосуем."}
  night-again: {after: {event: floor, kind: last_word}, say: "Ассистент, наступает ночь."}
  miss: {after: {event: asks, for: night_result}, say: Промах.}
  nominate-9: {after: {event: floor, kind: speech}, say: "Ассистент, принят номер девять."}
  last-vote: {say: "Ассистент, голосование."}
  reveal: {after: {event: over}, say: "Ассистент, спасибо."}

# What `voice-host practice` asks the host to say after the wake word.
practice: [начать игру, фол третьему, принят седьмой, дальше, замечание десятому, слово второму,
           выставлен номер девять, снять фол восьмому, голосование, за четвёртого три голоса,
           наступает ночь, убит первый, промах, лучший ход два шесть десять, удаление пятого,
           колода двенадцать, кто выставлен, отмена, пауза, продолжаем]

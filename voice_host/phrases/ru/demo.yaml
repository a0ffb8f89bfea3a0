# The demo game. scripts/tools/make_recordings.py speaks each line into ../../recordings/ru/<name>.ogg.
roles: роли дон 3 мафия 5 9 шериф 8
"yes": Да.
steps:
  start: {say: "Ассистент, начинаем игру."}
  talk: {after: {event: floor, seat: 1}, by: table, say: "Третий сидит странно, я бы дал ему фол и ушёл в ночь."}
  nominate-3: {say: "Ассистент, принято, игрок номер три."}
  next: {say: "Ассистент, спасибо, следующий."}
  foul-6: {say: "Ассистент, игрок номер шесть, замечание."}
  nominate-8: {say: "Ассистент, номер восемь принят."}
  vote: {say: "Ассистент, переходим к голосованию."}
  count-7: {after: {event: asks, for: count}, say: Семь голосов.}
  night: {after: {event: floor, kind: last_word}, say: "Ассистент, в городе ночь."}
  shot-1: {after: {event: asks, for: night_result}, say: Убит игрок номер один.}
  best-move: {after: {event: floor, kind: best_move}, say: "Ассистент, лучший ход: четыре, пять, девять."}
  floor-4: {after: {event: floor, kind: last_word}, say: "Ассистент, игрок номер четыре, ваша минута."}
  nominate-5: {say: "Ассистент, пятый выставлен."}
  vote-again: {say: "Ассистент, голосуем."}
  night-again: {after: {event: floor, kind: last_word}, say: "Ассистент, город засыпает."}
  miss: {after: {event: asks, for: night_result}, say: Мафия промахнулась.}
  nominate-9: {after: {event: floor, kind: speech}, say: "Ассистент, выставлен игрок номер девять."}
  last-vote: {say: "Ассистент, объявляется голосование."}
  reveal: {after: {event: over}, say: "Ассистент, спасибо."}

# What `voice-host practice` asks the host to say after the wake word.
practice: [начать игру, фол третьему, принят седьмой, дальше, замечание десятому, слово второму,
           выставлен номер девять, снять фол восьмому, голосование, за четвёртого три голоса,
           наступает ночь, убит первый, промах, лучший ход два шесть десять, удаление пятого,
           колода двенадцать, кто выставлен, отмена, пауза, продолжаем]

version: 1
shot: Нас покинул {seat}.
turn:
  speech: Слово {to_seat}.

# How a command is written back to the host.
# A command as the host would say it; its numbers follow.
say:
  deck: колода
  start: начать игру
  next: дальше
  floor: слово
  nominate: принят
  withdraw: снять кандидатуру
  foul: фол
  unfoul: снять фол
  remove: удаление
  forfeit: ппк
  vote: голосование
  count: "голосов:"
  lift: за подъём
  night: ночь
  shot: убит
  miss: промах
  best_move: лучший ход
  winner: победа
  bonus: доп
  new_game: новая игра
  undo: отмена
  pause: пауза
  resume: продолжаем
  repeat: повтори
  status: справка
  beat: темп
  "yes": да
  "no": нет
  seat: номер
  add_time: добавь секунд
  technical_foul: технический фол
  cancel_technical_foul: снять технический фол
  reinstate: вернуть в игру
  voters: кто голосовал
  correct_shot: поправка
  redo: вернуть отменённое
  help: помощь
  rules: объясни правила
  stop: стоп
  new_host: новый ведущий
  pair: пульт
  roles: роли
  don_check: дон проверил
  sheriff_check: шериф проверил
  correct_count: поправка
  correct_nominee: поправка
# Where the numbers cannot simply follow. A key names the command, and its arguments or their values.
say_with:
  next-seat: спасибо, игрок {seat}
  nominate-seat-by: игрок {by} выставил {seat}
  count-count: "голосов: {count}"
  count-count-seat: "за {seat}: {count}"
  voters-seat-seats: за игрока {seat} голосовали номера {seats}
  add_time-seconds: добавь {seconds} сек.
  correct_shot: "поправка: промах"
  correct_shot-seat: "поправка: убит {seat}"
  winner-red: победа мирных
  winner-black: победа мафии
  winner-draw: ничья
  beat-faster: темп быстрее
  beat-slower: темп медленнее
  status-alive: кто в игре
  status-nominees: кто выставлен
  status-fouls: сколько фолов
  status-fouls-seat: сколько фолов у {seat}
  status-time: сколько времени
  status-votes: кто за кого голосовал
  don_check-seat-night: дон проверил {seat} в ночь {night}
  sheriff_check-seat-night: шериф проверил {seat} в ночь {night}
  correct_count-count: "поправка: за подъём {count}"
  correct_count-count-seat: "поправка: за {seat} — {count}"
  correct_nominee-seat-instead_of: "поправка: {seat} вместо {instead_of}"

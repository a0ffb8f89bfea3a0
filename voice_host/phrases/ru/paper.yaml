# What is printed: cards, the host's sheet, protocols and standings.
decimal_point: ","
csv_separator: ";"
date: "{day:02}.{month:02}.{year}"
moment: "{date} в {time}"
workbook_date: dd.mm.yyyy
role: {citizen: Мирный, sheriff: Шериф, mafia: Мафия, don: Дон}

title:
  protocol: Протокол игры
  standings: Итоговая таблица
  players: Игроки
  days: Дни
  nights: Ночи
  rating: Рейтинг игроков
  by_role: По ролям
  results: Результаты
  remarks: Отметки
  tournament: Таблица турнира
  schedule: Расписание турнира
  by_round: По турам
  by_player: По игрокам
fact:
  game: Игра
  started: Начало
  ended: Конец
  deck: Колода
  result: Итог
  best_move: Лучший ход
  club: Клуб
  table: Стол
  judge: Судья
  period: Период
  games: Игр
  red_wins: Побед мирных
  black_wins: Побед мафии
  draws: Ничьих
  min_games: Минимум игр
  tournament: Турнир
  round: Тур
  players: Игроков
  tables: Столов
  rounds: Туров
  games_each: Игр у каждого
  meetings: Встреч у пары
  seed: Жребий
winner: {red: Победа мирных, black: Победа мафии, draw: Ничья, none: Игра не окончена}
column:
  seat: №
  name: Игрок
  role: Роль
  fouls: Фолы
  left: Выбыл
  win: Победа
  best_move: Лучший ход
  penalty: Штраф
  bonus: Доп.
  points: Итого
  day: День
  nominated: Выставлены
  votes: Голоса
  outcome: Итог
  night: Ночь
  shot: Убит
  don: Проверка дона
  sheriff: Проверка шерифа
  place: Место
  games: Игр
  wins: Побед
  extra: Доп. и штрафы
  score: Баллы
  average: Средний балл
  win_share: "% побед"
  role_games: "{role}: игр"
  role_wins: "{role}: побед"
  without_roles: Игр без ролей
  date: Дата
  time: Начало
  game: Игра
  table: Стол
  judge: Судья
  result: Итог игры
  seat_number: Место за столом
  won: Победа
  technical_fouls: Тех. фолы
  for_win: За победу
  for_wins: За победы
  penalties: Штрафы
  compensation: Компенсация
  compensated: Комп.
  leading_wins: Побед доном, шерифом
  killed_first: Убит первым
seat: №{seat}
left:
  shot: убит, ночь {number}
  voted: заголосован, день {number}
  removed: удалён
  forfeit: ППК
day:
  nomination: "№{seat}\_(от\_№{by})"
  hands: "№{seat}\_—\_{hands}"
  revote: "повторно: {counts}"
  voters: "за №{seat} голосовали: {voters}"
  lift: "за подъём: {hands}"
  unopposed: единственная кандидатура
  voted: уходит {seats}
  lifted: уходят {seats}
  removed: "удаление: {seats}"
  cancelled: голосование отменено
  nobody: никто не ушёл
miss: промах
check:
  red: "{seat} — красный"
  black: "{seat} — чёрный"
  sheriff: "{seat} — шериф"
  not_sheriff: "{seat} — не шериф"
best_move: "№{seat} назвал {seats}"
notes: "Замечания:"
signature: "Судья: {line}\_\_\_Подпись: {line}\_\_\_Дата: ____________"
remark:
  technical_fouls: "Технические фолы: {counts}."
  handed_over: "Замена по ходу игры: на месте №{seat} начинал игрок {name}."
  deck: "День {day}: колода указана или исправлена после начала игры."
  roles: "День {day}: роли внесены или исправлены после начала игры."
  unfoul: "День {day}: с игрока №{seat} снят фол."
  cancel_technical_foul: "День {day}: с игрока №{seat} снят технический фол."
  reinstate: "День {day}: удаление игрока №{seat} отменено."
  correct_shot: "День {day}: итог ночи исправлен — убит №{seat}."
  correct_miss: "День {day}: итог ночи исправлен — промах."
  award:
    in_a_draw: "Игрок №{seat}: при ничьей доп. балл не засчитывается."
    displaces: "Игрок №{seat}: засчитан доп. балл, а не лучший ход — берётся большее из двух."
    displaced: "Игрок №{seat}: засчитан лучший ход, а не доп. балл — берётся большее из двух."
    winner: "Игрок №{seat}: доп. балл выше предела для победителя (0,7)."
    loser: "Игрок №{seat}: доп. балл выше предела для проигравшего (0,4)."
    players: Доп. баллы получили больше пяти игроков.
    sum: Доп. баллов в игре больше 1,2.
  later:
    roles: Роли внесены или исправлены после игры.
    names: Имена внесены или исправлены после игры.
    place: Тур или стол исправлен после игры.
    checks: Проверки внесены или исправлены после игры.
    bonus: Дополнительные баллы изменены после игры.
  correct_count: "День {day}: исправлено число голосов за №{seat}."
  correct_lift: "День {day}: исправлено число голосов за подъём."
  correct_nominee: "День {day}: кандидатура исправлена на №{seat}."
  withdraw: "День {day}: кандидатура №{seat} снята во время голосования."

rating:
  too_few: "Вне зачёта (нужно игр: {count})"
  by_points: Места — по сумме баллов, при равенстве — по среднему баллу, затем по числу побед.
  by_average: Места — по среднему баллу, при равенстве — по сумме баллов, затем по числу побед.
  by_role: "В столбцах ролей: побед / игр."
  without_roles: "Не учтено игр, в которых неизвестны роли: {count}."
  without_names: "Не учтено игр без имён: {count}."
  starred: "* Участники игр без ролей: {names}."
  unknown_role: неизвестна
  fsm_by_points: Места — по сумме баллов. При равенстве — по сумме лучших ходов, доп. баллов и штрафов, затем по победам, победам доном или шерифом и по тому, сколько раз игрок убит первым.
  fsm_by_average: Места — по среднему баллу. При равенстве — по сумме лучших ходов, доп. баллов и штрафов, затем по победам, победам доном или шерифом и по тому, сколько раз игрок убит первым.
  parts: Баллы = за победы + лучший ход + доп. + штрафы + компенсация (комп.) за убийство в первую ночь. Компенсация зависит от числа игр и меняется до конца турнира.
  missing: "Ещё нет игр турнира {number}: {games}."
  round_at: "стол\_{table}\_—\_тур\_{rounds}"
  rounds_at: "стол\_{table}\_—\_туры\_{rounds}"
  replayed: "Игра {game} не учтена: этот тур за этим столом сыгран заново."
  nameless_seat: "В игре {game} есть место без имени, его баллы никому не начислены."
  other_scoring: "Эти игры посчитаны не по ФСМ 2024, в отличие от остальных: {games}."

schedule:
  round: Тур {round}
  game: Тур {round}, стол {table}
  table_and_seat: В строке игрока — стол/место. Прочерк — отдых.
  seat: В строке игрока — место за столом. Прочерк — отдых.
  edit_the_games: Этот лист — для чтения. Программа берёт рассадку с листа «По турам».

post:
  game: Игра {name}
  player: Игрок {seat}
  no_roles: Роли неизвестны, баллы не посчитаны.
  fouls: "фолов: {count}"
  wins: побед {wins} из {games}
  leading_wins: "доном и шерифом: {count}"
  killed_first: "убит первым: {count}"
  points: всего {points}
  average: в среднем {points}
  for_wins: за победы {points}
  best_move: лучший ход {points}
  bonus: доп. {points}
  penalty: штраф {points}
  compensation: компенсация {points}
  day: "День {number}: {what}"
  night: "Ночь {number}: {what}"
  shot: убит №{seat}
  miss: промах
  don: "дон: {check}"
  sheriff: "шериф: {check}"

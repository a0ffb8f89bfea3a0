# What the terminal, the table page and the remote show.
day: День {number}
night: Ночь {number}
opening_night: Первая ночь
before: Перед игрой
after: После игры
deck: Колода {deck}
paused: Пауза
nominees: Выставлены
votes: Голоса
vote_cancelled: Голосования не будет
revote: Переголосование
lift: подъём
best_move: "Лучший ход: {seats}"
sitting_out: "Пропускают: {names}"
technical_mark: Т
hands: {one: "{count} голос", few: "{count} голоса", many: "{count} голосов", other: "{count} голоса"}
player: Игрок {seat}
host: Ведущий
table: За столом
assistant: Ассистент
stage:
  setup: Игра скоро начнётся
  arrangement: Договорка мафии
  sheriff_signal: Знак шерифа
  seating: Свободная посадка
  speeches_over: Все высказались
  count: Голосование
  tie_speeches_over: Переголосование
  lift: Поднимаем всех?
  evening: День окончен
  call: Стрельба
  don: Проверка дона
  sheriff: Проверка шерифа
  dawn: Шериф засыпает
  night_result: Итог ночи?
  night_best_move: Лучший ход
  winner_due: Кто победил?
turn: {speech: Речь, silent: Без слова, tie: Оправдание, last_word: Последнее слово,
       best_move: Лучший ход}
out: {shot: убит, voted: заголосован, removed: удалён}
winner: {red: Победа мирных, black: Победа мафии, draw: Ничья}
role: {citizen: Мирный, sheriff: Шериф, mafia: Мафия, don: Дон}
next_step: {start: Начать игру, next: Дальше, vote: Голосование, night: Ночь, resume: Продолжить,
            reveal: Раскрыть роли, new_game: Новая игра}

page:
  table_title: Мафия
  remote_title: Пульт ведущего
  offline: Нет связи. Подключаюсь…
  unpaired: Пульт не подключён. Наберите на ноутбуке «пульт» и отсканируйте новый код.
  may_sleep: Отключите автоблокировку телефона на время игры. Иначе он уснёт посреди речи.
  taken: Принято
  kept: "Записано: {result}"
  not_taken: Не принято
  not_sent: Нет связи, ничего не отправлено
  stale: "Не принято: игра уже ушла вперёд"
  too_soon: "Не принято: кнопки только что сменились"
  night_is_over: Ночь закончилась. Проверку или итог ночи можно внести через «Исправить».
  no_roles: Роли не введены
  without_roles: без ролей
  finding_out: Ответа нет. Выясняю, принято ли…
  unknown: Неизвестно, принято ли. Посмотрите записи игры.
  more: Ещё
  rare: Другое…
  correct: Исправить
  corrections: Исправить ошибку
  log: Записи игры
  can_be_corrected: исправить
  rewind: Отменить вместе со всем, что было после
  undo_entry: Удалить эту запись
  count_again: Ввести голоса заново
  has_unfinished: Есть неоконченная игра
  undo_this: Отменить «{entry}»?
  unfinished: Вернуться к неоконченной игре
  close: Закрыть
  back: Назад
  done: Готово
  done_with: Готово · {count}
  talk: Говорить
  listening: Слушаю…
  peek: Роли
  hold: держать
  has_finished: игрок {seat} закончил
  by: от игрока {seat}
  other_author: Выставил другой игрок…
  who_nominated: Кто выставил игрока {seat}?
  foul_at_night: Фол или удаление…
  change_seats: Поменять местами…
  pick_new_seat: С кем меняется игрок {seat}?
  seat_instead: "Посадить сюда: {name}"
  by_name: Кто?
  seconds: +{seconds} с
  extra: "Доп. баллы: {points}"
  total: "всего: {points}"
  no_extra: Сбросить доп. баллы
  who_is: {don: "Кто дон?", mafia: "Кто мафия?", sheriff: "Кто шериф?"}
  picks_are_hidden: Выбранные роли скрыты.
  check_roles: Проверьте роли. Ошиблись — нажмите номер ещё раз.
  roles_picked: Дон {don} · мафия {mafia} · шериф {sheriff}
  is_that_right: Всё верно?
  pick_seat: Нажмите номер
  pick_for: "{action}: нажмите номер"
  pick_suspects: Отметьте до трёх игроков
  pick_victim: Кого убили?
  pick_right_victim: Кого убили на самом деле?
  pick_voters: Отметьте, кто голосует за игрока {seat}
  pick_counted_voters: "Кто голосовал за игрока {seat}? Голосов: {count}"
  pick_for_points: "Доп. баллы: нажмите номер"
  held_result: Итог ночи
  result_is_kept: Итог ночи записан
  result_taken_back: Итог ночи отменён
  replace_result: Заменить {old} на {fresh}?
  a_miss: промах
  hands_for: Сколько голосов за игрока {seat}?
  hands_for_all: Сколько голосов за подъём?
  checked:
    don_check: Дон проверил игрока {seat}
    sheriff_check: Шериф проверил игрока {seat}
  answer: {sheriff: шериф, not_sheriff: не шериф, black: чёрный, red: красный, unknown: "записано, но роли не введены"}
  status:
    alive: Кто в игре
    nominees: Кто выставлен
    fouls: Сколько фолов
    time: Сколько времени
    votes: Кто за кого голосовал
  # A command's button.
  do:
    deck: Колода
    roles: Ввести роли
    start: Начать игру
    next: Дальше
    floor: Дать слово
    nominate: Выставить
    withdraw: Снять кандидатуру
    add_time: Добавить время
    best_move: Лучший ход
    foul: Фол
    technical_foul: Технический фол
    remove: Удалить
    forfeit: ППК
    vote: Голосование
    count: Голоса
    voters: Кто голосовал
    lift: Подъём
    night: Ночь
    don_check: Проверка дона
    sheriff_check: Проверка шерифа
    shot: Убит
    miss: Промах
    winner: Объявить итог
    bonus: Доп. баллы
    new_game: Новая игра
    unfoul: Снять фол
    cancel_technical_foul: Снять техфол
    reinstate: Вернуть в игру
    correct_shot: Изменить итог ночи
    undo: Отменить
    redo: Вернуть отменённое
    pause: Пауза
    resume: Продолжить
    repeat: Повторить
    status: Напомнить вслух
    help: Подсказка вслух
    rules: Объяснить правила
    "yes": Да
    "no": Нет
    seat: Номер
    correct_count: Исправить голоса
    correct_nominee: Заменить кандидата
    new_host: Новый ведущий
  # What is asked before a command, where its button's words would not do.
  ask:
    foul: Четвёртый фол игроку {seat}?
    technical_foul: Второй техфол игроку {seat}?
    remove: Удалить игрока {seat}?
    forfeit: ППК игроку {seat}?
    vote: Перейти к голосованию?
    night: Перейти к ночи?
  caution:
    wakes_the_town: Ночь прервётся, и город сразу проснётся. Игра вернётся к моменту «{moment}».
    skips_speeches: Эта речь прервётся, а оставшиеся будут пропущены.
    takes_a_seat: Игрок будет удалён из игры.
    ends_the_game: Игра на этом закончится.
    closes_the_game: Эта игра будет закрыта. Доп. баллы поставлены?
    abandons_the_game: Эта игра останется недоигранной.
    changes_the_victim: Итог ночи будет заменён, день пойдёт дальше.
    replaces_roles: Введённые раньше роли будут заменены.
    replaces_deck: Роли из загруженной колоды будут заменены.
    loses_turns: Всё, что прошло с тех пор по таймеру, пропадёт. Игра вернётся к моменту «{moment}».
    loses_entries: Пропадут и записи после этой ({count}). Игра вернётся к моменту «{moment}».
    returns_to_a_turn: Игра вернётся туда, где была перед отменой.
    has_no_roles: Роли не розданы и не введены. Без них ассистент не ответит на проверки, не назовёт победителя и не посчитает баллы.
    closes_without_roles: Роли этой игры не введены, и она не попадёт в рейтинг. Внести их можно и позже, в «Итогах».
    changes_a_count: Голосование пойдёт дальше с новым числом. Фолы останутся.
    counts_again: Голоса с этого места будут считаться заново.
    forgets_the_voice: Голос ведущего будет забыт. Ассистент запомнит того, кто даст следующие команды.
  deal: Раздать роли
  after_the_start: после старта
  double_tap: "Двойное нажатие: второе не принято"
  still_sending: Жду ответа на прошлое нажатие
  too_many_picked: Больше нельзя. Сначала снимите одну отметку
  roles_are_out: Роли уже розданы
  replace_check: Заменить проверку
  check_is_entered: {don_check: "Проверка дона уже записана. Что значит это нажатие?", sheriff_check: "Проверка шерифа уже записана. Что значит это нажатие?"}
  right_count: Выберите верное число.
  count_of: За игрока {seat}
  pick_wrong_nominee: Кто выставлен по ошибке?
  pick_right_nominee: Кто выставлен вместо игрока {seat}?
  dealing: Идёт раздача ролей

# An entry of the game's log. After a dash: its wording when it names a seat, or an author.
log:
  deck: Колода {number}
  start: Начало игры
  next: Дальше
  next-seat: Игрок {seat} закончил
  floor: Слово игроку {seat}
  nominate: Выставлен игрок {seat}
  nominate-by: Игрок {by} выставил {seat}
  withdraw: Снята кандидатура {seat}
  add_time: Добавлено {seconds} с
  best_move: "Лучший ход: {seats}"
  foul: Фол игроку {seat}
  technical_foul: Техфол игроку {seat}
  remove: Удалён игрок {seat}
  forfeit: ППК игрока {seat}
  vote: Голосование
  count: За игрока {seat} — {hands}
  voters: "За игрока {seat} голосовали: {seats}"
  lift: За подъём — {hands}
  night: Ночь
  shot: Убит игрок {seat}
  miss: Промах
  winner: Итог игры
  bonus: Игроку {seat} {points}
  unfoul: Снят фол игроку {seat}
  cancel_technical_foul: Снят техфол игроку {seat}
  reinstate: Возвращён игрок {seat}
  correct_shot: "Поправка: промах"
  correct_shot-seat: "Поправка: убит игрок {seat}"
  correct_count: "Поправка: за подъём — {hands}"
  correct_count-seat: "Поправка: за игрока {seat} — {hands}"
  correct_nominee: "Поправка: выставлен {seat} вместо {instead_of}"
many_sitting_out: "Пропускают: {names} и ещё {count}"

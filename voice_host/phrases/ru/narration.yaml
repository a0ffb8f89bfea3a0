# What the assistant says. No line may hold the wake word. A line is about one number at most,
# which it names in one of the forms below.
lines:
  welcome: Можно начинать.
  unfinished_game: Есть неоконченная игра. Чтобы вернуться к ней, скажите «продолжаем».
  new_game: Новая игра.
  deck: Колода
  number: "{number}."
  call: "{number}."
  seat: "{seat}."
  scan_your_cards: Игроки, отсканируйте свои карточки.
  deck_was_played: Внимание, эта колода уже сыграна!

  game_begins: Игра началась. Город засыпает.
  night_falls: Наступает ночь. Город засыпает.
  morning: Утро. Город просыпается.
  shot: Убит {seat}.
  miss: Промах.
  step:
    arrangement: Просыпается мафия. Дон, покажите себя. Можно договариваться.
    sheriff_signal: Мафия засыпает. Шериф, не открывая глаз, поднимите руку.
    sheriff_looks: Мафия засыпает. Шериф просыпается и осматривает стол.
    seating: Шериф спит. Свободная посадка.
    call: Мафия стреляет.
    don: Просыпается дон и ищет шерифа.
    sheriff: Дон засыпает. Просыпается шериф.
    dawn: Шериф засыпает.
    night_result: Ведущий, каков итог ночи?
    speeches_over: Все высказались.
    count: Кто за {of_seat}?
    tie_speeches_over: Можно голосовать.
    lift: Кто за то, чтобы все они покинули стол?
    evening: День окончен.
    winner_due: Ведущий, назовите победителя.
  turn:
    speech: Говорит {seat}.
    short: Говорит {seat}, коротко.
    silent: "{seat} молчит, но может выставить."
    tie: Слово {to_seat}.
    last_word: "{seat}, последнее слово."
    best_move: "{seat}, ваш лучший ход."
  ten_seconds: Десять секунд.

  nominate: Принят {seat}.
  withdraw: Кандидатура {of_seat} снята.
  best_move_taken: Лучший ход принят.
  foul_1: Фол {to_seat}.
  foul_2: Второй фол {to_seat}.
  foul_3: Третий фол {to_seat}.
  foul_4: Четвёртый фол {to_seat}.
  unfoul: Фол {to_seat} снят.
  removed: "{seat} удалён."
  forfeit: Из-за {of_seat} его команде засчитано поражение.
  bonus: Баллы {to_seat} записаны.

  vote: "Голосование. Кандидаты:"
  revote: "Голосуем снова. Кандидаты:"
  hands: "{votes}."
  the_rest_for: "За {of_seat}:"
  tie: "Поровну набрали:"
  leaves: Уходит {seat}.
  nobody_leaves: Никто не уходит.
  no_vote_today: Сегодня голосования не будет.
  no_vote_tomorrow: Завтра голосования не будет.

  winner:
    red: Игра окончена. Победа мирных!
    black: Игра окончена. Победа мафии!
    draw: Игра окончена. Ничья.
  role:
    don: Дон — {seat}.
    mafia: "Мафия:"
    sheriff: Шериф — {seat}.

  which_seat: Какой номер?
  say_again: Повторите, пожалуйста.
  not_confirmed: Оставляем как было.
  nothing_to_repeat: Повторять нечего.
  confirm:
    ask: Верно?
    shot: Убит {seat}.
    remove: Удаляем {of_seat}.
    foul: Четвёртый фол {to_seat}, это удаление.
    forfeit: Поражение команде {of_seat}.
    red: Победа мирных.
    black: Победа мафии.
    draw: Промах, и это ничья.
    deck: уже сыграна. Всё равно взять?
    new_game: Начать новую игру?

  paused: Пауза.
  resumed: Продолжаем.
  beat_faster: Буду считать быстрее.
  beat_slower: Буду считать медленнее.
  back: "{seat} снова в игре."
  undone:
    deck: Колода отменена.
    start: Старт отменён.
    next: Шаг назад.
    floor: Передача слова отменена.
    nominate: Выставление отменено.
    withdraw: Кандидатура возвращена.
    foul: Фол отменён.
    unfoul: Фол возвращён.
    remove: Удаление отменено.
    forfeit: Поражение отменено.
    vote: Возвращаемся к речам.
    count: Считаем заново.
    lift: Считаем заново.
    night: Ночь отменена.
    shot: Убийство отменено.
    miss: Промах отменён.
    best_move: Лучший ход отменён.
    winner: Победа отменена.
    bonus: Баллы отменены.

  status:
    alive: "В игре:"
    nominee: Выставлен {seat}.
    nominees: "Выставлены:"
    nobody: Никто не выставлен.
    fouls_1: У {of_seat} один фол.
    fouls_2: У {of_seat} два фола.
    fouls_3: У {of_seat} три фола.
    no_fouls: Замечаний нет.
    time: Остаётся
    no_timer: Время сейчас не идёт.
  minutes: "{minutes}."
  seconds: "{seconds}."
  restored: Игра восстановлена.
  day: День
  night: Ночь
  has_the_floor: Слово у {of_seat}.
  say_resume: Игра на паузе.

  microphone_lost: Пропал микрофон. Пауза.
  microphone_back: Микрофон снова работает.
  speaker_lost: Пропал звук. Пауза.
  speaker_back: Звук снова работает.
  woke_up: Компьютер спал. Пауза.
  falling_behind: Не успеваю слушать. Повторите команду.
  disk_trouble: Игра не сохраняется. Проверьте место на диске.
  sample: Наступает ночь. Город засыпает. Мафия стреляет.

  refused:
    not_started: Игра ещё не началась.
    already_started: Игра уже идёт.
    game_is_over: Игра окончена.
    game_is_on: Игра не окончена. Чтобы прервать её, сначала поставьте паузу.
    winner_is_due: Сначала назовите победителя.
    unknown_deck: Такой колоды нет. Проверьте номер на карточке.
    seat_is_out: "{seat} уже выбыл."
    seat_is_missing: Нужен номер игрока.
    incomplete: Команда неполная.
    nothing_was_asked: Вопроса не было.
    answer_is_due: Сначала ответьте на вопрос.
    no_floor_now: Сейчас слово дать нельзя.
    no_nomination_now: Сейчас выставлять нельзя.
    already_nominated: "{seat} уже выставлен."
    one_nomination_each: Этот игрок уже выставлял.
    no_withdrawal_now: Снять кандидатуру можно только до голосования.
    not_nominated: "{seat} не выставлен."
    no_best_move_now: Сейчас лучшего хода нет.
    best_move_seats: Назовите разных игроков, не больше трёх.
    no_vote_now: Сейчас начать голосование нельзя.
    vote_cancelled: Голосование отменено из-за удаления.
    no_nominees: Никто не выставлен.
    no_count_now: Сейчас голоса не считаем.
    other_candidate: Сейчас голосуем за {of_seat}.
    too_many_hands: Слишком много. Максимум — {votes}.
    no_lift_now: Вопрос о подъёме не стоит.
    vote_is_due: Сначала голосование.
    already_night: Ночь уже идёт.
    night_is_not_shortened: Ночь сокращать нельзя.
    result_too_early: Рано. Итог ночи — после шерифа.
    no_shot_now: Сейчас не стреляют.
    no_fouls: У {of_seat} нет замечаний.
    roles_unknown: Роли неизвестны. Назовите победителя.
    no_roles_to_reveal: Роли неизвестны. Можно начать новую игру.
    too_late_for_roles: Роли вводят до первого дня.
    one_role_each: У каждого игрока только одна роль.
    no_check_now: Сейчас проверок нет.
    bonus_after_the_end: Баллы дают после игры.
    bonus_too_large: Слишком много баллов. Максимум — десять.
    nothing_to_undo: Отменять нечего.
    not_paused: Паузы нет.
    beat_between_nights: Темп можно менять только днём.
    beat_at_its_limit: Это предельный темп.

seat_forms:
  seat: [первый, второй, третий, четвёртый, пятый, шестой, седьмой, восьмой, девятый, десятый]
  to_seat: [первому, второму, третьему, четвёртому, пятому, шестому, седьмому, восьмому,
            девятому, десятому]
  of_seat: [первого, второго, третьего, четвёртого, пятого, шестого, седьмого, восьмого,
            девятого, десятого]

numbers: {0: ноль, 1: один, 2: два, 3: три, 4: четыре, 5: пять, 6: шесть, 7: семь, 8: восемь,
          9: девять, 10: десять, 11: одиннадцать, 12: двенадцать, 13: тринадцать,
          14: четырнадцать, 15: пятнадцать, 16: шестнадцать, 17: семнадцать, 18: восемнадцать,
          19: девятнадцать, 20: двадцать, 30: тридцать, 40: сорок, 50: пятьдесят,
          60: шестьдесят, 70: семьдесят, 80: восемьдесят, 90: девяносто, 100: сто, 200: двести,
          300: триста, 400: четыреста, 500: пятьсот, 600: шестьсот, 700: семьсот,
          800: восемьсот, 900: девятьсот}

# A figure replaces a number's last word; `one` stands for exactly one; `other` follows the rest.
counted:
  votes: {1: один голос, 2: два голоса, 3: три голоса, 4: четыре голоса, other: голосов}
  seconds: {1: одна секунда, 2: две секунды, 3: три секунды, 4: четыре секунды, other: секунд}
  minutes: {1: одна минута, 2: две минуты, 3: три минуты, 4: четыре минуты, other: минут}

# eSpeak ignores stress marks. These spellings stop it from stressing the wrong syllable alone.
respell: {уже: у-же, голоса: голос-а, сорок: сор-ок}

# What the assistant says. No line may hold the wake word. A line is about one number at most,
# which it names in one of the forms at the end of this file.
lines:
  welcome: Можно начинать.
  unfinished_game: Есть неоконченная игра. Чтобы вернуться к ней, скажите «продолжаем».
  new_game: Новая игра.
  deck: Колода
  number: "{number}."
  call: "{number}."
  seat: "{seat}."
  player: "{player}:"
  scan_your_cards: Игроки, отсканируйте свои карточки.
  deck_was_played: Внимание, эту колоду уже раздавали!
  roles_replaced: Прежние роли заменены.

  game_begins: Игра начинается. В городе ночь.
  night_falls: Наступает ночь. Город засыпает.
  morning: В городе утро. Все просыпаются.
  shot: Этой ночью убит {player}.
  miss: Мафия промахнулась.
  step:
    arrangement: Просыпается мафия. Дон, обозначьте себя. Можно договариваться.
    sheriff_signal: Мафия засыпает. Шериф, не открывая глаз, поднимите руку.
    sheriff_looks: Мафия засыпает. Шериф просыпается и осматривает город.
    seating: Шериф засыпает. Свободная посадка.
    call: Мафия выходит на охоту.
    don: Мафия удаляется. Просыпается дон и ищет шерифа.
    sheriff: Дон засыпает. Просыпается шериф и ищет мафию.
    dawn: Шериф засыпает.
    night_result: Ведущий, каков итог ночи?
    speeches_over: Все высказались.
    count: Кто за то, чтобы {player} покинул стол?
    tie_speeches_over: Можно голосовать.
    lift: Кто за то, чтобы все эти игроки покинули стол?
    evening: День окончен.
    winner_due: Ведущий, назовите победителя.
  turn:
    minute: "{player}, ваша минута."
    speech: "{player}, вам слово."
    short: "{player}, у вас три фола, речь короткая."
    silent: "{player}, вы без слова, но можете выставить."
    tie: "{player}, ваша оправдательная речь."
    last_word: "{player}, ваше последнее слово."
    best_move: "{player}, ваш лучший ход."
    night_best_move: Просыпается только {player}. Вы убиты. Ваш лучший ход.
  ten_seconds: Десять секунд.
  time_is_up: Время вышло.
  time_added: Добавляю время.

  nominate: Принят {numbered}.
  nominated_by: Выставил {player}.
  withdraw: Кандидатура {of_player} снята.
  best_move_taken: Лучший ход принят.
  foul_1: "{player}, фол."
  foul_2: "{player}, второй фол."
  foul_3: Третий фол {to_seat}.
  foul_4: Четвёртый фол {to_seat}.
  technical_foul: Технический фол {to_seat}.
  unfoul: Фол {to_seat} снят.
  technical_foul_cancelled: Технический фол {to_seat} снят.
  removed: "{player} удалён."
  reinstated: Удаление {of_player} отменено.
  forfeit: Из-за {of_player} его команде засчитано поражение.
  # What is said over a player's speech, unless the host prefers words or a tone.
  short:
    nominate: Принят {seat}.
    foul_1: "{to_seat}:"
    foul_2: "{to_seat}:"
    foul_3: "{to_seat}:"
    foul_count: "{seat} фол."  # It follows each of the three.
    ten_seconds: Десять.
  bonus: "Баллы {to_player}:"
  plus: плюс
  minus: минус
  figure: "{figure}"
  point: запятая
  zero_point: ноль

  vote: "Голосуем. Кандидатуры:"
  revote: "Переголосование. Кандидатуры:"
  thanks: Спасибо.
  how_many: Сколько голосов?
  hands: "{votes}."
  the_rest_for: "За {of_seat}:"
  tie: "Голоса разделились. Поровну набрали:"
  leaves: "{player} покидает стол."
  nobody_leaves: Все остаются за столом.
  lone_nominee: Выставлен только {seat}, а в первый день единственный кандидат не уходит.
  count_afresh: "Считаем заново. Кандидатуры:"
  no_vote_today: Сегодня голосования не будет.
  no_vote_tomorrow: Завтра голосования не будет.
  vote_is_back: Голосование состоится.

  winner:
    red: Игра окончена. Победа мирных!
    black: Игра окончена. Победа мафии!
    draw: Игра окончена. Ничья.
  draw: Ничья.
  role:
    don: Дон — {seat}.
    mafia: "Мафия:"
    sheriff: Шериф — {seat}.

  which_seat: Какой номер?
  say_again: Повторите, пожалуйста.
  rest_is_dropped: Остальное не принято.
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
    deck: уже раздавалась. Всё равно взять?
    replace_roles: В этой игре роли уже известны. Заменить их?
    undo: Пропадёт всё, что было после последней команды. Всё равно отменить?
    new_game: Начать новую игру?
    new_host: Сменить ведущего?

  paused: Пауза.
  resumed: Продолжаем.
  beat_faster: Буду считать быстрее.
  beat_slower: Буду считать медленнее.
  correction: Поправка.
  back: "{player} снова в игре."
  out_again: "{player} снова вне игры."
  redone: Возвращаю отменённое.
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
    winner: Итог игры отменён.
    bonus: Баллы отменены.
    add_time: Добавленное время снято.
    technical_foul: Технический фол отменён.
    cancel_technical_foul: Технический фол возвращён.
    reinstate: Удаление снова в силе.
    voters: Голоса отменены.
    correct_shot: Поправка отменена.
    correct_count: Поправка отменена.
    correct_nominee: Поправка отменена.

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
    fouls_4: У {of_seat} четыре фола.
    technical_foul: У {of_seat} технический фол.
    no_votes: Ещё не голосовали.
  help:
    setup: >-
      Назовите номер колоды, например «колода два», затем скажите «начать игру». Для новичков есть
      «объясни правила».
    opening_night: Ночь идёт сама. Можно сказать «дальше» или «пауза».
    turn: >-
      Можно сказать «принят» или «фол» с номером игрока, «спасибо», «голосование», «пауза» или
      «отмена».
    best_move: Скажите «лучший ход» и до трёх номеров, или «дальше».
    last_word: Можно сказать «спасибо», «фол» с номером игрока или «отмена».
    tie: Можно сказать «спасибо», «голосование», «фол» с номером игрока или «отмена».
    vote_is_due: Скажите «голосование». Ошибку исправит «отмена».
    night_is_due: Скажите «наступает ночь». Ошибку исправит «отмена».
    count: Назовите число голосов. Чтобы поднять руки заново, скажите «повтори».
    night: Ночь идёт сама. Можно сказать «пауза» или «повтори».
    night_result: Скажите «убит» и номер игрока, или «промах».
    paused: Скажите «продолжаем». Чтобы прервать игру, скажите «новая игра».
    winner_due: Скажите «победа мирных», «победа мафии» или «ничья».
    over: Скажите «дальше», чтобы открыть роли, «доп» с номером и баллами, или «новая игра».
  rules:
    teams: Семеро из вас мирные, среди них шериф. Трое — мафия во главе с доном. Роли держите в тайне.
    goal: Мирным нужно убрать всю мафию, а мафии — сравняться с ними числом.
    first_night: В первую ночь мафия договаривается.
    sheriff_looks: Шериф осматривает стол.
    night: >-
      В другие ночи я называю номера, а мафия стреляет жестом, не открывая глаз. Убит тот, в кого
      выстрелила вся мафия.
    checks: Затем дон ищет шерифа, а шериф — мафию.
    best_move: Убитый в первую ночь стрельбы называет троих подозреваемых.
    best_move_at_night: Убитый в первую ночь стрельбы называет троих подозреваемых, пока город спит.
    day: Днём каждый говорит и может выставить одного игрока. Кто наберёт больше голосов, уходит.
    tie: Поровну — голосуем снова.
    lone_nominee: В первый день единственный кандидат остаётся.
    speech: На речь —
    last_word: На последнее слово —
    victim_nominates: Убитый тоже может выставить.
    fouls: За слова вне очереди — фол, за четвёртый удаляют.
    third_foul: Третий лишает речи.
    removal: Удаление отменяет голосование.
    draw: Если {nights} никто не уходит — ничья.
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
  close_mic_off: За столом слишком громко. Обращайтесь ко мне по имени.
  not_recognized: Не узнаю голос. Нажмите кнопку «говорить» и повторите.
  new_host: Голос ведущего забыт.
  sample: Наступает ночь. Город засыпает. Мафия выходит на охоту.

  refused:
    not_started: Игра ещё не началась.
    already_started: Игра уже идёт.
    game_is_over: Игра окончена.
    game_is_on: Игра не окончена. Чтобы прервать её, сначала поставьте паузу.
    winner_is_due: Сначала назовите победителя.
    unknown_deck: Такой колоды нет. Проверьте номер на карточке.
    seat_is_out: "{seat} уже выбыл."
    seat_is_missing: Нужен номер игрока.
    nothing_was_asked: Вопроса не было.
    answer_is_due: Сначала ответьте на вопрос.
    no_floor_now: Сейчас слово дать нельзя.
    no_nomination_now: Сейчас выставлять нельзя.
    already_nominated: "{seat} уже выставлен."
    one_nomination_each: Этот игрок уже выставлял.
    no_withdrawal_now: Кандидатуры меняют только днём, до итога голосования.
    not_nominated: "{seat} не выставлен."
    no_best_move_now: Сейчас лучшего хода нет.
    best_move_seats: Назовите разных игроков, не больше трёх.
    no_vote_now: Сейчас начать голосование нельзя.
    vote_cancelled: Голосование отменено из-за удаления.
    no_nominees: Никто не выставлен.
    no_count_now: Сейчас голоса не считаем.
    other_candidate: Сейчас голосуем за {of_seat}.
    counts_differ: Не сходится с подсчётом.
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
    one_role_each: У каждого игрока только одна роль.
    no_check_now: Проверки начинаются с первой ночи стрельбы.
    bonus_after_the_end: Баллы дают после игры.
    bonus_too_large: Слишком много баллов. Максимум — десять.
    nothing_to_undo: Отменять нечего.
    not_paused: Паузы нет.
    beat_between_nights: Темп можно менять только днём.
    beat_at_its_limit: Это предельный темп.
    not_their_turn: Сейчас слово не у {of_seat}.
    no_turn_now: Сейчас никто не говорит.
    has_not_spoken: У {of_seat} сегодня ещё не было слова.
    not_counted: За {of_seat} ещё не голосовали.
    voters_do_not_fit: Не сходится. В подсчёте — {votes}.
    votes_once: "{seat} уже голосовал."
    no_result_to_correct: Итог ночи можно поправить только до конца голосования.
    same_result: Так и записано.
    no_technical_fouls: У {of_seat} нет технических фолов.
    not_removed: "{seat} не удалён."
    roles_replace_deck: Уже взята колода. Чтобы заменить её, введите те же роли ещё раз.
    no_such_night: Такой ночи ещё не было.
    nothing_to_redo: Возвращать нечего.
    # Never said, but kept: a host may have reworded or recorded them.
    incomplete: Команда неполная.
    too_late_for_roles: Роли вводят до первого дня.
    no_count_to_correct: Голоса можно поправить только после подсчёта и до ночи.
    gets_the_rest: За {of_seat} идут оставшиеся голоса. Поправьте другого кандидата.
    deal_is_on: Ещё идёт раздача ролей.
  for_the_lift: "За подъём:"
  roles_dealt: Роли розданы.
  opening_night: Первая ночь.

seat_forms:
  seat: [первый, второй, третий, четвёртый, пятый, шестой, седьмой, восьмой, девятый, десятый]
  to_seat: [первому, второму, третьему, четвёртому, пятому, шестому, седьмому, восьмому,
            девятому, десятому]
  of_seat: [первого, второго, третьего, четвёртого, пятого, шестого, седьмого, восьмого,
            девятого, десятого]

# More ways to name a seat, each made from those above. {number} is «пять».
seat_phrases:
  numbered: номер {number}
  player: игрок номер {number}
  to_player: игроку номер {number}
  of_player: игрока номер {number}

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
  nights: {one: за сутки, 1: одну ночь подряд, 2: две ночи подряд, 3: три ночи подряд,
           4: четыре ночи подряд, other: ночей подряд}

# eSpeak ignores stress marks. These spellings stop it from stressing the wrong syllable alone.
respell: {уже: у-же, голоса: голос-а, сорок: сор-ок}

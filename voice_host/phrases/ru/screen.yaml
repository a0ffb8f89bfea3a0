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
  winner_due: Кто победил?
turn: {speech: Речь, silent: Без слова, tie: Оправдание, last_word: Последнее слово,
       best_move: Лучший ход}
out: {shot: убит, voted: заголосован, removed: удалён}
winner: {red: Победа мирных, black: Победа мафии, draw: Ничья}
role: {citizen: Мирный, sheriff: Шериф, mafia: Мафия, don: Дон}
next_step: {start: Начать игру, next: Дальше, vote: Голосование, night: Ночь, resume: Продолжить,
            reveal: Раскрыть роли, new_game: Новая игра}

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
  count_for: за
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
argument: {red: мирных, black: мафии, faster: быстрее, slower: медленнее, alive: кто в игре,
           nominees: кто выставлен, fouls: сколько фолов, time: сколько времени}

terminal:
  microphone: Микрофон
  no_microphone: выключен
  talking: СЛУШАЮ
  heard: Услышано
  can_say: Можно сказать
  a_number: число голосов
  secret: тайный ввод
  taken: принято
  not_taken: не принято
  not_understood: команда не распознана, список — в docs/commands.md
  no_roles: Роли неизвестны
  keys: Esc пауза · Tab тайный ввод · PgDn говорить · Ctrl-R роли · Ctrl-C выход
  pairing: Отсканируйте телефоном, чтобы подключить пульт. Код работает один раз.

page:
  table_title: Мафия
  remote_title: Пульт ведущего
  offline: Нет связи. Подключаюсь…
  unpaired: Пульт не подключён. Наберите на ноутбуке «пульт» и отсканируйте новый код.
  stale: Игра уже ушла вперёд
  taken: Принято
  not_taken: Не принято
  foul: Фол
  unfoul: Снять фол
  nominate: Выставить
  withdraw: Снять кандидатуру
  floor: Дать слово
  remove: Удалить
  forfeit: ППК
  shot: Убит
  miss: Промах
  vote: Голосование
  night: Ночь
  pause: Пауза
  resume: Продолжить
  undo: Отмена
  repeat: Повторить счёт
  new_game: Новая игра
  best_move: Лучший ход
  deck: Номер колоды
  bonus: Доп. баллы
  "yes": Да
  "no": Нет
  more: Ещё
  close: Закрыть
  back: Назад
  done: Готово
  sure: "{action}: точно?"
  talk: Говорить
  listening: Слушаю…
  peek: Роли (держать)
  enter_roles: Ввести роли
  pick: "Выберите: {role}"
  pick_suspects: Отметьте до трёх игроков
  pick_victim: Кого убили?
  pick_check: "{stage}: нажмите номер"
  hands_for: Кто за игрока {seat}?
  hands_for_all: Кто за подъём?
  answer: {sheriff: шериф, not_sheriff: не шериф, black: чёрный, red: красный, unknown: записано}

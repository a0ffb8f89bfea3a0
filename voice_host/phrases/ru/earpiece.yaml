# What only the host hears. An entry is said in three pieces: whose it is, the seat, and what came of it.
# The two answers to a check are of about one length, and neither is the other with a word left out.
seats: [Первый., Второй., Третий., Четвёртый., Пятый., Шестой., Седьмой., Восьмой., Девятый., Десятый.]
lines:
  here: Наушник на связи.
  victim: Выстрел.
  don: Дон.
  sheriff: Шериф.
  miss: Промах.
  kept: Записано.
  is_sheriff: Да, шериф.
  not_sheriff: Нет, мимо.
  black: Чёрный.
  red: Красный.
  no_roles: Роли неизвестны.
  nothing: Записи нет.
  taken_back: Отменён.
  roles: Роли записаны.
  refused: Не принято.
  is_out: Уже выбыл.
  not_now: Сейчас вводить нечего.
  no_such_night: Такой ночи ещё не было.
  one_role_each: Нужны четыре разных номера.
  roles_replace_deck: Роли заменят колоду. Введите их ещё раз.
  deal_is_on: Идёт раздача.
  again: Не понял. Введите ещё раз.
  whose: Чей это номер? Введите его с клавишей роли.
  numlock: Включите нам лок.

# What only the terminal shows.
terminal:
  microphone: Микрофон
  no_microphone: выключен
  listening: СЛУШАЮ
  sitting_out: Пропускают
  heard: Услышано
  can_say: Можно сказать
  a_number: число голосов
  secret: тайный ввод
  taken: принято
  not_taken: не принято
  not_understood: команда не распознана; наберите «помощь»
  no_roles: Роли неизвестны
  keys: Esc пауза · Tab тайный ввод · PgDn говорить · Ctrl-R роли · Ctrl-C выход
  pairing: Отсканируйте телефоном, чтобы подключить пульт. Код работает один раз. Если браузер предупредит о сертификате, нажмите «Подробнее» или «Дополнительные» и перейдите на сайт.
  secret_taken: тайный ввод принят
  secret_not_taken: тайный ввод не принят

# The same keys in the other layout that a host's keyboard may be left in.
wrong_layout:
  typed: "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"
  meant: "йцукенгшщзхъфывапролджэячсмитьбюё"

# What may follow a command in the same breath. The syntax is explained in commands.yaml.

# Between two commands. There may also be nothing.
joint: >-
  [спасибо|так|хорошо|пожалуйста] [и|а|ну и|ну а|да и|после чего]
  [ещё|также|тоже|теперь|потом|затем|сразу|заодно|тогда|после этого|поэтому|значит|давай[те]]

# Before words that put a slip right. The `plain` ones may also break a command off half-way.
slip:
  any: "<slip_word> [<slip_word> [<slip_word> [<rather>]]] [не {seat:mistaken} [а]] [лучше|даже|сначала|пусть будет|давай[те]]"
  plain: "[<apology>|<wrong>] {breaks_off:firm} [<slip_word>]"
# A text that matches this mends nothing: it holds a denial, or an ending as in «2-ой».
no_slip: '(?<![,.] )\bнет (фол|замечан|кандидат|пауз)|\d-?ой'

# What a host says again, by the argument or the command that it mends.
mends:
  seat: "[<preposition>] [<candidacy>] {named:seat}|<preposition> {cardinal:seat}"
  by: "{who:by}|от {named:by}"
  count: "{count} (<votes>|человек[а])|{nobody:count}"
  winner: "{side:team}"
  bonus: "<evident_points>"
  add_time: "<duration>|<figures>|<below_hundred>"
  deck: "<deck_number>"
after_a_mend: "[конечно [же]|извини[те]|прости[те]|прошу прощения]"

# What is enough right after a command of the same kind.
clipped:
  count: "у {named:seat} {count}"
  foul: "[вам] {named:seat} (тоже [<foul>]|<foul> тоже)|(заодно|ещё) <to_seat>"

# One command for two or three seats.
for_each:
  foul:
    - "[<issue>] [по] [одному] (<foul>|<a_foul_each>) [получают|для|у] <each> [<reason>]"
    - "[<issue>] <each> [обоим|всем] [получают|получаете|вам] [по] [одному] (<foul>|<a_foul_each>) [обоим|каждому] [<reason>]"
    - "{named:each} {named:each} [вам] обоим [по] (<foul>|<a_foul_each>) [<reason>]"
  technical_foul:
    - "[<issue>] (<technical>|<technicals>) [получают] <each> [<reason>]"
    - "[<issue>] <each> [получают|получаете|вам] (<technical>|<technicals>) [<reason>]"
  unfoul: ["<take_back> ([по] (<foul>|<a_foul_each>);[с|со|у] <each>)"]
  remove: ["((удаление|удаляю|удаляем|удалить|удали|удалены|удаляются|дисквалифицированы);<each>) [<reason>]"]
  withdraw: ["<take_back> кандидатур(ы|у) <each>"]
  bonus: ["<extra> <each> [по] [<sign>] <evident_points>|<each> [<extra>] по [<sign>] <evident_points>"]

# As in commands.yaml, for Vosk.
usual:
  - "{dative} (нет|ой|вернее|и|фол|слово)|(нет|ой|вернее|и) {dative}"
  - "{masculine} (нет|ой|вернее|фол|слово|голосуем)|(нет|ой|вернее) {masculine}"

rules:
  apology: (ох|блин|сорри|стоп|извини[те]|извиняюсь|прости[те]|прошу прощения|пардон|виноват[а]|подожди[те]|погоди[те])
  wrong: >-
    ([хотя|а|да] нет [же]|вру|ой|тьфу [ты]|отставить|отмена|[я] (ошиб(ся|лась)|оговорил(ся|ась)|перепутал[а])
    |ошибка|поправка|поправлюсь|не так|не то|что [это] я [говорю]|наоборот)
  rather: ([а] (вернее|точнее) [сказать|говоря]|то (есть|бишь)|в смысле|[я] (имел[а] в виду|хотел[а] сказать)|всё таки|на самом деле)
  slip_word: <apology>|{firm}
  and: и
  preposition: (за|в|во|против|с|со|у|для)
  each: "[игрок(и|ам|ов)] [номер[а|ам]] {seat:each} [{seat:each}] и [с|со|у] {seat:each}"
  a_foul_each: (фол(у|ы)|замечани(ю|я))
  technicals: (по (техфолу|техническому [фолу|замечанию])|техфолы|технические [фолы|замечания])

lists:
  # After a mere apology the host may be going on to something else, so it mends only its like.
  firm: {1: <wrong>|<rather>}
  breaks_off: {1: ой|<rather>}
  side: {red: <of_red>|<red>, black: <of_black>|<black>}

# What a host may say or type. Templates use hassil's syntax: (a|b), [optional], <rule>, {list}
# and {list:argument}. Letter case, ё and punctuation make no difference.
wake_word: ассистент

commands:
  deck: ["колода [номер] <number>"]
  roles:
    - "роли (дон {seat:don};мафия {seat:mafia} [и] {seat:mafia};шериф {seat:sheriff})"
  start: ["(начать|начинаем|начнём|начни) игру"]
  next: ["дальше", "далее", "следующий [игрок]", "спасибо"]
  floor: ["слово [{seat}]", "{to_seat:seat} слово"]
  nominate:
    - "(принят|принята|принято|выставлен|выставлена) [{seat}]"
    - "(принята|выставлена) кандидатура {seat}"
    - "{seat} (принят|принята|выставлен|выставлена)"
  withdraw: ["(снять|снимаю|сними) кандидатуру [{seat}]"]
  foul: ["[<nth>] <foul> [{seat}]", "{to_seat:seat} [<nth>] <foul>"]
  unfoul: ["(снять|снимаю|сними) <foul> [[с|со|у] {seat}]"]
  remove: ["(удаление|удалить|удалён|удалена) [{seat}]"]
  forfeit: ["(ппк|пэ пэ ка) [{seat}]"]
  vote: ["голосование", "голосуем"]
  count: ["<hands>", "за {seat} <hands>"]
  lift: ["за подъём <hands>"]
  night: ["[наступает] ночь"]
  don_check: ["дон (проверил|проверила) {seat}"]
  sheriff_check: ["шериф (проверил|проверила) {seat}"]
  shot: ["(убит|убита|убили) [{seat}]", "{seat} (убит|убита)"]
  miss: ["промах", "несострел"]
  best_move: ["лучший ход {seat:seats} [[и] {seat:seats}] [[и] {seat:seats}]"]
  winner: ["победа {team}"]
  bonus: ["доп {seat} [плюс|{minus}] {digit} [{digit:fraction}[{digit:fraction}]]"]
  new_game: ["новая игра"]
  undo: ["отмена", "отменить"]
  pause: ["пауза"]
  resume: ["продолжаем", "продолжить"]
  repeat: ["повтори", "повторить"]
  status: ["{about}"]
  beat: ["темп {pace}"]
  pair: ["пульт"]
  "yes": ["да", "подтверждаю"]
  "no": ["нет"]
  seat: ["{seat}"]

rules:
  foul: (фол|замечание)
  nth: (перв(ый|ое)|втор(ой|ое)|трет(ий|ье)|четвёрт(ый|ое)|(1|2|3|4) [й|е])
  hands: ({count} [голос|голоса|голосов|рука|руки|рук]|{nobody:count})
  number: >-
    ({digit}[{digit}][{digit}][{digit}][{digit}]
    |[{hundreds:number}] ({units:number}|{teens:number}|{tens:number} [{units:number}])
    |{hundreds:number})
  hard: (ый|ого|ому|ым|ом|ая|ой|ую|ое)
  stressed: (ой|ого|ому|ым|ом|ая|ую|ое)
  noun: (а|и|е|у|ой)
  ending: (й|я|е|го|му|ю|ый|ой|ая|ое|ого|ому)
  player: ((игрок|игрока|игроку) [номер]|номер|номера|номеру)

# A list gives each value's wordings. `with` joins other lists, each in the template beside it.
lists:
  seat:
    with: {cardinal: "[<player>] *", ordinal: "([<player>] *|* (игрок|игрока|игроку|номер|номера|номеру))",
           noun: "*"}
  # Before «фол» only a dative names a seat: «третий фол» counts fouls.
  to_seat:
    with: {dative: "* [игроку|номеру]", cardinal: "(игроку [номер]|номеру) *"}
  count:
    with: {cardinal: "*"}
    0: (ноль|нуль|0)
  nobody: {0: (никого|никто|нет голосов)}
  cardinal:
    1: (один|одна|одного|одному|1)
    2: (два|две|двое|2)
    3: (три|трое|3)
    4: (четыре|четверо|4)
    5: (пять|пятеро|5)
    6: (шесть|шестеро|6)
    7: (семь|семеро|7)
    8: (восемь|8)
    9: (девять|9)
    10: (десять|10)
  ordinal:
    1: (перв<hard>|1 <ending>)
    2: (втор<stressed>|2 <ending>)
    3: (трет(ий|ьего|ьему|ьим|ьем|ья|ьей|ью|ье)|3 <ending>)
    4: (четвёрт<hard>|4 <ending>)
    5: (пят<hard>|5 <ending>)
    6: (шест<stressed>|6 <ending>)
    7: (седьм<stressed>|7 <ending>)
    8: (восьм<stressed>|8 <ending>)
    9: (девят<hard>|9 <ending>)
    10: (десят<hard>|10 <ending>)
  noun:
    1: (единиц(а|ы|е|у|ей)|единичк<noun>)
    2: двойк<noun>
    3: тройк<noun>
    4: четвёрк<noun>
    5: пятёрк<noun>
    6: шестёрк<noun>
    7: семёрк<noun>
    8: восьмёрк<noun>
    9: девятк<noun>
    10: десятк<noun>
  dative:
    1: (первому|единице|1 (му|ому))
    2: (второму|двойке|2 (му|ому))
    3: (третьему|третьей|тройке|3 (му|ему))
    4: (четвёртому|четвёрке|4 (му|ому))
    5: (пятому|пятёрке|5 (му|ому))
    6: (шестому|шестёрке|6 (му|ому))
    7: (седьмому|семёрке|7 (му|ому))
    8: (восьмому|восьмёрке|8 (му|ому))
    9: (девятому|девятке|9 (му|ому))
    10: (десятому|десятке|10 (му|ому))
  units: {1: один, 2: два, 3: три, 4: четыре, 5: пять, 6: шесть, 7: семь, 8: восемь, 9: девять}
  teens: {10: десять, 11: одиннадцать, 12: двенадцать, 13: тринадцать, 14: четырнадцать,
          15: пятнадцать, 16: шестнадцать, 17: семнадцать, 18: восемнадцать, 19: девятнадцать}
  tens: {20: двадцать, 30: тридцать, 40: сорок, 50: пятьдесят, 60: шестьдесят, 70: семьдесят,
         80: восемьдесят, 90: девяносто}
  hundreds: {100: сто, 200: двести, 300: триста, 400: четыреста, 500: пятьсот, 600: шестьсот,
             700: семьсот, 800: восемьсот, 900: девятьсот}
  minus: {-1: (минус|−)}
  team:
    red: (мирных [жителей]|красных|города)
    black: (мафии|чёрных)
  about:
    alive: кто (в игре|за столом)
    nominees: кто выставлен
    fouls: сколько (фолов|замечаний)
    time: сколько (времени|осталось)
  pace: {faster: быстрее, slower: медленнее}

# Whisper spells by ear. It may write any letter of a group for another, and drop the silent ones.
sound_alike: [ао, иеяыэй, бп, вф, дт, гк, зс, жшщ, ую]
silent: ьъ
also_written:
  ассистент: [assistant, assistent]
  фол: [fall, foul, вол]
  пауза: [pause]
  ппк: [ppk]
# Shown to Whisper as the text so far, to set its spelling and style. A hint must hold no seat
# and no count, or Whisper hears them everywhere; nor a command right after the wake word.
hints:
  command: "{wake_word}, так. Фол, замечание, принят, выставлен, колода, отмена."
  seat: Тридцать. Пятнадцатый. Сорок. Двадцатая.
  count: Тридцать. Пятнадцатый. Сорок. Двадцатая.
  night_result: Убит пятнадцатый. Промах. Убита двадцатая.
  confirm: Верно?
# Vosk forces talk into its grammar unless the grammar offers these instead.
decoys: [система, артист, ассистентка, аспирант, акцент, студент, момент, процент, сестра, если,
         есть, это, что, он, она, я, мы, вы, не, на, в, а, так, вот, ну, как, меня, играет, думаю,
         одиннадцатый, двенадцатый, двадцатый, сейчас, совсем, всем, дело, опять]

# In a list of players: headers of the names' column, the best first, and words of a title row.
name_headings: [ник, никнейм, игровой ник, имя игрока, игрок, игроки, имя, имена, фио, участник,
                участники, фамилия]
list_titles: [список, игроки, игроков, участники, участников, стол, игра, вечер, клуб, турнир,
              рассадка, состав]
# How a header or title row above a script's commands begins.
script_titles: [команда, команды, сценарий, протокол, игра, партия, вечер, клуб, турнир, стол]

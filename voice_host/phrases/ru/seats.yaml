# The ways to name a seat or say a number. The syntax is explained in commands.yaml.
rules:
  hard: (ый|ого|ому|ым|ом|ая|ой|ую|ое)
  stressed: (ой|ого|ому|ым|ом|ая|ую|ое)
  noun: (а|и|е|у|ой)
  ending: (й|я|е|го|му|ю|ый|ой|ая|ое|ого|ому|ий|ему)
  sir: ([уважаем(ый|ая)] (господин|госпожа)|уважаем(ый|ая))
  title: (<sir>|господин(а|у)|госпож(и|е|у))
  number_word: (номер|номера|номеру)
  player_word: (игрок|игрока|игроку)
  player: (<player_word> [номер|под номером]|<number_word>)

  # A deck's number: in figures, whole, or digit by digit as the narrator reads a long one.
  deck_number: >-
    (<figures>|<below_thousand>
    |[<below_hundred>] {thousand:number} [<below_thousand>]
    |{digit} {digit} {digit} [{digit}] [{digit}])
  figures: "{figure:digit} [{more:digit} [{more:digit} [{more:digit} [{more:digit}]]]]"
  below_hundred: ({units:number}|{teens:number}|{tens:number} [{units:number}])
  below_thousand: ([{hundreds:number}] <below_hundred>|{hundreds:number})
  deck_ordinal: "[{hundreds:number}] ([{tens:number}] {first_deck:number}|{later_deck:number})"

  duration: >-
    ((<figures>|<below_hundred>) (секунд[у|ы]|сек)|[{tens:number}] {one_second:number} секунду|{half_minute:number}
    |[{cardinal:number}|одну] {minute:unit})

  # Points. The marks: − and . begin a number, · stands between digits, - and , may be punctuation.
  point: (·|запятая|точка|и)
  fraction: >-
    ({digit:tenths} [{digit:hundredths}|{more:hundredths}]
    |{teens:hundredths}|{tens:hundredths} [{units:hundredths}])
  named_fraction: >-
    ({digit:tenths} десят(ых|ая|ую)
    |({units:hundredths}|{teens:hundredths}|{tens:hundredths} [{units:hundredths}]) сотых)
  score: (балл[а|ов]|очк(о|а|ов))
  whole: ({digit:whole}|{ten:whole})
  # An amount that can only be points, even with no «доп» before it.
  evident_points: >-
    (((ноль|нуль|0) [<point>|целых] <fraction>|(.|,) <fraction>
    |[<whole> цел(ых|ая)|ноль] <named_fraction>) [<score>]
    |{half:tenths}|{digit:whole} [<point> <fraction>] <score>)
  points: (<evident_points>|<whole>|{digit:whole} [<point>] <fraction> [<score>])
  sign: (плюс|+|{minus})

lists:
  # Any form at all.
  seat: "({named}|[<title>] {cardinal})"
  # Not a bare number, which could be a count.
  named: >-
    ([<title>] (<player> ({cardinal}|{ordinal})|({ordinal}|{noun}) [<player_word>|<number_word>])
    |<title> {cardinal})
  # Before «фол», where «третий» and «3» count fouls.
  culprit: >-
    ([<title>] (<player> ({cardinal}|{ordinal})|({ordinal}|{noun}) (<player_word>|<number_word>)|{noun})
    |<title> ({cardinal}|{ordinal})|{dative}|{feminine}|{no_foul_count})
  # Case tells who nominated whom, in either order.
  who: >-
    [<sir>] ((игрок [номер|под номером]|номер) ({cardinal}|{masculine}|{feminine})
    |{masculine} [игрок|номер]|{feminine})
  author: "({who}|{cardinal})"
  whom: "({object}|[номер] {cardinal})"
  object: "[господина|госпожу] ({accusative} [игрока|номера]|игрока [номер|под номером] {cardinal})"
  by_whom: "({instrumental} [игроком|номером]|(игроком [номер]|номером) {cardinal})"
  # Whom a penalty is for. «Второе удаление» counts removals.
  addressee: "({who}|{dative} [игроку|номеру]|(игроку [номер|под номером]|номеру) {cardinal}|{figure_seat})"
  count: "({cardinal}|{zero})"

  zero: {0: (ноль|нуль|0)}
  one_second: {1: одну}
  nobody:
    0: >-
      (никого|никто|нет (голосов|рук)|(голосов|рук) нет|без голосов|ни одного [голоса]|ни одной руки
      |никто не [про]голосовал)
  cardinal:
    1: (один|одна|одного|одному|1)
    2: (два|две|двое|2)
    3: (три|трое|3)
    4: (четыре|четверо|4)
    5: (пять|пятеро|5)
    6: (шесть|шестеро|6)
    7: (семь|семеро|7)
    8: (восемь|восьмеро|8)
    9: (девять|девятеро|9)
    10: (десять|десятеро|10)
  figure_seat: {1: "1", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6", 7: "7", 8: "8", 9: "9", 10: "10"}
  people: {2: двое, 3: трое, 4: четверо, 5: пятеро, 6: шестеро, 7: семеро, 8: восьмеро, 9: девятеро,
           10: десятеро}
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
    2: (двойк<noun>|двоечк<noun>)
    3: (тройк<noun>|троечк<noun>)
    4: (четвёрк<noun>|четвёрочк<noun>)
    5: (пятёрк<noun>|пятёрочк<noun>)
    6: (шестёрк<noun>|шестёрочк<noun>)
    7: (семёрк<noun>|семёрочк<noun>)
    8: (восьмёрк<noun>|восьмёрочк<noun>)
    9: (девятк<noun>|девяточк<noun>)
    10: (десятк<noun>|десяточк<noun>)
  masculine: {1: первый|1 (й|ый), 2: второй|2 (й|ой), 3: третий|3 (й|ий), 4: четвёртый|4 (й|ый),
              5: пятый|5 (й|ый), 6: шестой|6 (й|ой), 7: седьмой|7 (й|ой), 8: восьмой|8 (й|ой),
              9: девятый|9 (й|ый), 10: десятый|10 (й|ый)}
  feminine: {1: первая|единица|единичка, 2: вторая|двойка, 3: третья|тройка, 4: четвёртая|четвёрка,
             5: пятая|пятёрка, 6: шестая|шестёрка, 7: седьмая|семёрка, 8: восьмая|восьмёрка,
             9: девятая|девятка, 10: десятая|десятка}
  accusative:
    1: первого|первую|единицу|единичку|1 (го|ого)
    2: второго|вторую|двойку|2 (го|ого)
    3: третьего|третью|тройку|3 (го|его)
    4: четвёртого|четвёртую|четвёрку|4 (го|ого)
    5: пятого|пятую|пятёрку|5 (го|ого)
    6: шестого|шестую|шестёрку|6 (го|ого)
    7: седьмого|седьмую|семёрку|7 (го|ого)
    8: восьмого|восьмую|восьмёрку|8 (го|ого)
    9: девятого|девятую|девятку|9 (го|ого)
    10: десятого|десятую|десятку|10 (го|ого)
  dative:
    1: первому|первой|единице|1 (му|ому)
    2: второму|двойке|2 (му|ому)
    3: третьему|третьей|тройке|3 (му|ему)
    4: четвёртому|четвёртой|четвёрке|4 (му|ому)
    5: пятому|пятой|пятёрке|5 (му|ому)
    6: шестому|шестёрке|6 (му|ому)
    7: седьмому|семёрке|7 (му|ому)
    8: восьмому|восьмёрке|8 (му|ому)
    9: девятому|девятой|девятке|9 (му|ому)
    10: десятому|десятой|десятке|10 (му|ому)
  instrumental: {1: первым, 2: вторым, 3: третьим, 4: четвёртым, 5: пятым, 6: шестым, 7: седьмым,
                 8: восьмым, 9: девятым, 10: десятым}
  no_foul_count: {2: два, 3: три, 4: четыре, 5: "пять|пятый|5 [й|ый]", 6: "шесть|шестой|6 [й|ой]",
                  7: "семь|седьмой|7 [й|ой]", 8: "восемь|восьмой|8 [й|ой]",
                  9: "девять|девятый|9 [й|ый]", 10: "десять|десятый|10 [й|ый]"}
  # «Первый, замечание»: a count of those would be «первое».
  first_four: {1: первый, 2: второй, 3: третий, 4: четвёртый}
  # There is no third technical foul.
  third_or_fourth: {3: третий|3, 4: четвёртый|4}

  digit: "({figure}|{units}|{nought})"
  nought: {0: (ноль|нуль)}
  ten: {10: (десять|10)}
  units: {1: один|одна, 2: два|две, 3: три, 4: четыре, 5: пять, 6: шесть, 7: семь, 8: восемь,
          9: девять}
  teens: {10: десять, 11: одиннадцать, 12: двенадцать, 13: тринадцать, 14: четырнадцать,
          15: пятнадцать, 16: шестнадцать, 17: семнадцать, 18: восемнадцать, 19: девятнадцать}
  tens: {20: двадцать, 30: тридцать, 40: сорок, 50: пятьдесят, 60: шестьдесят, 70: семьдесят,
         80: восемьдесят, 90: девяносто}
  hundreds: {100: сто, 200: двести, 300: триста, 400: четыреста, 500: пятьсот, 600: шестьсот,
             700: семьсот, 800: восемьсот, 900: девятьсот}
  thousand:
    1000: тысяч[а|и]
  first_deck: {1: перв(ая|ой|ую), 2: втор(ая|ой|ую), 3: трет(ья|ьей|ью), 4: четвёрт(ая|ой|ую),
               5: пят(ая|ой|ую), 6: шест(ая|ой|ую), 7: седьм(ая|ой|ую), 8: восьм(ая|ой|ую),
               9: девят(ая|ой|ую)}
  later_deck: {10: десят(ая|ой|ую), 11: одиннадцат(ая|ой|ую), 12: двенадцат(ая|ой|ую),
               13: тринадцат(ая|ой|ую), 14: четырнадцат(ая|ой|ую), 15: пятнадцат(ая|ой|ую),
               16: шестнадцат(ая|ой|ую), 17: семнадцат(ая|ой|ую), 18: восемнадцат(ая|ой|ую),
               19: девятнадцат(ая|ой|ую), 20: двадцат(ая|ой|ую), 30: тридцат(ая|ой|ую),
               40: сороков(ая|ой|ую), 50: пятидесят(ая|ой|ую)}
  half_minute: {30: полминуты|пол минуты}
  minute: {60: минут(а|у|ы)}
  half: {5: полбалла|пол балла}
  minus: {-1: (минус|−|-)}

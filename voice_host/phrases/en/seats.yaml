# The ways to name a seat or say a number. The syntax is explained in ../ru/commands.yaml.
rules:
  title: (mister|mr|madam|mrs|ms)
  player: ((player|seat) [number|no]|number)

  # A deck's number: in figures, whole, or digit by digit as the narrator reads a long one.
  deck_number: >-
    (<figures>|<below_thousand>
    |(<below_hundred>|a) {thousand:number} [[and] <below_thousand>]
    |{digit} {digit} {digit} [{digit}] [{digit}])
  figures: "{figure:digit} [{more:digit} [{more:digit} [{more:digit} [{more:digit}]]]]"
  below_hundred: ({units:number}|{teens:number}|{tens:number} [{units:number}])
  below_thousand: ([{hundreds:number} [and]] <below_hundred>|{hundreds:number})

  duration: >-
    ((<figures>|<below_hundred>) [more|extra|additional] (second[s]|sec[s])|{half_minute:number}
    |[{cardinal:number}|a] [more|extra] {minute:unit})

  # Points. The marks: − and . begin a number, · stands between digits, - and , may be punctuation.
  point: (·|point)
  fraction: >-
    ({digit:tenths} [{digit:hundredths}|{more:hundredths}]
    |{teens:hundredths}|{tens:hundredths} [{units:hundredths}])
  score: "[bonus|extra] point[s]"
  whole: ({digit:whole}|{ten:whole})
  # An amount that can only be points, even with no "bonus" before it.
  evident_points: >-
    ((({digit:whole} <point>|point|.|,) <fraction>|{digit:tenths} tenth[s]) [<score>]
    |{half:tenths}|<whole> <score>)
  points: (<evident_points>|<whole>|{digit:whole} <fraction>)
  sign: (plus|+|{minus})

lists:
  # Any form at all.
  seat: "({named}|{cardinal})"
  # Not a bare number, which could be a count.
  named: "(([<title>] <player>|<title>) {cardinal}|[the] {ordinal} [player|seat])"
  # Before "foul", where "third" and "one" count fouls.
  culprit: "(([<title>] <player>|<title>) {cardinal}|[the] {ordinal} (player|seat)|{no_foul_count})"
  count: "({cardinal}|{zero})"

  zero: {0: (zero|0)}
  nobody: {0: "(nobody|no one|none|no votes|no hands|(nobody|no one) voted)"}
  cardinal: {1: (one|1), 2: (two|2), 3: (three|3), 4: (four|4), 5: (five|5), 6: (six|6),
             7: (seven|7), 8: (eight|8), 9: (nine|9), 10: (ten|10)}
  ordinal: {1: (first|1st), 2: (second|2nd), 3: (third|3rd), 4: (fourth|4th), 5: (fifth|5th),
            6: (sixth|6th), 7: (seventh|7th), 8: (eighth|8th), 9: (ninth|9th), 10: (tenth|10th)}
  no_foul_count: {2: (two|2), 3: (three|3), 4: (four|4), 5: (five|5), 6: (six|6), 7: (seven|7),
                  8: (eight|8), 9: (nine|9), 10: (ten|10)}

  digit: "({figure}|{units}|{nought})"
  nought: {0: (zero|oh)}
  ten: {10: (ten|10)}
  units: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
  teens: {10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
          17: seventeen, 18: eighteen, 19: nineteen}
  tens: {20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty,
         90: ninety}
  hundreds: {100: (one|a) hundred, 200: two hundred, 300: three hundred, 400: four hundred,
             500: five hundred, 600: six hundred, 700: seven hundred, 800: eight hundred,
             900: nine hundred}
  thousand: {1000: thousand}
  half_minute: {30: half a minute}
  minute: {60: minute|minutes}
  half: {5: half a point}
  minus: {-1: (minus|negative|−|-)}

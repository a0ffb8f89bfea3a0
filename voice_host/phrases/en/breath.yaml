# What may follow a command in the same breath. The keys are explained in ../ru/breath.yaml.
joint: >-
  [thank you|thanks|okay|ok|please] [and|but|so]
  [then|also|now|after that] [please]

slip:
  any: "<slip_word> [<slip_word> [<slip_word> [<rather>]]] [not {seat:mistaken}] [just|only]"
  plain: "[<apology>|<wrong>] {breaks_off:firm} [<slip_word>]"
no_slip: '\bno (fouls?|warnings?|tech|technical|nominations?|votes?|hands|one|bonus|penalty|pause|forfeit|removal|draw|miss|night)\b'

mends:
  seat: "[<preposition>|it's|it was] {named:seat}|(<preposition>|it's|it was) {cardinal:seat}"
  by: "(by|from) {seat:by}"
  count: "{count} (<votes>|people)|{nobody:count}"
  winner: "[for] {side:team}"
  bonus: "<evident_points>"
  add_time: "<duration>|<figures>|<below_hundred>"
  deck: "<deck_number>"
after_a_mend: "[sorry|of course|instead|rather|i mean|is|was|does|first]"

clipped:
  count: "{count} against {seat}|{seat} <collects> {count}"
  foul: "(one|another [one]) (on|for|to) {seat} [too|as well]|[on|for|to] {seat} (too|as well)"

for_each:
  foul:
    - "[<issue>] [a] (<foul>|fouls|warnings) [each] <on_each> [each] [<reason>]"
    - "<each> [both|each] [get|receive|you both get] [a] (<foul>|fouls|warnings) [each] [<reason>]"
    - "<each> [a] (<foul>|fouls|warnings) (for|to) [the] (both|each|two) [of you] [<reason>]"
    - "give <each> [a] (<foul>|fouls|warnings) [each] [<reason>]"
  technical_foul:
    - "[<issue>] [a] (<technical>|tech[nical] fouls) [each] <on_each> [<reason>]"
    - "<each> [both|each] [get|receive] [a] (<technical>|tech[nical] fouls) [each] [<reason>]"
  unfoul: ["<take_back> [the] (<foul>|fouls|warnings) (from <each>|<on_each>)"]
  remove: ["((remove|disqualify) [both] <each>|<each> are [both] <removed>) [<reason>]"]
  withdraw: ["withdraw [the nominations of] <each>"]
  bonus: ["<extra> [of] [<sign>] <evident_points> [each] (to|for) <each>|<each> get [<sign>] <evident_points> [each]"]

usual:
  - "({units}|{ten}) (no|sorry|i mean|and|foul|floor)|(no|sorry|i mean|and) ({units}|{ten})"

rules:
  apology: (oh|er|[i'm] sorry|(excuse|forgive) me|[i beg your] pardon [me]|apologies|wait|hold on|hang on)
  wrong: >-
    (no|nope|oops|whoops|i misspoke|wrong (seat|number|player)|my (mistake|bad)|correction
    |(scratch|strike|cancel) that)
  rather: (i mean[t] [to say]|[or] rather|actually|make (that|it)|that should be)
  slip_word: <apology>|{firm}
  and: and
  preposition: (for|on|to|from|against|of|off|with)
  each: "[players|numbers|seats] {seat:each} [{seat:each}] and [for|on|to] {seat:each}"
  # With no preposition only two, since "fouls for five and ten" sounds like "four, five and ten".
  on_each: "(to|for|on|against) [both] <each>|[players] {seat:each} and {seat:each}"

lists:
  firm: {1: <wrong>|<rather>}
  breaks_off: {1: oops|<rather>}
  side: {red: <red>, black: <black>}

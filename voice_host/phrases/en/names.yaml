# How a seated player's name stands for the seat. The keys are explained in ../ru/names.yaml.
lists:
  named: ["[<title>|player|the]", [nomn]]
  possessive: ["", [possessive]]
  culprit: ["[<title>|player|the]", [nomn]]

usual: ["foul on {}", "floor to {}", "nominate {}", "killed {}", "{} was killed"]

dictionary: null
cases: [possessive]
endings:
  "$": ["'s"]

# A Cyrillic name in Latin letters.
letters: {"[иы]й$": [y, iy], ия$: [ia, iya], кс: [x, ks], дж: [j], а: [a], б: [b], в: [v], г: [g], д: [d],
          ^е: [e, ye], "[еэ]": [e], ё: [yo, e], ж: [zh], з: [z], и: [i], й: [y, i], к: [k, c], л: [l], м: [m],
          н: ["n"], о: [o], п: [p], р: [r], с: [s], т: [t], у: [u], ф: [f], х: [kh, h], ц: [ts], ч: [ch],
          ш: [sh], щ: [shch], "[ъь]": [""], ы: ["y"], ю: [yu], я: [ya]}

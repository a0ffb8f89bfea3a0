# Model-written texts, and synthetic voices, for `python -m scripts.benchmarks.hearing.table`.
# Set thresholds on `tune` alone. Nothing is ever to be tuned on `report`: its voices, its rooms or its texts.
tune:
  rooms: [0.45, 0.8]  # Seconds for the echo to die away.
  voices:
    ru: [aleksandr, anna, artemiy, elena, pavel, tatiana]
    en: [bdl, clb, alan, en_US-john-medium, en_US-ljspeech-medium]
  alikes:
    ru:
      - Ассистентка, фол третьему.
      - Ассистентка дальше читать не стала.
      - Ассистенты, пауза нужна всем.
      - Ассистенту спасибо.
      - Аспирант, слово второму.
      - Президент, голосование.
      - Ассистентом принят пятый.
      - Инсистент, дальше.
    en:
      - Insistent, foul three.
      - He was insistent, nominate five.
      - Assistance, next.
      - Thanks for the assistance, next.
      - I need assistance, pause.
      - Be consistent, vote.
      - Persistent, floor to two.
      - Resistant, night.
      - Assistants, thank you.
      - She is so insistent. Foul on six.
      - Assistance is on the way.
      - Insistent players, vote.
      - A sister, undo.
      - Existent, nominate nine.
report:
  rooms: [0.35, 0.6, 0.95]
  voices:
    ru: [arina, evgeniy-rus, irina, mikhail, yuriy]
    en: [flite-awb, flite-rms, flite-slt, flite-kal16, en_GB-cori-high]
  alikes:
    ru:
      - Ассистентка, замечание восьмому.
      - Наша ассистентка, спасибо.
      - Ассистентка принесёт нам чаю.
      - Ассистентке слово.
      - Ассистентка ночь не объявляла.
      - Позовите ассистентку, пауза.
      - Ассистентов у нас двое.
      - Ассистента выставляю.
      - Абонент, повтори.
      - Претендент, принят второй.
      - Резидент, слово шестому.
      - А система, кто в игре?
      - Ассистентка ошиблась, отмена.
      - Ассортимент, дальше.
    en:
      - Insistent, nominate four.
      - You are very insistent, thank you.
      - Seven is insistent, foul on seven.
      - Insistent as ever, he wants a vote.
      - Why so insistent? Next.
      - Assistance would be welcome.
      - With your assistance, night falls.
      - No assistance, floor to eight.
      - Assistance, please, pause the game.
      - Call for assistance. Undo.
      - Inconsistent, withdraw two.
      - Such persistence, next.
      - Resistance, killed six.
      - Your insistence, thank you.

# Texts for the hearing benchmark to synthesise. Even-numbered ones, counting from 0, are the
# `tune` part, which may be looked at while setting thresholds; the others are the `report` part.
ru:
  commands: [замечание второму, фол шестому, пятому фол, десятому замечание, фол номеру семь,
             замечание игроку номер один, второй фол девятому, четвёртый фол третьему,
             снять замечание пятому, снять фол восьмому, принята тройка, выставлена семёрка,
             принят игрок номер два, выставлен первый, принят десятый, принят девятый,
             снять кандидатуру шестого, снять кандидатуру номер четыре, слово седьмому,
             слово игроку номер десять, удаление восьмого, удаление игрока номер пять,
             убита девятая, убит номер семь, за третьего пять голосов, за подъём семь,
             "лучший ход один, четыре, восемь", "лучший ход третий, шестой и десятый",
             колода двадцать три, колода семь, следующий, спасибо, ночь, повтори, победа мирных,
             победа мафии, кто в игре, сколько фолов, новая игра, сколько времени]
  talk:
    - Наш ассистент дальше молчать не будет.
    - Этот ассистент ночь объявляет слишком рано.
    - Спросите у ассистента, кто выставлен.
    - Скажите ассистенту спасибо за игру.
    - По-моему, ассистент фол третьему не записал.
    - Вчера ассистент промах перепутал с убийством.
    - Ассистент.
    - Ассистент тут вообще ни при чём.
    - Я работаю как ассистент, пять лет уже.
    - Мой ассистент убит горем после вчерашнего.
    - Ассистентка, пауза нужна всем.
    - Он студент, слово второму дайте.
    - Ассистент принят в наш клуб давно.
    - Ассистент слово своё держит.
    - А с тем, кто выставлен, я не играю.
    - В один момент, голосование, и всё решится.
en:
  commands: [foul two, warning to six, foul to player nine, second foul to five, cancel foul eight,
             cancel foul one, nominate three, nominate player ten, withdraw seven, withdraw four,
             floor to five, floor to player two, remove eight, remove player six, killed nine,
             killed seven, "best move one, four, eight", "best move three, six, ten", deck twenty three,
             deck seven, next, thank you, night, vote, undo, pause, red wins, who is playing]
  talk:
    - Our assistant next week will be someone else.
    - The assistant night shift starts at nine.
    - I nominate three, and that is my last foul.
    - Killed two, so we vote and then it is night.
    - Assistant.
    - The assistant has nothing to do with it.
    - Be consistent, vote for seven.
    - I need assistance, pause for a moment please.

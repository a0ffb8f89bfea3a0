# Model-written texts for `python -m scripts.benchmarks.hearing.breaths`. After the arrow, what is meant.
# Even-numbered voices and texts, counting from 0, are the `tune` part; the others are the `report` part.
ru:
  voices: [aleksandr, irina, anna, mikhail, artemiy, arina, tatiana, evgeniy-rus, pavel, yuriy, elena, vitaliy]
  players:
    - [Барон, Ласточка, Joker, Старый Волк, Марина, Профессор, Пуля, Хитрый, Зевс, Fox]
    - [Гроза, Адвокат, Медведь, Hunter, Чёрная Кошка, Сергей, Ириска, Добрый, Марс, Neo]
  chains:
    - принят второй, фол девятому -> принят 2; фол 9
    - выставлен восьмой, замечание третьему -> принят 8; фол 3
    - фол первому и шестому -> фол 1; фол 6
    - замечание четвёртому и десятому -> фол 4; фол 10
    - фол седьмому, слово восьмому -> фол 7; слово 8
    - фол второму, слово третьему -> фол 2; слово 3
    - принят шестой, переходим к голосованию -> принят 6; голосование
    - выставлена пятёрка, голосуем -> принят 5; голосование
    - промах, слово игроку номер четыре -> промах; слово 4
    - убит десятый, слово первому -> убит 10; слово 1
    - за третьего четыре голоса, за пятого два -> за 3 4; за 5 2
    - за первого три голоса, за восьмого шесть голосов -> за 1 3; за 8 6
    - пауза, технический фол девятому -> пауза; технический фол 9
    - продолжаем, и добавь десять секунд -> продолжаем; добавь 10 секунд
    - пятому фол, второму фол, слово шестому -> фол 5; фол 2; слово 6
    - принят седьмой, фол первому, дальше -> принят 7; фол 1; дальше
    - снять фол с третьего и фол четвёртому -> снять фол 3; фол 4
    - девятому замечание, а седьмому технический фол -> фол 9; технический фол 7
    - шестому и восьмому по фолу -> фол 6; фол 8
    - удаление пятого, наступает ночь -> удаление 5; ночь
  slips:
    - фол второму, нет, шестому -> фол 6
    - замечание девятому, нет, восьмому -> фол 8
    - принят третий, вернее, седьмой -> принят 7
    - выставлен первый, точнее, четвёртый -> принят 4
    - слово пятому, ой, шестому -> слово 6
    - слово десятому, то есть первому -> слово 1
    - убит восьмой, нет, убит второй -> убит 2
    - убита тройка, ой, четвёрка -> убит 4
    - за седьмого три голоса, нет, четыре голоса -> за 7 4
    - за второго пять голосов, вернее, шесть -> за 2 6
    - фол четвёртому, вернее, технический фол четвёртому -> технический фол 4
    - первому, нет, третьему замечание -> фол 3
    - лучший ход два, четыре, шесть, нет, два, четыре, девять -> лучший ход 2 4 9
    - снять фол с пятого, извините, с седьмого -> снять фол 7
    - победа мирных, ой, то есть мафии -> победа мафии
    - удаление шестому, нет, нет, пятому -> удаление 5
  names:
    - фол Барону -> фол 1
    - фол Грозе -> фол 1
    - слово Ласточке -> слово 2
    - слово Адвокату -> слово 2
    - замечание Джокеру -> фол 3
    - принят Медведь -> принят 3
    - выставлен Старый Волк -> принят 4
    - замечание Хантеру -> фол 4
    - убита Марина -> убит 5
    - слово Чёрной Кошке -> слово 5
    - Профессору фол -> фол 6
    - Сергей получает фол -> фол 6
    - принята Пуля -> принят 7
    - убита Ириска -> убит 7
    - снять кандидатуру Хитрого -> снять кандидатуру 8
    - удаление Доброго -> удаление 8
    - технический фол Зевсу -> технический фол 9
    - снять фол с Марса -> снять фол 9
    - убит Фокс -> убит 10
    - выставлен Нео -> принят 10
  numbers among names:
    - фол седьмому -> фол 7
    - фол восьмому -> фол 8
    - принят пятый -> принят 5
    - принят девятый -> принят 9
    - слово второму -> слово 2
    - убит первый -> убит 1
en:
  voices: [bdl, clb, slt, alan, evgeniy-eng, lyubov]
  players:
    - [Wizard, Amber, Red Baron, Hunter, Monica, Shadow, Pepper, Oscar, Viking, Daisy]
    - [Falcon, Rachel, Iron Man, Butler, Cherry, Phoenix, Robert, Panda, Sailor, Olivia]
  chains:
    - nominate two, foul on nine -> nominate 2; foul 9
    - nominate eight, foul on three -> nominate 8; foul 3
    - foul on one and six -> foul 1; foul 6
    - fouls for five and ten -> foul 5; foul 10
    - foul on seven, floor to eight -> foul 7; floor 8
    - six is nominated, let's vote -> nominate 6; vote
    - three votes for five, four votes for nine -> for 5 3; for 9 4
    - two votes for seven, six votes for three -> for 7 2; for 3 6
    - pause the game, technical foul on nine -> pause; technical foul 9
    - withdraw five and nominate six -> withdraw 5; nominate 6
    - remove player four, night falls -> remove 4; night
    - foul on three, and add ten seconds -> foul 3; add 10 seconds
  slips:
    - foul on two, sorry, six -> foul 6
    - foul on nine, no, eight -> foul 8
    - nominate three, I mean seven -> nominate 7
    - nominate one, sorry, five -> nominate 5
    - floor to five, oops, six -> floor 6
    - ten was killed, sorry, I mean nine -> killed 9
    - remove player six, no, player three -> remove 3
    - foul on seven, actually, technical foul on seven -> technical foul 7
  names:
    - foul on Wizard -> foul 1
    - foul on Falcon -> foul 1
    - nominate Amber -> nominate 2
    - nominate Rachel -> nominate 2
    - Red Baron is nominated -> nominate 3
    - Iron Man was killed -> killed 3
    - floor to Hunter -> floor 4
    - floor to Butler -> floor 4
    - Monica was killed last night -> killed 5
    - warning to Cherry -> foul 5
    - remove Shadow -> remove 6
    - technical foul on Phoenix -> technical foul 6
  numbers among names:
    - foul on seven -> foul 7
    - foul on eight -> foul 8
    - nominate ten -> nominate 10
    - nominate nine -> nominate 9

# What the recognisers need to know of the language.
# Whisper spells by ear. It may write any letter of a group for another, and drop the silent ones.
sound_alike: [ао, иеяыэй, бп, вф, дт, гк, зс, жшщ, ую]
silent: ьъ
also_written:
  ассистент: [assistant, assistent]
  фол: [fall, foul, вол]
  пауза: [pause]
  ппк: [ppk]
  минус: ["-"]
# Right after a command, these take it back. Whisper is only asked for their first tokens.
retractions: [нет, Нет, Ой, вернее, точнее]
# Shown to Whisper as the text so far, to set its spelling and style. A hint must hold no seat
# and no count, or Whisper hears them everywhere; nor a command right after the wake word.
hints:
  command: >-
    {wake_word}, послушай. Пауза. Снять фол. Снять кандидатуру. Фол сотому. Замечание игроку.
    Принят сотый. Принята. Выставлен. Убит игрок. Слово. Дальше. Голосование. Наступает ночь.
    Лучший ход. Победа. Колода. Отмена.
  # After a hint that ends in the wake word, Whisper would skip it as already written.
  wake_word_in_speech: "{wake_word}, послушай."
  close_mic: >-
    Игрок номер сто, фол. Сотый, замечание. Номер сто принят. Кандидатура принята.
    Ваша минута. Убит игрок. Мафия промахнулась. В городе ночь.
  seat: Тридцать. Пятнадцатый. Сорок. Двадцатая.
  count: Тридцать голосов. Двенадцать. Сорок. Голоса. Двадцать.
  night_result: Убит пятнадцатый. Промах. Убита двадцатая.
  confirm: Верно?
# The recordings that Whisper hears first: before an answer, and before a command said in noise.
# The second must be no command, or Whisper hears it again when the host pauses after the wake word.
lead_ins:
  before-answer: Ассистент, голосование.
  before-command: Прошу внимания, господа.
# Vosk forces talk into its grammar unless the grammar offers these instead.
decoys: [система, артист, ассистентка, аспирант, акцент, студент, момент, процент, сестра, если,
         есть, это, что, он, она, я, мы, вы, не, на, в, а, так, вот, ну, как, меня, играет, думаю,
         одиннадцатый, двенадцатый, двадцатый, сейчас, совсем, всем, дело, опять,
         ассистентке, ассистентку, ассистента, ассистенту, ассистентом, ассистенты, президент]
# The audition: steps of the demo, and the texts of its own files in recordings/ru.
audition:
  commands: [start, nominate-3, next, foul-6, nominate-8, vote, night, best-move, floor-4, nominate-9]
  answers: {count-7: count, shot-1: night_result}
  slips:
    slip-1: Ассистент, фол третьему, нет, четвёртому.
    slip-2: Ассистент, принят пятый, вернее, восьмой.
  sound_alikes:
    alike-1: Ассистентка, слово второму.
    alike-2: Ассистенту спасибо.
  talk:
    - Мне не нравится, как четвёртый вёл себя на прошлом круге, он всё время смотрел на седьмого.
    - Если честно, я бы сегодня никого не выставлял, пусть будет ночь, а дальше посмотрим.
    - Сестра мне говорила, что в этом клубе за каждое слово дают фол.
    - Аспирант на девятом месте молчит уже второй день, и это совсем не похоже на мирного.
    - Вчера был убит первый, его лучший ход два, пять, восемь, давайте от этого и играть.
    - У нас есть система, сначала слушаем всех, потом голосование, и никакой паники.
    - Шестой принят, третий принят, а про десятого опять все забыли.
    - Один момент, я ещё не закончил, у меня осталось двадцать секунд.
    - С акцентом на вторую речь скажу так, пятый красный, восьмой под вопросом.
    - Президент клуба обещал, что после этой игры будет пауза и чай.
    - Семь голосов против одного, такого единства за этим столом я давно не видел.
    - Я не согласен ни с одним словом, но спасибо, что выслушали.

# Words by which a list of names is read, and what the host types to change who is present.

# Over the column of names, the best first.
name_headings: [ник, никнейм, псевдоним, игрок, игроки, имя, имена, фио, имя фамилия, фамилия имя,
                участник, участники, фамилия]
# Make no difference to a heading: «Укажите ваш игровой ник».
heading_fillers: [ваш, ваше, ваша, твой, свой, свое, укажите, введите, игровой, игровое, игрока,
                  участника, в, и, клубе, игре]
# Headings that are also names. On top of a plain list, one of `first_names` draws a question.
first_names: []
nicknames: [ник, игрок]
seat_headings: [место, места, стул, слот, бокс]
# A line with one of `titles`, or two of `title_hints`, is no name.
titles: [список, игроки, игроков, участники, участников, рассадка, состав, запись, резерв, запасные]
title_hints: [стол, игра, игры, игру, игровой, вечер, клуб, клуба, турнир, мафия, мафии, мафию,
              сегодня, завтра, понедельник, вторник, среда, четверг, пятница, пятницы, пятницу,
              суббота, субботы, субботу, воскресенье]
# Below the players, a line that opens with one of `reserves` or `facts` ends the list.
reserves: [резерв, в резерве, резервные, резервный список, запас, в запасе, запасные, замена, замены,
           на замену, лист ожидания, ожидание, очередь, под вопросом, не придут]
facts: [адрес, место проведения, место встречи, где, когда, дата, дата игры, время, начало, сбор, старт,
        взнос, стоимость, цена, вход, оплата, ведущий, ведущая, судья, телефон, тел, контакты,
        примечание]
# Beside a name, these mean what «+1» does.
guests: [плюс один, плюс 1, с другом, с подругой, с гостем]
# Before the last name in a row.
conjunctions: [и]
totals: [итого, всего]
months: [января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря,
         янв, фев, апр, авг, сен, окт, ноя, дек]

typed:
  arrive: [пришёл, пришла, пришли]
  leave: [ушёл, ушла, ушли]
  swap: [замена, заменить, поменять]
  merge: [объединить]
  show: [состав, рассадка, кто отдыхает]
  between: [на, и, с]

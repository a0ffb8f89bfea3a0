# Words by which a list of names is read, and what the host types to change who is present.

# Over the column of names, the best first.
name_headings: [nickname, nick, player name, player, players, name, names, full name, first name,
                participant]
# Make no difference to a heading: "What is your nickname?"
heading_fillers: [your, enter, what, is, s]
# Headings that are also names. On top of a plain list, one of `first_names` draws a question.
first_names: [nick]
nicknames: [player]
seat_headings: [seat, seats, chair, slot]
# A line with one of `titles`, or two of `title_hints`, is no name.
titles: [list, players, participants, seating, roster, lineup, report, export, exported, reserves]
title_hints: [table, game, games, evening, night, club, tournament, mafia, today, tonight, monday,
              tuesday, wednesday, thursday, friday, saturday, sunday]
# Below the players, a line that opens with one of `reserves` or `facts` ends the list.
reserves: [reserve, reserves, in reserve, substitutes, subs, standby, backup, backups, waiting list,
           waitlist, wait list, maybe, not coming]
facts: [address, venue, location, where, when, date, time, start, starts, fee, price, cost, entry,
        host, judge, phone, contact, contacts, note, notes, ps, p s]
# Beside a name, these mean what "+1" does.
guests: [plus one, plus 1, and guest, and a guest, with a friend, with a guest]
# Before the last name in a row.
conjunctions: [and]
totals: [total]
months: [january, february, march, april, may, june, july, august, september, october, november,
         december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec]

typed:
  arrive: [arrived, arrive]
  leave: [left, leave]
  swap: [swap, replace]
  merge: [merge]
  show: [roster, seating, who sits out]
  between: [with, for, and, into]

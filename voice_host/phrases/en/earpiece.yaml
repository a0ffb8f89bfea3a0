# What only the host hears. An entry is said in three pieces: whose it is, the seat, and what came of it.
# The two answers to a check are of about one length, and neither is the other with a word left out.
seats: [One., Two., Three., Four., Five., Six., Seven., Eight., Nine., Ten.]
lines:
  here: The earpiece is on.
  victim: Shot.
  don: Don.
  sheriff: Sheriff.
  miss: A miss.
  kept: Noted.
  is_sheriff: Yes, the Sheriff.
  not_sheriff: No, someone else.
  black: Black.
  red: Red.
  no_roles: The roles are not known.
  nothing: Nothing entered.
  taken_back: Taken back.
  roles: The roles are noted.
  refused: Not taken.
  is_out: Already out.
  not_now: There is nothing to enter now.
  no_such_night: That night has not come yet.
  one_role_each: Four different seats are needed.
  roles_replace_deck: These roles would replace the deck. Enter them again.
  deal_is_on: The cards are being dealt.
  again: Not understood. Enter it again.
  whose: Whose is it? Enter it with that role's key.
  numlock: Switch Num Lock on.

# What only the terminal shows.
terminal:
  microphone: Microphone
  no_microphone: "off"
  listening: LISTENING
  sitting_out: Sitting out
  heard: Heard
  can_say: You can say
  a_number: a number of votes
  secret: secret entry
  taken: taken
  not_taken: not taken
  not_understood: not a command; type "help"
  no_roles: The roles are not known
  keys: Esc pause · Tab secret entry · PgDn talk · Ctrl-R roles · Ctrl-C quit
  pairing: Scan with your phone to connect the remote. The code works once. If the browser warns of the certificate, tap "Show Details" or "Advanced", and go on to the site.
  secret_taken: the secret entry was taken
  secret_not_taken: the secret entry was not taken

# The same keys in the other layout that a host's keyboard may be left in.
wrong_layout:
  typed: "йцукенгшщзхъфывапролджэячсмитьбюё"
  meant: "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"

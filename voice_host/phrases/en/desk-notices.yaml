# The desk's own wording of notices that would send a host to the terminal or to config.yaml.
# An empty one is not shown: the screen says it already.
unexpected: Something went wrong ({cause}). The game is saved. Try again; if that does not help, start the program again.
config:
  too_small: Too small. It must be at least {limit}.
  too_large: Too large. It must be at most {limit}.
  not_whole: A whole number is needed.
  three_figures: Three numbers are needed, such as 0; 0.25; 0.5.
  wake_word: One or two words of letters are needed, the first of four letters or more.
evening:
  seated: ""
  no_names: ""
  sitting_out: ""
  too_few: ""
  near_match: ""
  came: ""
  gone: ""
  goes_on: ""
  ended_without_roles: ""
tournament:
  round: ""
  vacant: ""
  none_left: Table {table} has no rounds left. Choose the round to play.
schedule:
  seed: ""
journal:
  none: There are no stored games yet.
  damaged: The game's journal is damaged at this line. The file is left as it is, and the other games are whole.
  no_header: This is not a game's journal, or it is damaged.
protocol:
  unfinished: Game {name} has not ended, and a protocol shows the roles. It will be here after the end.
decks:
  unknown: There is no deck {number}. Check the number on a card.
  damaged: The deck file {path} is damaged, and is left as it is. Use another deck or another file.
  numbers: 'There are not that many numbers left: {first} to {last} are free.'
recognizer:
  chosen: ""
  passed: ""
  only: ""
  unsafe: 'So {name} is not trusted with a game. Download the other recogniser, or show that this one hears you well: Sound → Five commands.'
  make_do: '{name} is listening: this computer has nothing better. Mind what it reads back, and try it on your own voice under Sound.'
  slow: '{name} cannot keep up with speech on this computer (busy {busy}% of the time). Close other programs.'
  no_model: The recognition model has not been downloaded yet.
  none_will_do: None of the installed models passed its check. Open Sound → Recognition.
  none: 'There is no recognition model yet: get one under Sound → Recognition. Until then, the buttons run the game.'
models:
  broken: 'The model does not load ({cause}). Delete the folder {path} and download it again: Sound → Recognition.'
  wake_word_unknown: 'The model does not know the word “{word}”. Choose another wake word, or Whisper: Settings → Microphone.'
  no_download: "{name} could not be downloaded: {cause}. Try again: a download goes on from where it stopped. Or download it on another network or device, and press “Choose a file”:\n{addresses}"
live:
  unfinished: ""
  only_zeros: The microphone gives pure silence. Check that it is not muted, and that access to it is allowed (Privacy → Microphone in the system's settings).
screen:
  port_busy: ""
  no_server: The remote and the table page cannot be served ({cause}). Start the program again.
  on_loopback: ""
  on_lan: ""
  no_network: This computer is on no network, so a phone cannot find it. Join both to one Wi-Fi network and open this again.
  other_addresses: 'If the page does not open, enter another address in Settings → Network: {others}.'
  foreign_address: 'This computer has no address {address}. Enter one of these in Settings → Network: {own}.'
  bad_address: '“{address}” is not an address. Enter one of these in Settings → Network: {own}.'
sound:
  no_portaudio: The sound library PortAudio is missing. Close the program, delete the .venv folder in its folder and start it again. Until then, the buttons run the game.
  no_such_device: There is no device “{name}”. Plug it in, or choose another under Sound.
  no_microphone: No microphone was found. Plug it in, and check that the system allows access to it (Privacy → Microphone). Until then, the buttons run the game.
  no_speaker: No speaker was found. Plug it in; until then, the lines are shown on the screen.
earpiece:
  missing: There is no earpiece "{name}". Connect it, or choose another in Sound → Earpiece.
  is_the_speaker: The table's sound may also go to "{name}", so the earpiece is silent. Choose another speaker for the table in Sound → Voice, or in the system's sound settings.
music:
  empty: There is no music in {folder} ({kinds}). Add files, or clear the field in Settings → Night.
recordings:
  empty: There are no recordings in {folder}. Add them, or clear the field in Settings → Voice.
  unknown: The recording {path} matches no phrase. Should its name be {guess}?
  other_folder: Your recordings in {folder} are in use. Copy the numbers there from {own}, or clear the field in Settings → Voice.
voice:
  arrived: The new voice is ready, and speaks from the next game.
  no_engine: 'The system''s voice does not start ({cause}). Install Piper: Sound → Voice.'
  none_for_language: 'The system has no voice for this language. Install Piper: Sound → Voice.'
  robotic: 'This voice is hard to follow in Russian. Piper is better: Sound → Voice.'
  no_such: 'There is no voice “{name}”. Choose another: Sound → Voice.'
  no_piper: 'Piper is not installed. Install it: Sound → Voice.'
  crashed: 'The voice has failed twice ({cause}). Choose another: Sound → Voice.'
  silent: 'The voice {name} is silent on “{text}”. Choose another: Sound → Voice.'
doctor:
  no_config: The usual settings apply.
  config: All in order.
  cache: '{megabytes} MB free.'
  bad_folder: The folder {folder} cannot be written to ({cause}). Check its permissions and the space on the disk.
phrases:
  wake_word: The assistant itself says “{word}”, in “{text}”, so it would hear itself. Choose another wake word, or reword that line if it is your own.

# Messages for the host. A problem names its cause and its fix.
unexpected: >-
  Unexpected error: {cause}. A game under way is saved: voice-host play --resume.
  Run with VOICE_HOST_DEBUG=1 for the details.

usage:
  shuffle_needs_players: --shuffle-seats needs a list of players. Add --players FILE.
  text_has_no_ears: With --text nothing listens. Drop --text or --audio-in.
  games: The number of games (--games) must be from 1 to {most}.
  reprint_or_deal: --reprint prints an old deck; --games and --first deal new ones. Give one or the other.
  no_pdf: "Say where the cards should go: -o cards.pdf."
  pdf_or_csv: The name after -o must end in .pdf or .csv.

file:
  at_line: "{path}:{line}: {problem}"
  unreadable: Cannot read {path} ({cause}). Check the name and the permissions.
  unwritable: Cannot write {path} ({cause}). Check the folder, the permissions and the disk space.
  exists: "{path} already exists. Choose another name, or add --force."
  is_folder: "{path} is a folder. Give a file name."
  too_large: "{path} is too large: the limit is {limit} KB. Check that it is the right file."
  too_complex: >-
    {path} is too complex: over {most} values, counting YAML aliases, or nested too deeply.
    Write the values out plainly.
  not_text: "{path} is not a text file. Save it as text or CSV, in UTF-8."
  newer: "{path} was made by a newer version. Update voice-host."
  tab: There is a tab here. Replace it with spaces.
  syntax: This is not valid YAML. Check the indentation, the quotes and the space after each colon.
  not_keys: 'Lines should read "key: value", with a space after the colon.'
  duplicate_key: "{key} is already set on line {first}. Keep one of them."
  unknown_key: Unknown key {key}. Did you mean {guess}?

config:
  too_small: "{key}: {value} is too small. It must be at least {limit}."
  too_large: "{key}: {value} is too large. It must be at most {limit}."
  not_a_choice: '{key}: "{value}" is not allowed. Choose from: {limit}.'
  not_a_flag: '{key}: write true or false instead of "{value}".'
  not_whole: '{key}: write a whole number instead of "{value}".'
  not_a_number: '{key}: write a number, such as 60 or 1.5, instead of "{value}".'
  not_a_section: "{key} is a section. Put its keys below it, indented, with a space after each colon."
  not_one_value: "{key}: write one value here, not a list or a section."
  three_figures: "{key}: write three numbers with decimal points, such as [0, 0.25, 0.5]."
  version: This program reads only version 1. Correct the value, or update voice-host.
  wake_word: The wake_word must be one or two words of letters, the first at least four long.

phrases:
  placeholder: "The phrase {key} needs a placeholder, and only from these: {wanted}."
  plain: The phrase {key} takes no placeholder. Remove the braces.
  length: "The phrase {key} must be text of up to {most} characters. If it begins with {{, put it in quotes."
  wake_word: >-
    The phrase "{text}" holds the wake word "{word}", so the assistant would hear itself.
    Change the phrase or listening.wake_word.

players:
  not_ten: Exactly 10 names are needed, and the list has {count}. Write one name a line.
  bad_name: A name of up to {most} characters is needed here.
  twice: The name "{name}" is already on line {first}. Add a surname or an initial to one of them.
  seat_twice: Seat {seat} is given twice. Number the seats from 1 to 10.

script:
  refused: "{reason}"
  unknown: Unknown command. The commands are in docs/commands.md; a comment begins with "#".
  other_language: This command is in another language. Add --lang {language}.

journal:
  none: There is no suitable game in {folder}. Start one with voice-host play.
  no_such_game: There is no file or game "{name}". Stored games are in {folder}.
  in_use: The game {path} is open in another window. Go back to that one, or close it.
  torn: The last line of {path} was cut short and has been dropped. Every acknowledged command is there.
  damaged: >-
    The journal is damaged on this line, and has been left as it is. To go on from this point, make
    a copy, delete this line and all below it there, and run play --game COPY.
  no_header: This is not a game journal, or its header is damaged. It has been left as it is; choose another game.
  unwritable: >-
    Cannot save the game in {folder} ({cause}). It goes on in memory. Free some disk space and keep
    the program open: saving will resume by itself.
  saved_again: The game is being saved again, and nothing was lost.

protocol:
  unfinished: The game {name} is not over, and its protocol shows the roles. If you mean it, add --reveal.
  no_roles: A game with no deck and no roles entered gives no points for the win or the best move.

decks:
  printed: "Decks {numbers} are in {path}. Print at 100%, on one side."
  unknown: There is no deck {number}. See voice-host cards --list.
  damaged: >-
    The deck file {path} is damaged, and has been left as it is. Use another deck, or restore the
    file from a copy.
  numbers: The free deck numbers run from {first} to {last}. Change --first or --games.
  clash: >-
    The numbers {numbers} belong to different decks here, so nothing was imported.
    Print new decks with --first {first} and bring those.
  imported: "Decks added: {count}."
  exported: "Decks saved: {count}, in {path}. It holds the roles, so keep it from the players."
  played: "{number:>5}  {created}  played"
  unused: "{number:>5}  {created}  unused"
  none: "No decks yet. Print some: voice-host cards --games 10 -o cards.pdf"

sound:
  no_portaudio: >-
    The PortAudio library is missing, so there is no sound; commands can be typed. Linux: sudo apt
    install libportaudio2. macOS and Windows: pip install --force-reinstall sounddevice.
  no_microphone: >-
    No microphone was found ({cause}); commands can be typed. Plug one in and select it in the sound
    settings (Linux: pavucontrol; macOS and Windows: Sound → Input).
  no_speaker: >-
    No speaker was found ({cause}); the narration shows on screen. Plug one in and select it in the
    sound settings (Linux: pavucontrol; macOS and Windows: Sound → Output).
  no_such_device: 'There is no device "{name}". Plug it in, or name one of these in config.yaml: {names}.'
  broken: The recording {path} is broken or in an unsupported format. Save it as WAV, FLAC, OGG or MP3.
  silent: The recording {path} holds only silence. Replace or remove it.

music:
  empty: There is no music ({kinds}) in {folder}. Add some, or remove night.music from config.yaml.
  too_long: The track {path} is over {most} minutes long. Shorten it, or take it out of the folder.

recordings:
  empty: There are no recordings in {folder}. Add some, or remove speech.recordings from config.yaml.
  unknown: "The recording {path} matches no phrase. Should it be named {guess}? For all names: voice-host voices --phrases."
  too_long: The recording {path} is over {most} seconds long. Shorten it.
  off_beat: The recording {path} does not fit the beat. A number may last {most} s at most.

voice:
  rendering: Preparing the phrases
  no_engine: >-
    Speech synthesis does not start ({cause}); the narration shows on screen. Linux: sudo apt install
    espeak-ng. macOS and Windows: pip install --force-reinstall pyttsx3.
  none_for_language: >-
    The system has no voice for the language "{language}"; the narration shows on screen. Linux: sudo
    apt install espeak-ng. macOS: Accessibility → Spoken Content → System Voice.
    Windows: Time & Language → Speech → Add voices.
  no_such: There is no voice "{name}". See voice-host voices, and correct speech.voice in config.yaml.
  no_piper: "Piper is not installed. Run pip install \".[piper]\" in the program's folder, or set speech.engine: system."
  crashed: "Speech synthesis failed twice ({cause}). Try another voice: voice-host voices."
  silent: 'The voice {name} gives silence for "{text}". Choose another: voice-host voices.'
  off_beat: The phrase "{text}" does not fit the beat. Shorten it, or choose another voice.
  how_to_choose: Choose one with speech.engine and speech.voice in config.yaml.
  sample: "Sample: {name}"

engine:
  vosk_installed: "Listening with Vosk: its model is installed."
  whisper_installed: "Listening with Whisper: its model is installed, and no Vosk model is."
  vosk_chosen: "Listening with Vosk: it was chosen in the config or with --engine."
  whisper_chosen: "Listening with Whisper: it was chosen in the config or with --engine."
  vosk_fetched: "Listening with Vosk: its model has just been installed."
  whisper_fetched: "Listening with Whisper: its model has just been installed."
  none: >-
    There is no recognition model; commands can be typed. Go online and run voice-host models fetch,
    or install a model by hand as models/README.md describes.

models:
  fetching: Downloading {name} ({megabytes} MB)…
  installing: Installing {name} from your files…
  no_download: Could not download {name} from huggingface.co ({cause})
  wrong_checksum: >-
    The file {file} of {name} has the wrong checksum and was deleted. Try again, or install the model
    by hand as models/README.md describes.
  not_installed: Could not install {name} in {folder} ({cause}). Check the model's files and the disk space.
  broken: The model does not load ({cause}). Delete {path} and run voice-host models fetch.
  path_not_ascii: >-
    The path {path} has non-Latin letters, and Windows will not let it be opened. Move the models
    (VOICE_HOST_MODELS) and the program to a folder such as C:\voice-host.
  wake_word_unknown: The model {path} lacks the word "{word}". Change listening.wake_word, or add --engine whisper.
  present: "✓ {name}: {path}"
  absent: "– {name}: not installed ({megabytes} MB). To get it: voice-host models fetch {engine}"
  folders: "Model folders: {folders}"

live:
  unfinished: The game {name} is unfinished. To go back to it, say "resume" or run play --resume.
  saved: "The game is saved. To go back to it: voice-host play --resume"
  try_practice: "Before your first game, see how well you are heard: voice-host practice"
  microphone_lost: The microphone is gone. Plug it back in; commands can be typed.
  microphone_back: The microphone is working again.
  speaker_lost: The speaker is gone. Plug it back in; the narration shows on screen.
  speaker_back: The speaker is working again.
  woke_up: The computer slept or froze. That time was not counted.
  only_zeros: >-
    The microphone gives pure silence. Check that it is not muted (Linux: pavucontrol) and that the
    terminal may use it (macOS and Windows: Privacy → Microphone).
  falling_behind: Recognition is falling behind, and some sound was skipped. Close other programs.
  recognizer_restarted: The recogniser failed and is restarting. Repeat your last command.

screen:
  port_busy: Port {wanted} is busy, so {port} is used.
  no_server: Cannot open a port for the screen ({cause}). Run without --screen.
  on_loopback: "Table page: {url} To open it and the remote on other devices, add --lan."
  on_lan: "Table page: {url} The connection is not encrypted, so use only a network of your own."
  pair: "One-time link to the remote: {link}"

demo:
  begins: "Demo: a recorded game with a synthetic host, faster than real time."
  saved: The narration is saved in {path}
  not_understood: The demo's phrase "{text}" was not recognised. Try --engine whisper, or voice-host doctor.

practice:
  intro: Sit as you would at the table, and read each line in your usual voice.
  prompt: '{number}/{total}  "{text}"'
  unsure: would ask again
  nothing: heard nothing
  levels: "Level: voice {voice} dB, background {background} dB."
  too_loud: The microphone is overloaded. Turn it down in the sound settings, or sit further back.
  too_quiet: You are very quiet. Turn the microphone up, or sit closer.
  too_far: Your voice barely stands out from the room. Sit at arm's length, or use a headset.
  good_level: The level and the distance are good.
  score: "{engine}: {right} of {total} right."
  kept: The recordings are in {folder}
  offer: "{engine} hears you better. Make it the default? (yes/no)"
  saved: "{engine} is now the default, in {path}."
  set_by_hand: "Could not change {path}. Under listening, write: engine: {engine}"

doctor:
  config: "Config: {path}"
  no_config: There is no {path}, so the defaults apply.
  data: "Games and decks: {folder}, {megabytes} MB free"
  cache: "Models and phrases: {folder}, {megabytes} MB free"
  bad_folder: Cannot write to {folder} ({cause}). Fix its permissions, or set VOICE_HOST_DATA and VOICE_HOST_CACHE.
  disk_full: Only {megabytes} MB is free in {folder}. Free some space.
  inputs: "Microphones: {names}"
  outputs: "Speakers: {names}"
  say_something: "  Say a few words…"
  voice: "Voice: {name}"
  played: The sample was played. If you heard nothing, check the volume and speech.device.
  music: "Music: {folder}"
  no_model: "There is no recognition model. To get one: voice-host models fetch {engine}"
  model_deaf: >-
    {engine} understood only {right} of {total} samples. Delete the model's folder (voice-host models)
    and fetch it again, or choose the other recogniser.
  problems: "Problems found: {count}."
  all_well: Everything is ready for a game.

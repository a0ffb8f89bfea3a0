# What the host is told about recognisers and listening.
recognizer:
  chosen: "Listening with {name}: it was chosen in the config or with --engine."
  passed: "Listening with {name}: it has passed its audition on this computer."
  make_do: >-
    Listening with {name}: this computer has nothing better. Mind what it reads back, and try it on
    your own voice: voice-host practice
  only: "Listening with {name}: no other recogniser is installed."
  unsafe: >-
    So {name} is not trusted with a game; commands can be typed. Get the other recogniser with
    voice-host models fetch, or show that this one hears you well: voice-host practice
  auditioning: Trying how well {name} hears on this computer. This is done once, and takes up to a minute…
  audition: >-
    {name}: {right_in_quiet} of {commands} right in quiet and {right_over_talk} of {commands} over
    talk, {right_answers_and_slips} of {answers_and_slips} answers and slips, {wrong} wrong;
    {reactions} reactions to {minutes} min of talk; busy {busy}% of the time
  practice: "{name}: {right} of your {total} commands right"
  slow: >-
    {name} failed its audition: on this computer it cannot keep up with speech (busy {busy}% of the
    time). If the computer had other work, try again: voice-host models audition
  wrong: "{name} failed its audition: it takes one command for another."
  gullible: "{name} failed its audition: it takes talk for commands."
  deaf: >-
    {name} failed its audition: it heard {right_in_quiet} of {commands} in quiet and
    {right_over_talk} of {commands} over talk, and {right_answers_and_slips} of
    {answers_and_slips} short answers and mended slips.
  poor_practice: "{name} hears you poorly: {right} of {total} right in your practice."
  crashed: "{name} crashed in its audition ({cause}). Close other programs and try again."
  lacks: "The {name} model cannot hear phrases with these words ({count} in all): {words}"
  no_model: "No recognition model is installed. To get one: voice-host models fetch {engine}"
  none_will_do: >-
    No installed recogniser has passed its audition. Run voice-host models fetch, and then try it on
    your own voice: voice-host practice
  none: >-
    There is no recognition model; commands can be typed. Go online and run voice-host models fetch.
    With no internet, copy the models from another computer: voice-host models shows the folder

hearing:
  level_known: Your level is known. From now on, commands need no wake word.
  from_afar: >-
    A command came from afar, and was not obeyed. If that was you, adjust the microphone, or say a
    command with the talk button.
  table_too_near: The table is almost as loud as you are. For now, begin commands with the wake word.
  table_far_again: The table is quieter. Commands need no wake word again.
  voice_known: The host's voice has been learnt. Nobody else's commands will be obeyed.
  other_voice: "Ignored: that did not sound like the host. If you are the host, say it again with the talk button. If the host has changed, type \"new host\" or choose it under More."
  not_recognized: The voice was not recognised. Say it again with the talk button. If the host has changed, type "new host" or choose it under More.
  too_little_voice: There is too little speech in {path}. Record the host in a quiet room, saying five commands or a dozen words.
  too_much_voice: "{path} is longer than {minutes} minutes. Record the host saying five commands or a dozen words."

download:
  unreachable: "{server} cannot be reached"
  not_secure: the certificate of {server} is not trusted; the computer's date or an antivirus may be the cause
  refused: "{server} refuses to give the file"
  web_page: a web page came from {server} in place of the file; the network may block it, or want a sign-in
  stalled: "{server} sent nothing for {seconds} s"
  cut_off: the link to {server} keeps breaking
  wrong_bytes: the file came with the wrong checksum, and was deleted
  both: "{one}, and {other}"

models:
  fetching: Downloading {name} ({megabytes} MB)…
  fetching_part: Downloading Whisper ({megabytes} MB in all), part {part} of 2…
  installing: Installing {name}…
  elsewhere: Another window is getting {name}. Waiting for it…
  progress: "{doing} {percent}%"
  cancelled: Stopped. What has arrived is kept.
  no_download: "Could not download {name}: {cause}. Try again, or download it some other way and put it in {folder}:\n{addresses}"
  not_a_voice: The files of the voice {name} are damaged, or are something else, and were deleted. Try again, on another network if need be.
  picked: "{name} has been taken."
  picked_some: "{name} has been taken. Still needed: {files}."
  not_a_model: >-
    {name} is not a model, or is incomplete. Choose {wanted} as it is, without
    unpacking it, or the files of whisper-tiny and whisper-small.
  other_language: "{name} is a model for another language. Choose {wanted}, or change the language first."
  not_installed: Could not install {name} in {folder} ({cause}). Check the model's files and the disk space.
  broken: The model does not load ({cause}). Delete {path} and run voice-host models fetch.
  wake_word_unknown: The model {path} lacks the word "{word}". Change listening.wake_word, or add --engine whisper.
  present: "✓ {name}: {path}"
  absent: "– {name}: not installed ({megabytes} MB). To get it: voice-host models fetch {engine}"
  folders: "Model folders: {folders}"

live:
  unfinished: Game {name} is unfinished. To go back to it, say "resume" or run play --resume.
  saved: "The game is saved. To go back to it: voice-host play --resume"
  try_practice: "Before your first game, see how well you are heard: voice-host practice"
  listening: The assistant is listening now.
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
  stepped_down: The computer cannot keep up, so recognition is now lighter and will ask again more often. Close other programs.

demo:
  begins: "Demo: a recorded game with a synthetic host, faster than real time."
  saved: The narration is saved in {path}
  not_understood: The demo's phrase "{text}" was not recognised. Try --engine whisper, or voice-host doctor.
  went_astray: The demo's game went astray before the phrase "{text}", so an earlier one was misheard. Try --engine whisper, or voice-host doctor.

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
  not_close: The room is too loud to do without the wake word. Wear the microphone nearer your mouth.
  speak_evenly: >-
    The level is good. Say each command in one go, at your usual pace, and pause after it; if that
    does not help, use a headset.
  good: "You are heard well: {right} of {total} right."
  poor: "You are heard poorly: {right} of {total} right."
  score: "{engine}: {right} of {total} right."
  kept: The recordings are in {folder}
  offer: "{engine} hears you better. Make it the default? (yes/no)"
  saved: "{engine} is now the default, in {path}."
  voice_kept: Your voice has been learnt, and the assistant will obey only you.

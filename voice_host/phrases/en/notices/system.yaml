# What the host is told about the computer, its devices and its voices.
system:
  no_library: >-
    One of the program's libraries does not load ({cause}). Windows usually lacks Microsoft Visual
    C++: download and run https://aka.ms/vs/17/release/vc_redist.x64.exe. If that does not help, or
    on another system, delete the .venv folder in the program's folder and start it again.
  blocked: >-
    Windows' Smart App Control has blocked one of the program's libraries ({cause}). It makes no
    exceptions. Switch it off in Windows Security → App & browser control → Smart App Control, or use
    another computer. Switching it on again may need Windows to be reinstalled. On a work computer, ask its administrator.
  moved_in: Your games and settings have been copied from {former} to {folder}, where removing Python cannot take them.
  not_moved_in: >-
    Your earlier games are still in {former}, and could not be copied to {folder} ({cause}). The next
    start tries again. Until then, do not remove Python.
  no_memory: The computer ran out of memory ({cause}). Close other programs and try again.
  too_slow: The computer took too long to answer ({cause}). Close other programs and try again.
  old_processor: >-
    One of the libraries does not run on this processor ({cause}). Choose the other recogniser or
    another voice, or use another computer.
  file_in_use: >-
    Cannot replace {path}: it is open in another program, such as Excel or a PDF viewer, or it is
    read-only. Close it and try again, or choose another name.

sound:
  no_portaudio: >-
    The PortAudio library is missing, so there is no sound; commands can be typed. Linux: sudo apt
    install libportaudio2. macOS and Windows: pip install --force-reinstall sounddevice.
  no_microphone: >-
    No microphone was found ({cause}); commands can be typed. Plug one in and select it in the sound
    settings (Linux: pavucontrol; macOS and Windows: Sound → Input). On Windows, allow access:
    Privacy → Microphone.
  no_speaker: >-
    No speaker was found ({cause}); the narration shows on screen. Plug one in and select it in the
    sound settings (Linux: pavucontrol; macOS and Windows: Sound → Output).
  no_such_device: 'There is no device "{name}". Plug it in, or name one of these in config.yaml: {names}.'
  broken: The recording {path} is broken or in an unsupported format. Save it as WAV, FLAC, OGG or MP3.
  silent: The recording {path} holds only silence. Replace or remove it.

earpiece:
  missing: There is no earpiece "{name}". Connect it, or correct speech.earpiece in config.yaml; voice-host doctor lists the names. Until then, you hear no answers to checks.
  ambiguous: Several outputs are called "{name}", so the earpiece is silent. Give its whole name, or unplug the other.
  is_the_speaker: The table's sound may also go to "{name}", so the earpiece is silent. Give the table another speaker, in the system's sound settings or in speech.device, and start the program again.
  silent: The earpiece "{name}" does not play. Connect it again.
  no_sound_system: The earpiece cannot be reached, since the system's sound service does not answer. On Linux it needs PulseAudio or PipeWire.
  back: The earpiece works again.
  none: No earpiece is chosen. A game needs none.
  same_file: The earpiece and the table cannot share a file. Give --earpiece-out another.

instead:
  phrases: "The usual phrases are used for now. {problem}"
  wake_word: "The usual wake word is used for now. {problem}"
  recordings: "The assistant speaks in its own voice for now. {problem}"
  music: "The night has its usual sound for now. {problem}"
  input: The microphone "{name}" is not there, so the system's own is used.
  output: The speaker "{name}" is not there, so the system's own is used.

music:
  empty: There is no music ({kinds}) in {folder}. Add some, or remove night.music from config.yaml.
  too_long: The track {path} is over {most} minutes long. Shorten it, or take it out of the folder.

recordings:
  empty: There are no recordings in {folder}. Add some, or remove speech.recordings from config.yaml.
  unknown: "The recording {path} matches no phrase. Should it be named {guess}? For all names: voice-host voices --phrases."
  too_long: The recording {path} is over {most} seconds long. Shorten it.
  off_beat: The recording {path} does not fit the beat. A number may last {most} s at most.
  bad_take: "Number {seat}: {problem}"
  no_word: No word can be heard in the recording. Say the number louder, closer to the microphone.
  slow_word: The word does not fit the beat. Say only the number, briskly, in {most} s at most.
  numbers_missing: "Record all ten numbers. Still missing: {numbers}."
  other_folder: >-
    Your recordings in {folder} are already in use. Copy the numbers there from {own},
    or remove speech.recordings from the settings.

voice:
  no_engine: >-
    Speech synthesis does not start ({cause}). Get Piper's voice, with the button on the desk or with
    voice-host voices --piper. On Linux, sudo apt install espeak-ng also helps.
  none_for_language: >-
    The system has no voice for the game's language. Get Piper's voice, with the button on the
    desk or with voice-host voices --piper. Or add one to the system. Windows: Time & Language → Speech
    → Add voices. macOS: Accessibility → Spoken Content. Linux: sudo apt install espeak-ng.
  robotic: >-
    eSpeak's Russian is hard to follow. Piper's voice is better: get it with the button on the desk or
    with voice-host voices --piper.
  stand_in: For now, the voice {name} speaks.
  foreign_stand_in: For now, the voice {name} speaks, in its own language; the screen is unchanged.
  tones: For now, beeps stand for the lines and the numbers; the words show on screen.
  no_such: There is no voice "{name}". See voice-host voices, and correct speech.voice in config.yaml.
  no_piper: Piper is not installed. Get it with the button on the desk or with voice-host voices --piper.
  not_here_yet: The voice {name} has not been downloaded yet.
  on_offer: The settings ask for Piper, whose voice {name} ({megabytes} MB) has not been downloaded. Another speaks meanwhile.
  arrived: The new voice has been downloaded, and speaks from the next start.
  installing_piper: Installing Piper…
  piper_not_installed: Could not install Piper ({cause}). Check the internet connection and the disk space, and try again.
  piper_chosen: Piper speaks from now on. The choice is saved in {path}.
  crashed: "Speech synthesis failed twice ({cause}). Try another voice: voice-host voices."
  silent: 'The voice {name} gives silence for "{text}". Choose another: voice-host voices.'
  off_beat: The phrase "{text}" does not fit the beat. Shorten it, or choose another voice.
  how_to_choose: Choose one with speech.engine and speech.voice in config.yaml.
  sample: "Sample: {name}"

doctor:
  config: "Config: {path}"
  no_config: There is no {path}, so the defaults apply.
  data: "Games and decks: {folder}, {megabytes} MB free"
  cache: "Models and phrases: {folder}, {megabytes} MB free"
  bad_folder: Cannot write to {folder} ({cause}). Fix its permissions, or set VOICE_HOST_DATA and VOICE_HOST_CACHE.
  disk_full: Only {megabytes} MB is free in {folder}. Free some space.
  inputs: "Microphones: {names}"
  outputs: "Speakers: {names}"
  say_something: "Say a few words…"
  voice: "Voice: {name}"
  played: The sample was played, and the microphone heard it.
  not_heard: The sample was played, but the microphone did not hear it. If you did not either, turn the volume up, and check the chosen speaker.
  muted: The assistant's volume is set to {volume}, so nobody will hear it. Raise it in the settings.
  only_noise: "No voice was heard, only steady noise (voice {voice} dB, background {background} dB). Speak during the check. If you did, unmute the microphone or choose another."
  narrow: The microphone gives telephone sound, as a Bluetooth headset does at 8 kHz, so more commands will be missed. A wired or USB microphone hears better.
  earpieces: "Possible earpieces: {names}"
  earpiece: The earpiece "{name}" has spoken. You should have heard it there alone.
  music: "Music: {folder}"
  levels: "Level: voice {voice} dB, background {background} dB."
  problems: "Problems found: {count}."
  all_well: Everything is ready for a game.

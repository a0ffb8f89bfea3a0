# Settings for voice-host. Every key is optional; these are the defaults.
# docs/configuration.md explains them all.
version: 1
language: ru                  # ru or en

rules:
  preset: tournament          # tournament, classic or fsm; it sets the next six, unless one is written
  # third_foul_silences: true         # a third foul costs the next speech
  # removal_cancels_vote: true        # a removal cancels the nearest vote
  # first_lone_nominee_leaves: false  # a lone nominee leaves on day 1 too
  # best_move: true                   # the first night's victim names three seats
  # best_move_at_night: false         # and does so before the town wakes
  # final_last_word: false            # a departure that decides the game still has its last word
  victim_nominates: false     # the night's victim may nominate in the last word
  lift_three_of_nine: false   # three tied seats may all be voted out with nine alive
  sheriff_looks: false        # on the opening night the Sheriff looks at the table
  draw_after_nights: 3        # shooting nights in a row with nobody leaving; 0 for never
  lift_two_of_four: true      # two tied seats may both be voted out with four alive
  floor_waits: false          # when a turn runs out, the floor waits for the host

timers:                       # seconds, from 0.1 to 3600
  arrangement: 60             # the black team's plan
  sheriff_signal: 5
  seating: 20
  speech: 60
  silent_turn: 10             # the turn that a third foul leaves
  short_speech: 30            # the same, with three or four alive
  tie_speech: 30
  last_word: 60
  best_move: 20
  call_beat: 1.5              # between two numbers of the call, from 1.0 to 2.5
  check: 10                   # the Don's, and the Sheriff's
  settle: 2                   # for eyes to close, at each end of a night
  answer: 8                   # how long an answer needs no wake word
  vote_window: 2              # for hands, between the question and the thanks
  grace: 3                    # how late the host's words still count for the last turn

scoring:
  preset: club                # club, fsm, fsm-2024 or plain; any figure below overrides it
  # win: 1
  # best_move: [0, 0.25, 0.5] # for one, two and three black seats named
  # removal: -0.5
  # forfeit: -1

listening:
  engine: auto                # auto, vosk or whisper
  push_to_talk: false         # true: no wake word; Page Down or a clicker opens the microphone
  close_mic: false            # true: a headset or lapel microphone, and no wake word after the first
  any_voice: false            # true: obey every voice, and not only the host's
  # wake_word: ассистент
  # device: Headset           # part of a microphone's name, as `voice-host doctor` lists it

speech:
  engine: system              # system or piper
  rate: 1                     # from 0.5 to 2
  volume: 1                   # from 0 to 1
  read_backs: auto            # over a player's speech: words, number (short) or tone; auto is short
  warning: auto               # the same, for the ten-second warning
  # voice: Irina              # as `voice-host voices` lists it
  # device: JBL               # part of a speaker's name
  # earpiece: Buds            # part of a second output's name: only the host hears it
  # phrases: my-phrases.yaml  # your own wordings
  # recordings: my-voice      # a folder of your own recordings

night:
  masking: true               # sound that covers the players' movements
  volume: 0.5                 # from 0.05 to 1
  # music: my-music           # a folder to play instead of the built-in sound

screen:
  port: 8710                  # for `play --screen`; if it is busy, the next free one
  # address: 192.168.1.20     # this computer's address for phones, if the one chosen is wrong

club:                         # printed at the head of a protocol
  # name: Red and Black
  # table: 2
  # judge: the host's name

# The settings form: what each key of config.yaml is called, and what it means.
section:
  club:
    name: Club
    help: The name, the table and the judge are printed at the head of a protocol.
  rules:
    name: Rules
    help: A game that has started keeps the rules it had.
  timers:
    name: Timers
    help: In seconds. A game that has started keeps the timers it had.
  scoring:
    name: Points
    help: 'An empty field takes the preset''s figure. Federations change these often: check them against your own rules.'
  listening:
    name: Microphone
    help: The microphone itself is chosen under Sound.
  speech:
    name: Voice
    help: The voice and the speaker are chosen under Sound.
  night:
    name: Night
    help: Sound that covers the players' movements.
  screen:
    name: Network
    help: For the remote and the table page. There is seldom anything to change.
setting:
  language:
    name: Language
    help: Commands, the assistant's voice, screens and protocols.
    ru: Русский
    en: English
  club:
    name:
      name: The club's name
      help: It also heads the rating.
    table:
      name: Table
      help: Its number or name, if there are several.
    judge:
      name: Judge
      help: Who hosts tonight.
  rules:
    preset:
      name: Set of rules
      help: It sets the six switches below. Any that you have changed stay.
      tournament: Tournament
      classic: Classic
      fsm: FSM
      apart: 'Your own choice: the {preset} set has it otherwise.'
    third_foul_silences:
      name: A third foul costs a speech
      help: The next one, once. The player may still nominate.
    removal_cancels_vote:
      name: A removal cancels the vote
      help: Today's, or tomorrow's if today's is over.
    first_lone_nominee_leaves:
      name: A lone nominee leaves on day 1 too
      help: On later days a lone nominee always leaves.
    best_move:
      name: Best move
      help: The first shooting night's victim names three seats.
    victim_nominates:
      name: The victim may nominate
      help: In their last word.
    lift_three_of_nine:
      name: Three of nine may be lifted
      help: Three tied players may all be voted out.
    lift_two_of_four:
      name: Two of four may be lifted
      help: Two tied players may both be voted out.
    sheriff_looks:
      name: The Sheriff looks at the table
      help: On the opening night, in place of only raising a hand.
    draw_after_nights:
      name: Nights until a draw
      help: How many in a row with nobody leaving. 0 is never.
    final_last_word:
      name: A last word at the end
      help: Even for the player whose leaving decides the game.
    best_move_at_night:
      name: The best move at night
      help: The first victim names three before the town wakes.
    floor_waits:
      name: The host passes the floor
      help: When a turn runs out, the assistant waits for your “next”.
  timers:
    arrangement:
      name: The black team's plan
      help: On the opening night.
    sheriff_signal:
      name: The Sheriff's signal
      help: The Sheriff shows the host who they are.
    seating:
      name: Free seating
      help: Before the first day.
    speech:
      name: Speech
      help: A player's usual minute.
    silent_turn:
      name: Silent turn
      help: After a third foul, only to nominate.
    short_speech:
      name: Short speech
      help: After a third foul, with three or four alive.
    tie_speech:
      name: Tie speech
      help: Before a revote.
    last_word:
      name: Last word
      help: Of whoever was shot or voted out.
    best_move:
      name: Best move
      help: The first victim names three seats.
    call_beat:
      name: The beat of the call
      help: Between two numbers, from 1 to 2.5.
    check:
      name: Check
      help: The Don's, and the Sheriff's.
    settle:
      name: Settling
      help: For eyes to close, at each end of a night.
    answer:
      name: An answer with no wake word
      help: How long the assistant waits after its question.
    vote_window:
      name: Time for hands
      help: Between the question and the thanks.
    grace:
      name: Grace after a turn
      help: How long your words still count for the last speaker.
  scoring:
    preset:
      name: Preset
      help: Any figure below overrides it.
      club: Club
      fsm: FSM-style
      fsm-2024: FSM 2024
      plain: Wins only
    win:
      name: A win
      help: For every seat of the winning team.
    best_move:
      name: Best move
      help: For one, two and three black seats named.
    removal:
      name: Removal
      help: A penalty, with a minus sign.
    forfeit:
      name: Forfeit
      help: A penalty for the player who forfeited the game.
  listening:
    engine:
      name: Recogniser
      help: Left to itself, the program takes one that passed its check on this computer.
      auto: Automatic
      vosk: Vosk
      whisper: Whisper
    wake_word:
      name: Wake word
      help: It begins a command. Choose three syllables that players do not say.
      example: assistant
    push_to_talk:
      name: Push to talk
      help: The assistant listens only after the clicker or the Talk button.
    close_mic:
      name: Headset or lapel microphone
      help: Only the first command needs the wake word.
    any_voice:
      name: Obey every voice
      help: For a table with several hosts. A player can then give a command too.
  speech:
    rate:
      name: Speed
      help: From 0.5 to 2.
    volume:
      name: Volume
      help: From 0 to 1.
    read_backs:
      name: Read-backs over a speech
      help: How a foul or a nomination is confirmed while a player speaks.
      auto: As usual
      words: In full
      number: In short
      tone: A soft tone
    warning:
      name: “Ten seconds”
      help: How the end of a speech is warned of.
      auto: As usual
      words: In words
      number: The number alone
      tone: A soft tone
    phrases:
      name: Your own phrases
      help: The path of a file with your wordings.
    recordings:
      name: Your own recordings
      help: The path of a folder of lines in your own voice.
  night:
    masking:
      name: Night sound
      help: It plays all night.
    volume:
      name: Volume
      help: From 0.05 to 1.
    music:
      name: Your own music
      help: The path of a folder; empty is the built-in sound. On Windows, right-click the folder and choose Copy as path.
  screen:
    port:
      name: Port
      help: If it is busy, the next one is taken.
    address:
      name: This computer's address
      help: Enter it only if a phone cannot open the page.

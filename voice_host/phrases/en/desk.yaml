# The desk's screens.
desk:
  title: Host's desk
  close: Close
  cancel: Cancel
  save: Save
  again: Try again
  pause: Pause the game
  no_answer: The program does not answer. Check that its window is still open.
  bad_value: That value will not do. Check the numbers and dates.
  downloaded: '{name} is in your Downloads.'
  file_too_large: '{name} is too large. Check that it is the right file.'
  file_unreadable: '{name} cannot be read. Choose it again.'
  tab:
    evening: Evening
    game: Game
    results: Results
    sound: Sound
    settings: Settings
  away:
    offline:
      title: The program does not answer
      note: If its window is closed, start it again and go back to the game.
    no_key:
      title: This tab is out of date
      note: 'Start the program again: it will open the desk in a new tab. A running game is not disturbed.'
    quit:
      title: Until next time
      note: Everything is saved. You can close this tab.
    unsaved: {title: Not everything was saved}
  quit:
    open: Quit
    title: Quit the program?
    note: If a game is unfinished, you can go back to it later.
    'yes': Quit the program
  crib:
    open: What to say
    title: What to say
    keys: 'Keys on the game''s screen: Space or Esc pauses; a clicker, Page Down or an arrow takes a command with no wake word. Any command can be typed, then Enter. Roles and checks are typed after Tab,
      in secret: “roles don 7 mafia 1 10 sheriff 6”, “sheriff checked 7”.'
  evening:
    roles: Roles
    screens: Phone and TV
    no_deck: Not dealt yet.
    deck: The game has deck {deck}.
    in_game: A game is being played.
    after_game: The game is over. Begin the next on the game's screen.
    unfinished: The last game did not end.
    go_back: Go back into it
    to_game: To the game
    has_roles: The game has its roles.
  list:
    title: Who is playing tonight?
    placeholder: Paste the list from your chat, or type the names, one to a line.
    file: Open a file
    empty: You will see here how the list was read. A game can also be played with no names.
    read: 'Players in the list: {count}'
    skipped: 'Not taken for players: {lines}'
    alike: “{name}” is a new name, much like “{known}”.
    shuffle: Draw the seats before each game
    take: Seat them
    go_on: Go on with the last evening
  seating:
    title: At the table
    draw: Draw the seats
    other_list: Change the list
    vacant: free
    sitting_out: 'Sitting out:'
    name: Who else has come?
    arrive: Add
    swap: Change places with
    hand_over: Substitute in this game
    leave: Has gone home
    alike: Are “{name}” and “{known}” one player?
    same: Yes, the same
    ask_title: Change the seating?
    dealt_yes: Change them anyway
    arrived: 'On the list: {name}.'
    gone: has gone
    next_up: 'Waiting for the next game:'
    games: "games: {games}"
  tournament:
    open: Tournament…
    title: Tournament
    how: Everyone plays equally often, takes each seat equally often, and meets the others about equally often.
    no_list: To make a schedule, first paste the list of players.
    games: Games each
    games_note: Only those numbers of games are offered that fill every table.
    tables: Tables
    seed: Seed
    any_seed: any
    apart: Never at one table
    one: Player
    other: With
    add_pair: Another pair
    half_a_pair: A pair has only one player. Choose the second, or clear the first.
    make: Make the schedule
    file: Open a saved schedule
    schedule: Schedule
    carry: The PDF is for the wall. Open the Excel file on the laptop of each other table.
    table: This laptop's table
    choose_table: Choose the table that this laptop is at.
    round: Round
    played: "{round}, played"
    choose_round: This table has no rounds left. Choose a round if it must be played again.
    scoring: Points (saved in the settings)
    play: Seat them
    heading: Round {round} of {rounds} · table {table}
    instead: "for {name}"
    absent: "{name} is away"
    gone: The player is not here
    place: Round {round} · table {table}
    fill: Who takes the seat
    fill_note: A resting player takes only this game, and a reserve all of this player's games until they are back. Add a reserve in the field at the bottom.
    back: "{name} is back"
    leave: Leave the tournament
    leave_title: Leave the tournament?
    leave_note: The games that were played stay. To go on with it later, you will need its Excel file.
  post:
    title: "For a chat:"
    png: Copy the picture
    txt: Copy the text
    copied: Copied. Paste it into the chat.
    not_copied: The browser did not allow copying.
  decks:
    open: Printed cards
    title: Printed cards
    how: One deck is one game. Each player points a camera at their card and sees their role.
    games: How many games
    paper: Paper
    make: Make and download
    how_to_print: Open it and print at 100%, on one side of the paper.
    number: Deck {number}
    unused: fresh
    in_game: in this game
    reprint: Download
    use: Play with it
    played: "Already dealt: {played}"
    export: Export the decks
    import: Add from another computer
    imported: 'Decks added: {count}.'
  deal:
    open: Deal with no printer
    title: Dealing the roles
    how: One screen goes round the table. Each player holds a button and sees their card, once.
    laptop: On this laptop
    laptop_note: Players come up in turn, or pass it on.
    phone: On your phone
    phone_note: It must share a Wi-Fi network with the laptop.
    scan: Point your phone's camera here
    on_phone: The phone is going round
    new_code: Show a new code
    seat: Seat {seat}
    hold: Press and hold
    hold_note: Shield the screen from the others. Your card is shown once; then pass it on.
    all_seen: All have seen their cards
    hand_back: Hand the screen back to the host.
    finish: I am the host
    over: The dealing is over
    offline: No link to the laptop. Do not pass the phone on yet.
    unpaired: This code no longer works. Show a new one on the laptop and scan it.
    abandon: Stop dealing
    abandon_title: Stop dealing?
    abandon_note: These cards will not be played. You will have to deal again, from the first seat.
    again: Deal again
    pass_on: "Pass the screen to:"
    take: "That is me: {who}"
    hold_longer: Keep holding until the card appears.
    finish_title: Does the host have the laptop?
    finish_note: The host's screen comes next. If you are a player, press Cancel and hand the laptop back.
    again_note: The earlier roles are dropped at once, even if the new deal is stopped.
  card:
    red: the red team
    black: the black team
    citizen: Listen, find the three black players and vote them out.
    sheriff: 'Each night, check one player: are they black or red?'
    mafia: Pass for red by day, and shoot with your team by night.
    don: Lead the mafia, shoot with them, and seek the Sheriff each night.
  codes:
    open: Codes for the remote and TV
    window: Table page in a new window
    title: The remote and the table page
    same_network: The devices must be on one Wi-Fi network. If the system asks about network access, allow it.
    code: A code for a phone's camera
    remote: The host's remote
    remote_note: 'For your phone alone: the remote can show the roles. The code works once.'
    spent: The code was used, or has lapsed. A new one unpairs the present remote.
    renew: New code
    table: The table page
    table_note: Open this address on the TV. It holds no secrets.
    warning: The link to the phone is encrypted, but its certificate was made on this laptop, so the browser warns of it once. On an iPhone, tap "Show Details" and "visit this website"; on Android, "Advanced" and "Proceed".
  game:
    starting: The assistant is getting ready
    starting_note: It usually takes a few seconds, and longer the first time.
    'off': The assistant is off
    switch_on: Switch it on
    hint: Deal the roles or name a deck, then start the game.
    microphone: Microphone
    no_microphone: Microphone off
    listening: Listening…
    heard: Last command
    typing: Typing
    secret: Secret entry
    then_enter: roles don 7 mafia 1 10 sheriff 6 · sheriff checked 7
    taken: taken
    not_taken: not taken
    not_understood: no such command
    can_type: 'Use the buttons, or type:'
    can_say: 'You can say: “{word}, …”'
    protocol: Protocol
    players: Players
    secret_example: 'Secret entry, then Enter. For example:'
    start_afresh: Begin a new one
  results:
    rating: Rating
    players: The club's players
    games: Games
    game: Game {number}
    round: round {round}
    table: table {table}
    unfinished: Not finished
    abandoned: Abandoned
    earlier: Show more
    no_protocol: A protocol shows the roles, so it appears only after the game's end.
    no_roles: The roles are unknown, so the game is not rated. Enter them under Points and corrections.
    export: Export all games
    import: Add games from a file
  rating:
    games: Games
    all: all
    tournament: tournament {tournament}, {day}
    from: From
    to: To
    least: Fewest games
    by: Placed
    points: by total points
    average: by average
    empty: The rating appears after the first game with names and roles.
  correct:
    open: Points and corrections
    title: Points and corrections
    name: Player
    role: Role
    bonus: Extra points
    fine: Penalty
    round: Round
    table: Table
    no_round: not counted
    night: Night
    don_check: Don's check
    sheriff_check: Sheriff's check
    deck: Or take the roles from deck no.
    note: Each correction is marked in the protocol.
    wrong_roles: There must be one Don, two mafia and one Sheriff.
    saved: Saved.
    roles_title: Replace the roles of game {number}?
    roles_note: The points are counted again, and the winner may change.
    deck_note: The roles of deck {deck} will be shown, and it cannot be played after that. Check that this is the number of the deck, not of the game. The winner may change.
    roles_yes: Replace the roles
  club:
    empty: The club remembers its players after the first game with names.
    games: 'games: {games}'
    alike: 'much like: {names}'
    merge_note: If a player is listed under two names, or has a new one, all their games can count under one.
    into: Count them under
    merge: Merge
    separate: Separate “{name}”
  settings:
    path: 'Settings file: {path}'
    saved: Saved.
    unsaved: Not saved yet
    not_saved: Nothing was saved. Correct what is marked.
    broken: The settings file has a mistake
    broken_note: 'You can start from the usual settings: the old file is kept beside them, under another name.'
    afresh: Use the usual settings
    reload: 'I have fixed it: read it again'
  sound:
    next: Next
    done: Done
    skip: Skip the set-up
    more: More
    wait: One moment…
    stop: Stop
    usual_device: System default
    language:
      tab: Language
      title: Which language do you play in?
      note: The assistant will listen and speak in it. The whole set-up takes about three minutes.
    model:
      tab: Recognition
      title: Speech recognition
      note: The model is downloaded once. After that no internet is needed, and your voice is sent nowhere.
    microphone:
      tab: Microphone
      title: Choose a microphone
      note: The bar should move with your voice. A headset or a lapel microphone is best.
      speak: Say something…
      heard: There is sound
      silent: Is the bar still? Choose another microphone. Check that it is not muted, and that the system allows access to it (Privacy → Microphone).
      elsewhere: The meter has stopped, since another tab has taken the microphone.
      take_back: Show it here
      look_again: Look again
    voice:
      tab: Voice
      title: Listen to the assistant
      note: It should be clear from the far end of the table.
      sample: The voice
      call: The night's call
      voice: Voice
      speaker: Speaker
      usual: The usual one
      piper: Install Piper
      piper_note: Piper's voice sounds more natural. Installing it needs the internet.
      none: The system has no voice for this language, so the assistant would be silent. Install Piper; that needs the internet.
      poor: This voice is hard to follow. Piper is advised; installing it needs the internet.
    trial:
      tab: Five commands
      title: Say five commands
      note: Stand where you will host, and read the large line in your usual voice.
      close_mic: 'I wear a headset or a lapel microphone: only the first command needs the wake word'
      begin: Begin
      loading: The assistant is getting ready to listen…
      better: 'Use {name}: it hears you better'
    earpiece:
      tab: Earpiece
      title: The night with no screen
      note: In an earpiece, only you hear what you enter at night and each check's answer.
      none: No earpiece
      try: Try it
      played: It has spoken. You should have heard it in the earpiece alone.
      advice: "Use Bluetooth or USB. Avoid the laptop's own jack: if the plug comes out, the laptop's speakers take over. The table's speaker is not listed; it is chosen under Voice."
      due: "On a number pad: seat 3, for the step that is on. 0 is seat 10. Put it right with the keys below"
      miss: A miss
      victim: The victim, at any step of the night
      don: The Don's check, at any step
      sheriff: The Sheriff's check, at any step
      clicker: "On a clicker: forward goes through the seats in the earpiece, and back enters one"
    own_voice:
      tab: Your own voice
      title: The night's call in your voice
      note: If you like. Record the ten numbers, and the assistant calls them exactly on the beat. Press a number to record it again.
      record: Record all ten
      go_on: 'Go on from {seat}'
      say: 'Say: {seat}'
      use: Call the night in my voice
    doctor:
      tab: Troubles
      title: Is everything ready?
      note: The assistant checks the microphone, the voice, the speaker, the model and the disk, and says what to fix.
      begin: Check
      checking: Checking…
  errand:
    hearing:
      title: Speech recognition
      fetching: Downloading a model
      installing: Installing the model
      auditioning: Trying the model
      elsewhere: Waiting for the model
      absent: No voice commands
      poor: Hearing is poor
      failed: Could not get the model
      cancelled: The model was stopped
      ready: The model is ready
    voice:
      title: The assistant's voice
      fetching: Downloading a voice
      installing: Installing the voice
      installing_piper: Installing Piper
      elsewhere: Waiting for the voice
      failed: Could not get the voice
      cancelled: The voice was stopped
      ready: The voice is ready
      absent: The voice is missing
      download: Download it
      do_without: Do without it
    download: 'Download {name} ({size})'
    megabytes: '{megabytes} MB'
    gigabytes: '{gigabytes} GB'
    large_title: 'Download {name}, {size} in all?'
    large_note: On a slow or metered network that may take hours, or cost money. It also needs 2 GB on the disk. You can play meanwhile, and stop it at any time.
    large_yes: 'Yes, download {size}'
    from_file: Choose a file
    cancel: Stop
    go_on: There is no need to wait here. This continues in the background, during a game too.
    by_buttons: A game needs no model. The buttons and keys run it, and the assistant speaks the night.
  subject:
    config: Settings
    folders: Disk
    microphone: Microphone
    voice: Voice
    speaker: Speaker
    earpiece: Earpiece
    music: Music
    models: Recognition
  remedy:
    edit_settings: Open the settings
    choose_microphone: Choose a microphone
    choose_speaker: Choose a speaker
    choose_earpiece: Choose an earpiece
    get_piper: Choose a voice
    fetch_model: Download the model
  notices:
    title: Messages
    dismiss: Got it

# What the recognisers need to know of the language.
sound_alike: []
silent: ""
also_written:
  assistant: [assistance, assistants]
  floor: [flaw]
  foul: [fowl, file]
  fouls: [fowls, files]
  add: [at]
  night: [knight]
  oops: [ups, oups, whoops]
  one: [won]
  two: [too, to]
  four: [for, fore]
  eight: [ate]
  minus: ["-"]
# Right after a command, these take it back. Whisper is only asked for their first tokens.
retractions: ["no", "No", sorry, Sorry, oops, wait, actually]
hints:
  # Whisper leans to "foul", so "floor" stands twice. No whole command follows the wake word here:
  # Whisper may imagine it when the host pauses after the wake word.
  command: >-
    {wake_word}, floor to him. {wake_word}, floor to her.
    Vote, foul, nominate, withdraw, killed, deck, undo.
    {wake_word}, fifteen. {wake_word}, thirty votes.
  # After so many sentences that begin with the wake word, Whisper would hear it in any talk. So
  # the wake word itself is judged after this.
  wake_word: "{wake_word}, listen. We are playing Mafia tonight."
  # After a hint that ends in the wake word, Whisper would skip it as already written.
  wake_word_in_speech: "{wake_word}, listen."
  close_mic: Player twenty, foul. Number forty is nominated. Floor to him. Killed. Night falls.
  seat: Eleven. Zero. Twenty.
  count: Eleven. Zero. Twenty.
  night_result: Killed fifteen. Miss. Killed twenty.
  confirm: Is that right?
# The recordings that Whisper hears first: before an answer, and before a command said in noise.
# The second must be no command, or Whisper hears it again when the host pauses after the wake word.
lead_ins:
  before-answer: Assistant, night falls.
  before-command: Your attention, please.
decoys: [system, insist, assist, sister, consistent, distant, instant, is, it, i, you, he, she, we,
         that, this, of, so, think, like, yeah, what, know, then, fine, mine, tree,
         insistent, persistent, resistant, assistance]
# The audition: steps of the demo, and the texts of its own files in recordings/en.
audition:
  commands: [start, nominate-3, next, foul-6, nominate-8, vote, night, best-move, floor-4, nominate-9]
  answers: {count-7: count, shot-1: night_result}
  slips:
    slip-1: Assistant, foul on three, sorry, four.
    slip-2: Assistant, nominate five, I mean eight.
  sound_alikes:
    alike-1: Insistent, floor to two.
    alike-2: Assistance, next.
  talk:
    - I do not like how four behaved in the last round, he kept looking at seven the whole time.
    - To be honest I would nominate nobody today, let the night come, and see what happens next.
    - My sister told me that in this club you get a foul for every other word.
    - Nine has been distant for two days now, and that is not how a citizen plays.
    - One was killed last night, his best move was two, five, eight, so let us start from there.
    - We have a system here, first we listen to everyone, then we vote, and nobody panics.
    - I insist, nominate six, nominate three, but please do not forget about ten.
    - Wait an instant, I have not finished, I still have twenty seconds on the floor.
    - His story is not consistent, five is red for me, and eight is still in question.
    - The president of the club promised a pause and some tea after this game.
    - Seven votes against one, I have not seen this table so united for a long time.
    - I met a lot of resistance today, but thank you all for hearing me out.

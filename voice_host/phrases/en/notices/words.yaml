# What the host is told about scripts and their own phrases.
phrases:
  placeholder: "The phrase {key} needs a placeholder, and only from these: {wanted}."
  plain: The phrase {key} takes no placeholder. Remove the braces.
  length: "The phrase {key} must be text of up to {most} characters. If it begins with {{, put it in quotes."
  wake_word: >-
    The phrase "{text}" holds the wake word "{word}", so the assistant would hear itself.
    Change the phrase or listening.wake_word.
  quotes: "This line needs quotes: {fixed}"
  control: There is a control character here, which would garble the screen. Delete it, or type the line again.

wordings:
  not_a_section: >-
    Under "commands:", indent a command's name and your own words, such as foul: "yellow card {{seat}}".
  unknown: "There is no command {key}. Use: {known}."
  secret: The command {key} is secret, and takes no wordings of your own. Delete this line.
  no_words: >-
    A wording for {key} needs at least one word. Put one that has {{seat}} in quotes:
    "yellow card {{seat}}".
  too_long: A wording for {key} is longer than {most} characters. Shorten it.
  too_many: There can be at most {most} wordings of your own. Join similar ones as (one|other).
  brackets: >-
    The brackets in "{wording}" are wrong. Write (one|other) and [optional], with spaces around a
    placeholder.
  placeholder_once: >-
    In "{wording}", each placeholder must stand once, outside brackets and choices. Write another
    order of words on a line of its own.
  wake_word: '"{wording}" holds the wake word "{word}". Leave it out: it is added for you.'
  clash: >-
    Your wording "{wording}" for {key} clashes with the built-in command {other}: "{phrase}" would mean
    both. Change your wording.
  own_clash: >-
    Your wording "{wording}" for {key} clashes with your "{theirs}" for {other}: "{phrase}" would mean
    both. Change one of them.

hear:
  unsure: "would ask again"
  nothing: no command

script:
  refused: "{reason}"
  unknown: >-
    Unknown command. Write them like "foul 3" or "nominate five", and begin a comment with "#".
    The host's sheet lists the commands: voice-host cards --host-sheet -o sheet.pdf
  other_language: This command is in another language. Add --lang {language}.

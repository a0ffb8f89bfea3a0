# What the host is told about files and settings.
unexpected: >-
  Unexpected error: {cause}. A game under way is saved: voice-host play --resume.
  Run with VOICE_HOST_DEBUG=1 for the details.

file:
  at_line: "{path}:{line}: {problem}"
  unreadable: Cannot read {path} ({cause}). Check the name and the permissions.
  unwritable: Cannot write {path} ({cause}). Check the folder, the permissions and the disk space.
  no_folder: There is no folder {folder}. Make it or choose another; if it is on a memory stick, plug that in.
  bad_name: >-
    Windows does not allow the name “{name}”. Leave out < > : " | ? * and do not call a file CON, PRN,
    AUX or NUL.
  saved: "Saved: {path}"
  exists: "{path} already exists. Choose another name, or add --force."
  is_folder: "{path} is a folder. Give a file name."
  too_large: "{path} is too large: the limit is {limit} KB. Check that it is the right file."
  too_complex: >-
    {path} is too complex: over {most} values, counting YAML aliases, or nested too deeply.
    Write the values out plainly.
  not_text: "{path} is not a text file, or its encoding is unclear. Save it as text or CSV, in UTF-8."
  bzip2: The archive is packed with bzip2, which cannot be read. Pack it again as an ordinary ZIP.
  newer: "{path} was made by a newer version. Update voice-host."
  tab: There is a tab here. Replace it with spaces.
  syntax: This is not valid YAML. Check the indentation, the quotes and the space after each colon.
  not_keys: 'Lines should read "key: value", with a space after the colon.'
  duplicate_key: "{key} is already set on line {first}. Keep one of them."
  unknown_key: Unknown key {key}. Did you mean {guess}?

config:
  set_by_hand: "{path} cannot be edited safely. Open it and set these yourself: {keys}."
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

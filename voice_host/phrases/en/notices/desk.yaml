# What the host is told by the desk.
desk:
  opened: 'The host''s desk is open in your browser. Leave this window open for the evening.

    If the page has not opened, here is its address: {url}'
  found: 'The host''s desk is already running: {url}'
  other_is_stuck: The program is already running, but does not answer. Close its window and start it again.
  closed: The program is closing.
  busy: Another check is running. Wait for it to end, then try again.
  pause_first: A game is being played. Pause it to change or check the sound.
  is_off: The assistant is off. Open Game on the desk.
  finish_first: Another game is being played at the table. Finish it first.
  not_saved: The game is not on the disk yet. Free some space and try again.
  not_taken: Not taken. {reason}
  not_a_number: A number is needed in place of “{value}”, such as 0.5.
  no_such_path: 'There is no such file or folder: {path}'
  not_a_file: 'A file is needed here, and this is none: {path}'
  not_a_folder: 'A folder is needed here, and this is none: {path}'
  from_next_game: This game keeps the rules, timers, points and names that it started with. The new ones apply from the next game.
  model_on_its_way: The recognition model is not ready yet; the top bar shows how far it has got. You can skip this step, and play with the buttons meanwhile.
  no_such_setting: There is no such setting. Reload the page.
  deal_before_a_game: Roles are dealt before a game. Begin a new game first.
  not_dealing: The dealing has ended or was stopped.
  card_was_shown: This card has been shown already. If you did not see it, tell the host.
  deck_in_play: Deck {number} is in play now, and its roles must not be shown. Check the number.
  roles_are_out: The roles are out, so it is too late to draw the seats.
  nothing_added: Nothing was added. {problem} Choose the games.zip from the other computer.
  dealt_for_another: Roles have been dealt for a new game, and would be lost. Play that game first.

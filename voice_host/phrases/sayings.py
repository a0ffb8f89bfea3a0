"""Commands written out for a screen: the one that was heard, and those that can be said now."""

from voice_host.messages.commands import COMMANDS, Command
from voice_host.messages.view import HostView
from voice_host.phrases.language import Texts

_END_THE_GAME = {"forfeit", "winner", "new_game"}
_TAKE_OTHER_NUMBERS = {"deck", "lift", "best_move"}


def spoken_form(texts: Texts, command: Command) -> str:
    """The command as a host would say it."""
    shown = {
        name: ", ".join(map(str, value)) if isinstance(value, list) else value
        for name, value in command.args.items()
    }
    marks = (value if isinstance(value, str) else name for name, value in command.args.items())
    if wording := texts.all.get("-".join([f"say_with.{command.name}", *marks])):
        return wording.format(**shown)
    return " ".join([texts(f"say.{command.name}"), *map(str, shown.values())])


def sayings(state: HostView, texts: Texts) -> list[str]:
    """`texts` holds the "wording" and "terminal" files."""
    names = [each.name for each in state.choices.commands if each.name not in _END_THE_GAME]
    if state.view.stage == "setup":
        names.insert(0, "deck")
    if state.choices.next_step == "reveal":
        names.insert(0, "next")
    if state.view.stage == "winner_due":
        names.insert(0, "winner")
    if state.view.winner:
        names.append("new_game")
    return [_saying(name, texts) for name in dict.fromkeys(names)]


def _saying(name: str, texts: Texts) -> str:
    if name == "count":
        return texts("terminal.a_number")
    takes_number = COMMANDS[name].needs_seat or name in _TAKE_OTHER_NUMBERS
    return texts(f"say.{name}") + (" N" if takes_number else "")

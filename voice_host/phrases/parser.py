"""Text to command, strictly: the whole text must be one phrase, with one meaning."""

from functools import cache, lru_cache, reduce
from itertools import zip_longest

from voice_host.messages.commands import BareSeat, Bonus, Command, Help, Status
from voice_host.phrases.lexicon import Lexicon, Wordings
from voice_host.phrases.parts import Chain, Choice, maybe
from voice_host.phrases.reading import Reader, Ways
from voice_host.phrases.tokens import MARKS, MAY_BE_PUNCTUATION, tokens

_LONGEST_COMMAND_LETTERS = 200
_QUESTION_MARKS = frozenset("?\uff1f¿")


class Parser:
    def __init__(self, words: Lexicon) -> None:
        self.words = words
        grammar = words.grammar
        woken = maybe(grammar.templates.part(words.wake_word))
        self._reader = Reader(grammar.said_anywhere)
        self._start = Reader.start(
            Chain(woken, grammar.with_asides(Choice(*grammar.commands.values())))
        )
        self.parse = lru_cache(maxsize=4096)(self._parse)

    def may_continue(self, text: str) -> bool:
        """Whether the text is a command, or the beginning of one."""
        return bool(self._ways(tokens(text)))

    def _parse(self, text: str) -> Command | None:
        """The command in `text`, or None. A bare number is a `count`, a bare ordinal a `seat`."""
        if len(text) > _LONGEST_COMMAND_LETTERS:
            return None
        found = self._meanings(tokens(text))
        if len(found) > 1:
            found = {command for command in found if not isinstance(command, BareSeat)}
        if not _QUESTION_MARKS.isdisjoint(text):
            found = {command for command in found if isinstance(command, Status | Help)}
        return found.pop() if len(found) == 1 else None

    def _meanings(self, said: list[str]) -> set[Command]:
        """Among points every mark counts. Elsewhere «1,7» and «фол - 3» are only punctuated."""
        if MAY_BE_PUNCTUATION.isdisjoint(said):
            return Reader.commands(self._ways(said))
        if found := Reader.commands(self._ways(self._with_marks_of_amounts(said))):
            return found
        words = [token for token in said if token not in MAY_BE_PUNCTUATION]
        found = Reader.commands(self._ways(words))
        return {command for command in found if not isinstance(command, Bonus)}

    def _with_marks_of_amounts(self, said: list[str]) -> list[str]:
        """A mark before a word that is no number is punctuation."""
        amounts = self.words.grammar.amount_words | MARKS
        return [
            token
            for token, following in zip_longest(said, said[1:])
            if token not in MAY_BE_PUNCTUATION or following is None or following in amounts
        ]

    def _ways(self, said: list[str]) -> Ways:
        return reduce(self._reader.after, said, self._start)


@cache
def parser(language: str, wordings: Wordings = ()) -> Parser:
    return Parser(Lexicon(language, wordings))

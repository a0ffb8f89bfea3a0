"""Text to commands, strictly: the whole text must be one phrase, with one meaning."""

from collections.abc import Callable
from functools import cached_property, lru_cache, reduce
from itertools import zip_longest

from voice_host.messages.breath import Saying, commands_in, is_mended
from voice_host.messages.commands import COMMANDS, BareSeat, Bonus
from voice_host.phrases.lexicon import GRAMMARS_KEPT, Lexicon, Wordings
from voice_host.phrases.parts import Chain, Choice, maybe
from voice_host.phrases.reading import Reader, Ways
from voice_host.phrases.tokens import MARKS, MAY_BE_PUNCTUATION, tokens
from voice_host.phrases.turns import Turns

_LONGEST_COMMAND_LETTERS = 200
_STEM_LETTERS = 3
_QUESTION_MARKS = "?\uff1f¿"


class Parser:
    def __init__(self, words: Lexicon) -> None:
        self.words = words
        self._grammar = grammar = words.grammar
        self._woken = maybe(grammar.templates.part(words.wake_word))
        any_command = grammar.with_asides(Choice(*grammar.commands.values()))
        self._reader = Reader(grammar.said_anywhere)
        self._start = Reader.start(Chain(self._woken, any_command))
        self.parse = lru_cache(maxsize=4096)(self._parse)

    def parse_among(self, names: tuple[str, ...], text: str) -> Saying | None:
        """These players' names stand for their seats. Declining them is slow, so it is put off."""
        may_hold_a_name = not _stems(text).isdisjoint(_stems(" ".join(names)))
        plain = None if may_hold_a_name else self.parse(text)
        return plain or _parser(self.words.seated(names)).parse(text)

    def may_continue(self, text: str) -> bool:
        """Whether the text is one command, or the beginning of one."""
        return bool(self._as_one_command(tokens(text)))

    def _as_one_command(self, said: list[str]) -> Ways:
        return reduce(self._reader.after, said, self._start)

    def _as_a_breath(self, said: list[str]) -> Ways:
        """Slower, so it reads only what is not one command."""
        turns, ways = self._breath
        for word in said:
            ways = self._reader.after(turns.added_to(ways), word)
        return ways

    @cached_property
    def _breath(self) -> tuple[Turns, Ways]:
        turns = Turns(self._grammar, COMMANDS)
        return turns, self._start | Reader.start(Chain(self._woken, Choice(*turns.openings)))

    def _parse(self, text: str) -> Saying | None:
        """What `text` says, or None. A bare number is a `count`, a bare ordinal a `seat`."""
        if len(text) > _LONGEST_COMMAND_LETTERS:
            return None
        said = tokens(text)
        found = self._meanings(self._as_one_command, said)
        found = found or self._meanings(self._as_a_breath, said)
        if self.words.rules_out_a_slip(text):
            found = {each for each in found if not is_mended(each)}
        found = set(filter(is_mended, found)) or found
        if len(found) > 1:
            found = {each for each in found if not isinstance(commands_in(each)[0], BareSeat)}
        found = {each for each in found if _fits_its_question_marks(each, text)}
        return found.pop() if len(found) == 1 else None

    def _meanings(self, read: Callable[[list[str]], Ways], said: list[str]) -> set[Saying]:
        """Among points every mark counts. Elsewhere «1,7» and «фол - 3» are only punctuated."""
        if MAY_BE_PUNCTUATION.isdisjoint(said):
            return Reader.sayings(read(said))
        if found := Reader.sayings(read(self._with_marks_of_amounts(said))):
            return found
        words = [token for token in said if token not in MAY_BE_PUNCTUATION]
        found = Reader.sayings(read(words))
        return {each for each in found if Bonus not in map(type, commands_in(each))}

    def _with_marks_of_amounts(self, said: list[str]) -> list[str]:
        """A mark before a word that is no number is punctuation."""
        amounts = self._grammar.amount_words | MARKS
        return [
            token
            for token, following in zip_longest(said, said[1:])
            if token not in MAY_BE_PUNCTUATION or following is None or following in amounts
        ]


_parser = lru_cache(GRAMMARS_KEPT)(Parser)


def parser(language: str, wordings: Wordings = ()) -> Parser:
    return _parser(Lexicon(language, wordings))


def _stems(text: str) -> set[str]:
    return {word[:_STEM_LETTERS] for word in tokens(text) if word.isalpha()}


def _fits_its_question_marks(saying: Saying, text: str) -> bool:
    """«Фол третьему?» is no command, and «пауза, кто выставлен?» is two."""
    asks = [bool(each and each.asks) for each in commands_in(saying)]
    unasked = text.rstrip(f"{_QUESTION_MARKS}! ") if asks[-1] else text
    return (all(asks) and not is_mended(saying)) or set(unasked).isdisjoint(_QUESTION_MARKS)

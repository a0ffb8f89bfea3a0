"""The desk's words. Where a notice tells a terminal's user to type, the desk has its own."""

from dataclasses import dataclass
from functools import cache

from voice_host.app.context import Context, Show
from voice_host.errors import Message
from voice_host.paper.sheets import Sheet, Wording
from voice_host.phrases.language import Texts, languages, notices


@cache
def desk_notices(language: str) -> Texts:
    texts = Texts(language)
    texts.all = notices(language).all | Texts(language, "desk-notices").all
    return texts


@cache
def about_silence() -> set[str]:
    """The notice that any sound from the microphone outdates."""
    return {desk_notices(language)("live.only_zeros") for language in languages()}


@cache
def command_words(language: str) -> Texts:
    return Texts(language, "screen", "wording", "terminal")


def in_words(sheet: Sheet, wording: Wording) -> object:
    return {
        "facts": [(fact.name, wording.cell(fact.value)) for fact in sheet.facts],
        "grids": [
            {
                "title": grid.title,
                "header": grid.header,
                "rows": [list(map(wording.cell, row)) for row in grid.rows],
            }
            for grid in sheet.grids
        ],
        "notes": sheet.notes,
    }


@dataclass(frozen=True)
class DeskContext(Context):
    show_question: Show = lambda _: None

    @property
    def texts(self) -> Texts:
        return desk_notices(self.language)

    def tell(self, message: Message) -> None:
        """A notice that the desk words as nothing is one that its screens show anyway."""
        text = self.texts.explain(message)
        if message.key == "evening.type_yes":
            self.show_question(text)
        elif text:
            self.board.post(text)

"""The desk's words. Where a notice tells a terminal's user to type, the desk has its own."""

from dataclasses import dataclass
from functools import cache

from voice_host.app.context import Context, Show
from voice_host.errors import Message
from voice_host.phrases.language import Texts, languages, notices, phrase_file
from voice_host.web.app import page_texts

_PROGRESS = {"models.fetching", "models.installing", "recognizer.auditioning"}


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


@cache
def desk_texts(language: str) -> dict[str, object]:
    """What the page fetches from /texts."""
    own = Texts(language, "desk", "desk-settings").all
    sheet = phrase_file(language, "cards")["host_sheet"]
    return {**page_texts(language), **own, "crib": {key: sheet[key] for key in ("intro", "rows")}}


@dataclass(frozen=True)
class DeskContext(Context):
    show_progress: Show = lambda _: None

    @property
    def texts(self) -> Texts:
        return desk_notices(self.language)

    def tell(self, message: Message) -> None:
        """A notice that the desk words as nothing is one that its screens show anyway."""
        text = self.texts.explain(message)
        if message.key in _PROGRESS:
            self.show_progress(text)
        elif text:
            self.board.post(text)

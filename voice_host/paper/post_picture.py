"""Posts as one PNG. On a phone it is shown at about a third of its size, so the type is large."""

import io
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from PIL import Image, ImageDraw, ImageFont

from voice_host.errors import HostError
from voice_host.paper.pdf import BOLD, HEAVY, REGULAR, font_file, without_pictures
from voice_host.paper.posts import Entry, Post
from voice_host.paper.sheets import INK, MEDALS, STRIPE

WIDTH = 1080
MOST_ENTRIES = 300
_MARGIN, _GAP, _BADGE, _PADDING = 40, 24, 72, 14
_LINE_SPACING = 1.3
_WHITE, _DIM, _PALE, _BLANK_BADGE, _WARNING = "#ffffff", "#565b66", "#d5d8de", "#e6e6e3", "#fdf0c4"
_TEAMS = {"red": "#c62f2f", "black": "#101114"}
_RESULTS = {"red": "#c62f2f", "black": "#3b4a6b"}
_Stroke = Callable[[ImageDraw.ImageDraw], object]


def posts_picture(posts: Sequence[Post]) -> bytes:
    if sum(len(post.entries) for post in posts) > MOST_ENTRIES:
        raise HostError("post.too_long", most=MOST_ENTRIES)
    column = _Column()
    for post in posts:
        column.add(post)
    picture, file = Image.new("RGB", (WIDTH, column.height), _WHITE), io.BytesIO()
    for stroke in column.grounds + column.strokes:
        stroke(ImageDraw.Draw(picture))
    picture.save(file, "PNG", compress_level=3)
    return file.getvalue()


class _Column:
    """It is measured as it is laid out, and drawn afterwards."""

    def __init__(self) -> None:
        self.height = 0
        self.grounds: list[_Stroke] = []
        self.strokes: list[_Stroke] = []

    def add(self, post: Post) -> None:
        facts = [(fact, _font(REGULAR, 36), _PALE) for fact in post.facts]
        self._band(INK, 32, [(post.title, _font(HEAVY, 68), _WHITE), *facts])
        if post.result:
            ground = _RESULTS.get(post.winner, _DIM)
            self._band(ground, _PADDING, [(post.result, _font(HEAVY, 50), _WHITE)])
        if post.warnings:
            self._band(_WARNING, _GAP, [(each, _font(BOLD, 36), INK) for each in post.warnings])
        for n, entry in enumerate(post.entries):
            top = self.height
            self._entry(entry, MEDALS.get(entry.number) if post.has_places else None)
            self._ground(top, STRIPE if n % 2 else _WHITE)
        self._band(_WHITE, 32, [(note, _font(REGULAR, 34), _DIM) for note in post.notes])

    def _band(
        self, ground: str, padding: int, texts: list[tuple[str, ImageFont.FreeTypeFont, str]]
    ) -> None:
        top = self.height
        self.height += padding
        for text, font, colour in texts:
            self._paragraph(text, font, colour, _MARGIN, WIDTH - _MARGIN)
            self.height += _PADDING // 2
        self.height += padding - _PADDING // 2
        self._ground(top, ground)

    def _entry(self, entry: Entry, medal: str | None) -> None:
        self.height += _PADDING
        top, left, right = self.height + 4, _MARGIN + _BADGE + _GAP, WIDTH - _MARGIN
        box = _MARGIN, top, _MARGIN + _BADGE, top + _BADGE
        ground = _TEAMS.get(entry.team) or medal or _BLANK_BADGE
        self.strokes.append(lambda draw: draw.rounded_rectangle(box, 16, ground))
        middle, ink = (_MARGIN + _BADGE // 2, top + _BADGE // 2), _WHITE if entry.team else INK
        self._write(middle, str(entry.number), _font(BOLD, 38), ink, "mm")
        self._write((right, self.height), entry.points, _font(HEAVY, 46), INK, "ra")
        name_ends = right - _font(HEAVY, 46).getlength(entry.points) - _GAP
        self._paragraph(entry.name, _font(BOLD, 46), INK, left, name_ends)
        for line in entry.details:
            self._paragraph(line, _font(REGULAR, 34), _DIM, left, right)
        self.height = max(self.height, top + _BADGE) + _PADDING

    def _paragraph(
        self, text: str, font: ImageFont.FreeTypeFont, colour: str, left: int, right: float
    ) -> None:
        for line in wrapped(without_pictures(text), font, right - left):
            self._write((left, self.height), line, font, colour, "la")
            self.height += round(_LINE_SPACING * font.size)

    def _write(
        self, at: tuple[int, int], text: str, font: ImageFont.FreeTypeFont, colour: str, anchor: str
    ) -> None:
        self.strokes.append(lambda draw: draw.text(at, text, colour, font, anchor))

    def _ground(self, top: int, colour: str) -> None:
        box = 0, top, WIDTH, self.height
        self.grounds.append(partial(ImageDraw.ImageDraw.rectangle, xy=box, fill=colour))


def wrapped(text: str, font: ImageFont.FreeTypeFont, width: float) -> Iterator[str]:
    """Broken between two facts if possible, or else between words, or else between letters."""
    while font.getlength(text) > width:
        fits = next(n for n in range(1, len(text)) if font.getlength(text[: n + 1]) > width)
        gap = next((gap for gap in (" · ", " ") if gap in text[1 : fits + len(gap)]), "")
        end = text.rindex(gap, 0, fits + len(gap))
        yield text[:end]
        text = text[end + len(gap) :]
    yield text


@cache
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    """With the layout that every build of Pillow has."""
    return ImageFont.truetype(font_file(name), size, layout_engine=ImageFont.Layout.BASIC)

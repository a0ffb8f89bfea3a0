"""A fresh deal, and the ten texts that its codes hold."""

import random
import string
from dataclasses import dataclass

from voice_host.engine.roles import SEATS, Deal
from voice_host.phrases.language import Texts

CODE_BYTES = 62  # All that a version 4 code holds at error correction M.
LAST_DECK = 99_999


@dataclass(frozen=True)
class Deck:
    number: int
    deal: Deal
    language: str
    codes: tuple[str, ...]
    """By seat. Stored, so that a reprint gives the very same cards."""
    created: str
    played: bool = False


def deal_deck(number: int, language: str, today: str, chance: random.Random | None = None) -> Deck:
    chance = chance or random.SystemRandom()
    deal = Deal(*chance.sample(SEATS, len(Deal._fields)))
    codes = []
    for text in openings(number, deal, language):
        # One length for all, and no two alike: otherwise a glance tells the codes apart.
        filler = chance.choices(string.ascii_lowercase, k=CODE_BYTES - len(text.encode()))
        codes.append(text + "".join(filler))
    return Deck(number, deal, language, tuple(codes), today)


def openings(number: int, deal: Deal, language: str) -> list[str]:
    texts = Texts(language, "paper", "cards")
    return [
        texts("card.code", role=texts(f"role.{deal.role(seat)}").upper(), seat=seat, deck=number)
        for seat in SEATS
    ]

"""The evening by itself: a change goes in, and entries and events come out."""

import random
from contextlib import suppress

import pytest

from tests.helpers import parse
from tests.rig.laptop import PEOPLE, RED_WIN
from voice_host.club.register import Register
from voice_host.conductor.setup import Setup
from voice_host.engine.roles import SEATS, Deal, Role
from voice_host.errors import HostError
from voice_host.evening import changes as to
from voice_host.evening.evening import Evening
from voice_host.evening.outputs import DeckSeen, EveningEntry, GameBegun, Note
from voice_host.evening.state import Terms
from voice_host.messages.outputs import Entry

DEAL = to.BeginDeal(5, Deal(1, 2, 3, 4), by_phone=False)


def seated(seed=1):
    evening = Evening(Terms(Setup(), "ru"), random.Random(seed))
    return evening, evening.change(to.TakeList(PEOPLE, shuffle=False), Register())


def give(evening, *lines):
    conducted = (evening.game.conductor.command(parse(line), 0, "keyboard") for line in lines)
    return [output for outputs in conducted for output in evening.follow(outputs)]


def refusal(evening, change):
    with pytest.raises(HostError) as raised:
        evening.change(change, Register())
    return raised.value.key


@pytest.mark.parametrize("seed", range(10))
def test_its_entries_add_up_to_the_evening_and_a_refusal_changes_nothing(seed):
    (evening, outputs), chance = seated(seed), random.Random(seed)
    for _ in range(150):
        one, other = chance.choices([*PEOPLE, "Зоя", "3"], k=2)
        changes = [to.Arrive((one,)), to.Leave((one, other)), to.Swap(one, other), to.DrawSeats()]
        before = evening.view, evening.roster
        try:
            outputs += evening.change(chance.choice(changes), Register())
        except HostError:
            assert (evening.view, evening.roster) == before
        outputs += give(evening, chance.choice([*RED_WIN, "пауза", "новая игра"]))
        entries = [each.changed for each in outputs if isinstance(each, EveningEntry)]
        kept = {key: value for changed in entries for key, value in changed.items()}
        assert (kept["roster"], kept["game"]) == (evening.roster, evening.game.identity)
        assert evening.game.record.setup.names == evening.roster.names


def test_what_is_to_be_stored_comes_before_what_is_said():
    evening, _ = seated()
    assert [type(output) for output in give(evening, "начать игру")[:2]] == [GameBegun, Entry]
    first, *_ = evening.change(to.Swap("3", "Кит"), Register())
    assert first == Note(names=evening.roster.seating, handed_over=3)


def test_a_swap_that_was_chosen_before_the_game_does_not_land_in_it():
    evening, _ = seated()
    evening.change(to.Reseat(1, 2), Register())
    give(evening, "начать игру")
    assert refusal(evening, to.Reseat(3, "Кит")) == "evening.moved_on"
    assert evening.roster.seating[:3] == ("Барон", "Лиса", "Сова")


def test_a_deck_is_seen_before_its_first_card_and_a_second_click_deals_no_other():
    evening, _ = seated()
    assert evening.change(DEAL, Register()) == [DeckSeen(5)]
    assert evening.change(to.BeginDeal(6, DEAL.deal, by_phone=True), Register()) == []
    assert (evening.view.dealing.deck, evening.view.dealing.name) == (5, "Лиса")
    give(evening, "начать игру")
    assert refusal(evening, DEAL) == "desk.deal_before_a_game"


def test_a_card_is_shown_in_its_turn_and_again_only_to_the_same_hold():
    def shown(attempt):
        cards = {}
        for seat in reversed((0, *SEATS, 11)):
            with suppress(HostError):
                cards[seat] = evening.card(seat, attempt)
        return cards

    evening, _ = seated()
    assert shown("a") == {}
    evening.change(DEAL, Register())
    assert shown("a") == {1: Role.DON}
    assert evening.card(1, "a") is Role.DON
    assert shown("b") == {2: Role.MAFIA}

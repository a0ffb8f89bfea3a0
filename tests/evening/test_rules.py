"""The evening by itself: a change goes in, and entries and events come out."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from tests.helpers import ROLES, parse
from tests.rig.laptop import PEOPLE, RED_WIN, TEN
from voice_host.club.register import Register
from voice_host.conductor.setup import KnownDeck, Setup
from voice_host.engine.roles import SEATS, Deal
from voice_host.errors import HostError, UnconfirmedError
from voice_host.evening import changes as to
from voice_host.evening.evening import Evening
from voice_host.evening.outputs import DeckSeen, EveningEntry, GameBegun, Note
from voice_host.evening.state import Terms
from voice_host.messages.outputs import Entry, Refusal

DEAL = to.BeginDeal(by_phone=False)


def seated(seed=1):
    evening = Evening(Terms(Setup(), "ru"), random.Random(seed))
    return evening, evening.change(to.TakeList(PEOPLE, shuffle=False), Register())


def give(evening, *lines):
    conducted = (evening.game.obey(parse(line), 0, "keyboard", None) for line in lines)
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


def change(evening, *changes):
    return [output for each in changes for output in evening.change(each, Register())]


def test_a_card_is_on_offer_only_in_its_turn_and_until_it_has_been_seen():
    def on_offer():
        cards = {}
        for seat in (0, *SEATS, 11):
            with suppress(HostError):
                cards[seat] = evening.card(seat)
        return cards

    evening, _ = seated()
    assert on_offer() == {}
    change(evening, DEAL)
    cards = {}
    for seat in SEATS:
        assert list(on_offer()) == list(on_offer()) == [seat]
        assert not evening.game.record.knows_roles
        cards |= on_offer()
        change(evening, to.CardSeen(seat), to.CardSeen(seat), to.CardSeen(seat + 2), DEAL)
    assert on_offer() == {}
    assert cards == {seat: evening.game.record.game.secrets.deal.role(seat) for seat in SEATS}
    give(evening, "начать игру")
    assert (evening.view.dealing, refusal(evening, DEAL)) == (None, "desk.deal_before_a_game")


def test_a_new_deal_drops_the_earlier_roles_at_once_and_keeps_the_seats():
    evening, _ = seated()
    evening.game.decks[1] = KnownDeck(Deal(1, 2, 3, 4), played=False)
    give(evening, "колода 1")
    change(evening, DEAL, to.CardSeen(1), to.EndDeal())
    assert (evening.game.roles_are_out, evening.game.conductor.table.deck) == (False, None)
    assert evening.game.record.setup.names == TEN


def test_a_list_that_is_edited_after_the_deal_moves_nobody_who_stays():
    evening, _ = seated()
    give(evening, ROLES)
    change(evening, to.TakeList(("Зоя", *PEOPLE[::-1]), shuffle=True))
    assert (evening.roster.seating, "Зоя" in evening.roster.sitting_out) == (TEN, True)


def test_no_game_starts_in_mid_deal_and_a_deal_that_is_stopped_gives_no_roles():
    evening, _ = seated()
    change(evening, DEAL, to.CardSeen(1))
    outputs = give(evening, "начать игру", "дальше", "новая игра")
    reasons = [each.reason.key for each in outputs if isinstance(each, Refusal)]
    assert reasons == ["refused.deal_is_on"] * 3
    change(evening, to.EndDeal())
    assert not evening.game.roles_are_out


@pytest.mark.parametrize("how", ["typed", "deck", "mid-deal"])
@pytest.mark.parametrize(
    "move",
    [
        to.Swap("4", "5"),
        to.Swap("Кит", "Сова"),
        to.Reseat(1, 5),
        to.Leave(("Сова",)),
        to.TakeList(PEOPLE[1:], shuffle=False),
    ],
    ids=ascii,
)
def test_once_roles_are_out_nobody_moves_without_a_question(how, move):
    evening, _ = seated()
    evening.game.decks[1] = KnownDeck(Deal(1, 2, 3, 4), played=False)
    if how == "mid-deal":
        change(evening, DEAL, to.CardSeen(1))
    else:
        give(evening, ROLES if how == "typed" else "колода 1")
    change(evening, to.Arrive(("Зоя",)), to.Leave(("Док",)), to.Merge("Лиса", "Лис"))
    before = evening.roster
    with pytest.raises(UnconfirmedError):
        change(evening, move)
    assert (evening.roster, refusal(evening, to.DrawSeats())) == (before, "desk.roles_are_out")
    change(evening, to.Confirmed(move))
    assert evening.roster.seating != before.seating


def test_one_who_has_had_a_seat_gets_another_only_after_a_question():
    evening, _ = seated()
    give(evening, *RED_WIN[:2])
    change(evening, to.Swap("3", "Кит"))
    assert refusal(evening, to.Swap("5", "Сова")) == "evening.knows_a_role"


def test_a_deck_is_seen_as_soon_as_it_is_loaded():
    evening, _ = seated()
    evening.game.decks |= dict.fromkeys((1, 2), KnownDeck(Deal(1, 2, 3, 4), played=False))
    outputs = give(evening, "колода 1", "колода 2", "отмена")
    assert [each.number for each in outputs if isinstance(each, DeckSeen)] == [1, 2]


def test_the_beat_is_the_one_that_the_host_chose_last():
    def beat_of_the_next_game(*lines):
        give(evening, *RED_WIN[:2], *lines, RED_WIN[2], "новая игра")
        return evening.game.record.beat

    def save(**timers):
        setup = replace(Setup(), timers=replace(Setup().timers, **timers))
        change(evening, Terms(setup, "ru"))

    evening, _ = seated()
    give(evening, *RED_WIN)
    save(call_beat=2)
    give(evening, "новая игра")
    assert [beat_of_the_next_game(), beat_of_the_next_game("темп быстрее")] == [2, 1.75]
    save(call_beat=2, speech=30)
    assert beat_of_the_next_game() == 1.75
    save(call_beat=1)
    assert beat_of_the_next_game() == 1


def tables(evening, games):
    seatings = []
    for _ in range(games):
        give(evening, "новая игра", *RED_WIN)
        seatings.append(evening.roster.seating)
    return seatings


@pytest.mark.parametrize("people", [10, 13, 14])
@pytest.mark.parametrize("shuffle", [False, True])
def test_a_latecomer_plays_the_next_game_and_then_takes_turns(people, shuffle):
    evening = Evening(Terms(Setup(), "ru"), random.Random(people))
    change(evening, to.TakeList(PEOPLE[:people], shuffle))
    tables(evening, 4)
    change(evening, to.Arrive(("Зоя",)))
    later = tables(evening, people + 1)
    games = {name: sum(name in table for table in later) for name in evening.view.present}
    assert "Зоя" in later[0]
    assert abs(games["Зоя"] - 10) <= 1
    assert max(games.values()) - min(games.values()) <= 2
    assert dict(evening.view.played)["Зоя"] == games["Зоя"]


@pytest.mark.parametrize(
    ("newcomers", "played"), [(["Кит"], {"Кит"}), (["Кит", "Сова"], set())], ids=ascii
)
def test_both_holders_of_a_seat_have_played_unless_it_was_handed_back(newcomers, played):
    evening, _ = seated()
    give(evening, *RED_WIN[:2])
    change(evening, *(to.Swap("3", name) for name in newcomers))
    give(evening, RED_WIN[2], "новая игра")
    assert {name for name, games in evening.view.played if games} == {*TEN, *played}

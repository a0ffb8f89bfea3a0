"""An evening as a host runs it, through the real loop and the disk."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.helpers import SAMPLES
from tests.rig.command import voice_host
from tests.rig.laptop import PEOPLE, RED_WIN, TEN, Laptop, enter, lineup
from voice_host.app.corrections import Corrections, correct_during
from voice_host.app.opening import terms
from voice_host.app.protocols import finished_protocols, list_games, protocol_sheets
from voice_host.evening.changes import TakeList
from voice_host.evening.roster import Guest, Roster
from voice_host.files.folders import data_folder
from voice_host.journal.folder import EVENINGS, GAMES
from voice_host.runtime.requests import ChangeEvening


@pytest.mark.parametrize("people", [10, 11, 14, 20, 23, 60])
@pytest.mark.parametrize("drawn", [False, True])
def test_nobody_gets_two_games_ahead_or_waits_longer_than_need_be(people, drawn):
    roster = Roster(shuffle=drawn).with_list([f"P{n}" for n in range(people)])
    chance = random.Random(people)
    for _ in range(30):
        roster = roster.seated(chance).after_game()
        played = [guest.played for guest in roster.guests]
        assert len(set(roster.seating)) == 10
        assert max(played) - min(played) <= 1
        assert people > 20 or max(guest.waited for guest in roster.guests) <= 1


def test_whoever_stays_keeps_the_seat_unless_seats_are_drawn(laptop):
    with laptop.evening(PEOPLE) as loop:
        assert loop.view.evening.sitting_out == PEOPLE[10:]
        enter(loop, *RED_WIN, "новая игра")
        assert loop.view.evening.seating == PEOPLE[:6] + PEOPLE[10:]
    assert laptop.told[-1] == "Эту игру пропускают: Тихий, Шляпник, Пума, Граф."


def test_people_come_go_and_change_places_between_games(laptop):
    with laptop.evening() as loop:
        enter(loop, "ушла лиса")
        assert laptop.was_told("Игроков сейчас 9")
        enter(loop, "пришли Кит, Анна на коне", "замена 2 на Сова", "замена Ёж, Анна на коне")
        assert loop.view.evening.sitting_out == ("Ёж",)
        enter(loop, *RED_WIN)
    [game] = finished_protocols(laptop.context)
    assert [seat.name for seat in game.seats[:4]] == ["Кит", "Сова", "Барон", "Анна на коне"]
    assert game.remarks == []


def test_several_arrive_in_one_line_and_are_named_back(laptop):
    with laptop.evening() as loop:
        enter(loop, "пришли Том и Джерри, Аня и Боря.")
        assert loop.view.evening.sitting_out == ("Том и Джерри", "Аня", "Боря")
    assert laptop.was_told("добавлены: Том и Джерри; Аня; Боря.")


@pytest.mark.parametrize(
    ("newcomers", "began"), [(("Кит", "Сова"), []), (("Кит", "Док"), ["Сова"])], ids=ascii
)
def test_the_protocol_names_only_who_really_began_on_a_seat(laptop, newcomers, began):
    swaps = [f"замена 3, {name}" for name in newcomers]
    laptop.play(*RED_WIN[:2], *swaps, RED_WIN[2], names=PEOPLE)
    [game] = finished_protocols(laptop.context)
    assert [remark.former_name for remark in game.remarks] == began


def test_a_seat_that_is_out_keeps_its_player(laptop):
    with laptop.evening(PEOPLE) as loop:
        enter(loop, "начать игру", "техфол 8", "техфол 8", "замена 8, Кит")
        assert (loop.view.evening.seating, "уже выбыл" in laptop.told[-1]) == (TEN, True)


@pytest.mark.parametrize("then", [(), ("начать игру",)], ids=ascii)
def test_resuming_with_the_list_takes_only_what_was_edited_in_it(laptop, then):
    with laptop.evening(PEOPLE) as loop:
        enter(loop, "пришёл Зоя", "ушла Сова", "замена 1, Док", *then)
        before = lineup(loop)
    with laptop.resumed(None, TakeList(PEOPLE, False)) as loop:
        assert lineup(loop) == before
    edited = TakeList((*PEOPLE[:12], "Док", "Юла"), False)
    with laptop.resumed(None, edited) as loop:
        assert loop.view.evening.seating == before[0].seating
        assert loop.view.evening.sitting_out == ("Лиса", "Искра", "Зоя", "Юла")
    assert laptop.was_told("убраны: Рысь.")


def test_an_offered_game_comes_back_with_its_evening_though_the_list_was_given_again(laptop):
    with laptop.evening(PEOPLE) as loop:
        enter(loop, "пришёл Зоя", "ушла Сова", "начать игру")
        before = lineup(loop)
    with laptop.evening(PEOPLE) as loop:
        enter(loop, "продолжаем")
        assert lineup(loop) == before


def test_a_seat_changes_hands_in_a_game(laptop):
    with laptop.evening() as loop:
        enter(loop, *RED_WIN[:2], "фол 3", "ушла Сова")
        assert laptop.was_told("Место 3 до конца игры записано за игроком «Сова»")
        enter(loop, "пришёл Кит", "замена 3 на Кит", "победа мирных", "новая игра")
        assert "Сова" not in loop.view.evening.seating
    games = finished_protocols(laptop.context)
    assert (games[0].seats[2].name, games[0].seats[2].fouls) == ("Кит", 1)
    assert "на месте №3 начинал игрок Сова" in protocol_sheets(laptop.context, games)[0].notes[0]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("пришли Кит, лиса", "уже в списке"),
        ("пришёл \u3164", "невидимых"),
        ("ушёл Кит", "нет в списке"),
        ("замена 1 на 2", "пересаживать по ходу игры нельзя"),
        ("замена Кит на Док", "нет за столом"),
        ("замена 1, Пмуа", "Может быть, это «Пума»?"),
        ("замена 1, Кит", "сначала наберите «пришёл Кит»"),
        ("ушла Сква", "Может быть, это «Сова»?"),
        ("пришли Кит и 5", "это номер места"),
        ("замена Кит", "два имени"),
        ("объединить Лиса и Сова", "разные люди"),
    ],
)
def test_a_change_that_cannot_be_made_changes_nothing(laptop, line, advice):
    with laptop.evening() as loop:
        enter(loop, "начать игру")
        before = lineup(loop), (data_folder() / "players.json").read_bytes()
        enter(loop, line)
        assert (lineup(loop), (data_folder() / "players.json").read_bytes()) == before
    assert advice in laptop.told[-1]


def test_a_near_match_draws_a_question_and_the_answer_is_remembered(laptop):
    laptop.play(*RED_WIN, names=("Кэт", *TEN[1:]))
    with laptop.evening(("Кет", *TEN[1:])) as loop:
        assert laptop.was_told("«Кет» и «Кэт» — один игрок?")
        enter(loop, "объединить Кет, Кэт")
        assert (loop.view.evening.seating[0], loop.view.evening.near_matches) == ("Кэт", ())
    with laptop.evening(("Кет", *TEN[1:])) as loop:
        assert loop.view.evening.seating[0] == "Кэт"


@pytest.mark.parametrize("merge", ["объединить Кет, Кэт", "объединить Кэт, Кет"])
def test_one_who_left_and_came_back_misspelt_is_merged_with_the_games_played(laptop, merge):
    with laptop.evening(("Кэт", *TEN[1:])) as loop:
        enter(loop, *RED_WIN, "новая игра", "ушла Кэт", "пришла Кет", merge)
        roster, name = lineup(loop)[0], merge[-3:]
        assert (roster.seating[0], roster.find(name).played, len(roster.guests)) == (name, 1, 10)
        enter(loop, "ушла Сова", "объединить Сова, Барон")
    assert "разные люди" in laptop.told[-1]


@pytest.mark.parametrize(("old", "new"), [("Кет", "Кэт"), ("Кэт", "Кет")])
def test_a_merge_keeps_the_place_in_line_of_the_one_who_is_here(old, new):
    roster = Roster((Guest("Кэт", played=1, waited=1, present=False), Guest("Кет", waited=2)))
    assert roster.with_name_changed(old, new).guests == (Guest(new, played=1, waited=2),)


@pytest.mark.parametrize(
    ("lines", "moment"),
    [
        ((), "before_game"),
        ((*RED_WIN, "новая игра", "ушла Лиса"), "before_game"),
        ((*RED_WIN, "новая игра", RED_WIN[0], "замена 1 на 2"), "before_game"),
        ((*RED_WIN, "новая игра", "начать игру", "замена 1 на Граф"), "in_game"),
        ((*RED_WIN, "новая игра", *RED_WIN), "after_game"),
        (("начать игру", "пауза", "новая игра"), "before_game"),
    ],
)
def test_the_evening_comes_back_where_it_stopped(laptop, lines, moment):
    with laptop.evening(PEOPLE, shuffle=True) as loop:
        enter(loop, *lines)
        before = lineup(loop)
    with laptop.resumed() as loop:
        assert (lineup(loop), loop.view.evening.moment) == (before, moment)
        assert tuple(seat.name for seat in loop.view.view.seats) == before[0].seating


def test_players_of_games_from_before_the_register_are_remembered(laptop, write):
    write("data/x", "")
    write("data/games/0001_old.jsonl", (SAMPLES / "journal-1.jsonl").read_bytes())
    with laptop.evening(("Лисса", *TEN[1:])) as loop:
        assert loop.view.evening.near_matches[0] == ("Лисса", "Лиса")


def test_a_kill_before_the_next_seating_was_saved_still_counts_the_game(laptop):
    with laptop.evening(PEOPLE) as loop:
        enter(loop, *RED_WIN)
        [journal] = EVENINGS.journals()
        saved = journal.read_bytes()
        enter(loop, "новая игра")
        before = lineup(loop)
    journal.write_bytes(saved)
    with laptop.resumed() as loop:
        assert lineup(loop) == before


def test_an_abandoned_game_goes_on_only_when_it_is_asked_for(laptop):
    laptop.play("начать игру", "пауза", "новая игра", names=())
    assert [game.state for game in list_games(laptop.context)] == ["abandoned"]
    with laptop.resumed() as loop:
        assert loop.view.evening.moment == "before_game"
    with laptop.resumed(GAMES.journals()[0]) as loop:
        enter(loop, "фол 1")
    assert [game.state for game in list_games(laptop.context)] == ["unfinished"]


def test_a_damaged_evening_file_loses_no_game(laptop):
    laptop.play("начать игру")
    [journal] = EVENINGS.journals()
    journal.write_bytes(journal.read_bytes().replace("Сова".encode(), "Сава".encode()))
    with laptop.resumed() as loop:
        assert (loop.view.evening.moment, loop.view.evening.seating) == ("in_game", TEN)
    assert laptop.was_told(f"{journal.name} повреждён")


def test_the_game_still_on_the_table_is_corrected_and_the_evening_goes_on(laptop):
    with laptop.evening(PEOPLE) as loop:
        enter(loop, *RED_WIN)
        [path] = GAMES.journals()
        correct_during(loop, laptop.context, path, Corrections(names={1: "Лис", 2: "Кит"}))
        enter(loop, "доп 1 0,5", "новая игра")
        played = {guest.name: guest.played for guest in lineup(loop)[0].present}
    assert (len(played), played["Лис"], played["Кит"], played["Барон"]) == (14, 1, 1, 0)
    seat = finished_protocols(laptop.context)[0].seats[0]
    assert (seat.name, seat.points) == ("Лис", 1.5)


def test_an_evening_in_the_terminal(write):
    typed = [*RED_WIN, "пришёл Гость", "новая игра", *RED_WIN, "новая игра", *RED_WIN]
    players = write("p.txt", "\n".join(PEOPLE))
    voice_host("play", "--text", "--players", players, "--shuffle-seats", typed="\n".join(typed))
    games = finished_protocols(Laptop().context)
    played = Counter(seat.name for game in games for seat in game.seats)
    assert played == dict.fromkeys((*PEOPLE, "Гость"), 2)


def test_new_settings_hold_at_once_only_for_a_game_with_nothing_entered(laptop):
    with laptop.evening() as loop:
        loop.ask(ChangeEvening(replace(terms(laptop.context), judge="Док")))
        enter(loop, *RED_WIN[:2])
        loop.ask(ChangeEvening(replace(terms(laptop.context), judge="Кит")))
        enter(loop, RED_WIN[2], "новая игра", *RED_WIN)
    assert [game.head.judge for game in finished_protocols(laptop.context)] == ["Док", "Кит"]


def test_a_typed_move_waits_for_a_typed_yes(laptop):
    with laptop.evening(PEOPLE) as loop:
        enter(loop, RED_WIN[0], "замена 4, 5", "замена 4, 5", "нет", "ушла Сова")
        assert loop.view.evening.seating == TEN
        assert "будет знать чужую роль" in laptop.told[-1]
        enter(loop, "да")
        assert loop.view.evening.seating[2] == "Кит"


@pytest.mark.parametrize("stopped", [(), ("новая игра", "замена 1, 2")], ids=ascii)
@pytest.mark.parametrize("is_killed_there", [False, True])
def test_a_visit_to_an_earlier_game_leaves_the_evening_as_it_was(laptop, stopped, is_killed_there):
    with laptop.evening(PEOPLE) as loop:
        enter(loop, *RED_WIN, "новая игра", *RED_WIN, "пришла Зоя", *stopped)
    journals = {path: path.read_bytes() for path in data_folder().glob("[eg]*/0*")}
    with laptop.resumed() as loop:
        enter(loop, *["новая игра"] * (not stopped))
        expected = lineup(loop)
    EVENINGS.journals()[-1].unlink(missing_ok=True)
    for path, content in journals.items():
        path.write_bytes(content)

    with laptop.resumed(GAMES.journals()[0]) as loop:
        enter(loop, "доп 4 0,3", *["новая игра"] * (not is_killed_there))
    with laptop.resumed() as loop:
        enter(loop, *["новая игра"] * is_killed_there)
        assert lineup(loop) == expected
    first = finished_protocols(laptop.context)[0]
    assert (tuple(seat.name for seat in first.seats), first.seats[3].bonus) == (TEN, 0.3)


def test_an_abandoned_game_that_is_taken_up_counts_and_is_resumed_in_its_turn(laptop):
    laptop.play(
        "начать игру", "пауза", "новая игра", "замена 1, Кит", *RED_WIN, "ушла Сова", names=PEOPLE
    )
    with laptop.resumed(GAMES.journals()[0]) as loop:
        enter(loop, "фол 1")
    with laptop.resumed() as loop:
        assert (loop.view.evening.seating, loop.view.view.seats[0].fouls) == (TEN, 1)
        enter(loop, "победа мирных", "новая игра")
        played = dict(loop.view.evening.played)
    assert "Сова" not in played
    assert [played[name] for name in ("Лиса", "Барон", "Кит", "Док")] == [1, 2, 1, 0]


def test_a_list_given_while_a_game_is_on_offer_is_kept_and_so_are_the_turns(laptop):
    laptop.play(*RED_WIN, "новая игра", "начать игру")
    laptop.play(names=(*TEN, "Зоя"))
    with laptop.resumed() as loop:
        evening = loop.view.evening
    assert (evening.moment, evening.sitting_out) == ("in_game", ("Зоя",))
    assert dict(evening.played)["Лиса"] == 1

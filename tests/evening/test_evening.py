import errno
import random
import tempfile
from collections import Counter
from contextlib import closing

import pytest

from scripts.tools.driving import json_lines
from tests.helpers import SAMPLES
from tests.rig.command import voice_host
from tests.rig.laptop import BLACK_WIN, PEOPLE, RED_WIN, TEN, Laptop, enter
from voice_host.app.cards import deal_decks, list_decks
from voice_host.app.corrections import Corrections, correct_during
from voice_host.app.evening import lineup, resumed_evening
from voice_host.app.protocols import finished_protocols, list_games, protocol_sheets
from voice_host.app.transfer import files_at, import_games
from voice_host.club.changes import TakeList
from voice_host.club.names import are_alike
from voice_host.conductor.setup import Setup
from voice_host.evening.roster import Roster
from voice_host.files.folders import data_folder
from voice_host.journal import writer
from voice_host.journal.folder import stored_games
from voice_host.runtime.evening import Hosting


@pytest.fixture
def laptop():
    return Laptop()


@pytest.mark.parametrize("people", [10, 11, 14, 20, 23, 60])
@pytest.mark.parametrize("drawn", [False, True])
def test_nobody_gets_two_games_ahead_or_waits_longer_than_need_be(people, drawn):
    roster, chance = Roster().with_list([f"P{n}" for n in range(people)]), random.Random(people)
    for _ in range(30):
        roster = roster.seated(chance if drawn else None).after_game()
        played = [guest.played for guest in roster.guests]
        assert len(set(roster.seating)) == 10
        assert max(played) - min(played) <= 1
        assert people > 20 or max(guest.waited for guest in roster.guests) <= 1


def test_whoever_stays_keeps_the_seat_unless_seats_are_drawn(laptop):
    with laptop.evening(PEOPLE) as evening:
        assert evening.view.sitting_out == PEOPLE[10:]
        enter(evening, *RED_WIN, "новая игра")
        assert lineup(evening).seating == PEOPLE[:6] + PEOPLE[10:]
    assert laptop.told[-1] == "Эту игру пропускают: Тихий, Шляпник, Пума, Граф."


def test_people_come_go_and_change_places_between_games(laptop):
    with laptop.evening() as evening:
        enter(evening, "ушла лиса")
        assert laptop.was_told("Игроков сейчас 9")
        enter(evening, "пришли Кит, Анна на коне", "замена 2 на Сова", "замена Ёж, Анна на коне")
        assert evening.view.sitting_out == ("Ёж",)
        enter(evening, *RED_WIN)
    [game] = finished_protocols(laptop.context)
    assert [seat.name for seat in game.seats[:4]] == ["Кит", "Сова", "Барон", "Анна на коне"]
    assert game.remarks == []


def test_several_arrive_in_one_line_and_are_named_back(laptop):
    with laptop.evening() as evening:
        enter(evening, "пришли Том и Джерри, Аня и Боря.")
        assert evening.view.sitting_out == ("Том и Джерри", "Аня", "Боря")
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
    with laptop.evening(PEOPLE) as evening:
        enter(evening, "начать игру", "техфол 8", "техфол 8", "замена 8, Кит")
        assert (lineup(evening).seating, "уже выбыл" in laptop.told[-1]) == (TEN, True)


@pytest.mark.parametrize("then", [(), ("начать игру",)], ids=ascii)
def test_resuming_with_the_list_takes_only_what_was_edited_in_it(laptop, then):
    with laptop.evening(PEOPLE) as evening:
        enter(evening, "пришёл Зоя", "ушла Сова", "замена 1, Док", *then)
        before = lineup(evening)
    with closing(resumed_evening(laptop.context, None, TakeList(PEOPLE, False))) as evening:
        assert lineup(evening) == before
    edited = TakeList((*PEOPLE[:12], "Док", "Юла"), False)
    with closing(resumed_evening(laptop.context, None, edited)) as evening:
        assert lineup(evening).seating == before.seating
        assert evening.view.sitting_out == ("Лиса", "Искра", "Зоя", "Юла")
    assert laptop.was_told("убраны: Рысь.")


def test_an_offered_game_comes_back_with_its_evening_though_the_list_was_given_again(laptop):
    with laptop.evening(PEOPLE) as evening:
        enter(evening, "пришёл Зоя", "ушла Сова", "начать игру")
        before = lineup(evening)
    with laptop.evening(PEOPLE) as evening:
        evening.resume(evening.unfinished)
        assert lineup(evening) == before


def test_a_seat_changes_hands_in_a_game(laptop):
    with laptop.evening() as evening:
        enter(evening, *RED_WIN[:2], "фол 3", "ушла Сова")
        assert laptop.was_told("Место 3 до конца игры записано за игроком «Сова»")
        enter(evening, "пришёл Кит", "замена 3 на Кит", "победа мирных", "новая игра")
        assert "Сова" not in lineup(evening).seating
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
    with laptop.evening() as evening:
        enter(evening, "начать игру")
        before = lineup(evening), (data_folder() / "players.json").read_bytes()
        enter(evening, line)
        assert (lineup(evening), (data_folder() / "players.json").read_bytes()) == before
    assert advice in laptop.told[-1]


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Кэт", "Кет", True),
        ("Coвa", "Сова", True),
        ("Шляпник", "Шляпнек", True),
        ("Мистер Икс", "мистер_икс", True),
        ("Вега", "Вега (опоздаю)", True),
        ("Тень с 20:00", "Тень", True),
        ("Док", "Доктор", False),
        ("Кит", "Кот", False),
        ("Ёж", "еж", False),
    ],
)
def test_names_that_are_nearly_one(one, other, alike):
    assert are_alike(one, other) == alike


def test_a_near_match_draws_a_question_and_the_answer_is_remembered(laptop):
    laptop.play(*RED_WIN, names=("Кэт", *TEN[1:]))
    with laptop.evening(("Кет", *TEN[1:])) as evening:
        assert laptop.was_told("«Кет» и «Кэт» — один игрок?")
        enter(evening, "объединить Кет, Кэт")
        assert (lineup(evening).seating[0], lineup(evening).near_matches) == ("Кэт", ())
    with laptop.evening(("Кет", *TEN[1:])) as evening:
        assert lineup(evening).seating[0] == "Кэт"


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
    with laptop.evening(PEOPLE, shuffle=True) as evening:
        enter(evening, *lines)
        before = lineup(evening)
    with closing(resumed_evening(laptop.context)) as evening:
        assert (lineup(evening), evening.moment) == (before, moment)
        assert evening.conductor.record.setup.names == before.seating


def test_players_of_games_from_before_the_register_are_remembered(laptop, write):
    write("data/x", "")
    write("data/games/0001_old.jsonl", (SAMPLES / "journal-1.jsonl").read_bytes())
    with laptop.evening(("Лисса", *TEN[1:])) as evening:
        assert lineup(evening).near_matches[0] == ("Лисса", "Лиса")


def test_a_kill_before_the_next_seating_was_saved_still_counts_the_game(laptop):
    with laptop.evening(PEOPLE) as evening:
        enter(evening, *RED_WIN)
        saved = (data_folder() / "evening.json").read_bytes()
        enter(evening, "новая игра")
        before = lineup(evening)
    (data_folder() / "evening.json").write_bytes(saved)
    with closing(resumed_evening(laptop.context)) as evening:
        assert lineup(evening) == before


def test_an_abandoned_game_goes_on_only_when_it_is_asked_for(laptop):
    laptop.play("начать игру", "пауза", "новая игра", names=())
    assert [game.state for game in list_games(laptop.context)] == ["abandoned"]
    with closing(resumed_evening(laptop.context)) as evening:
        assert evening.moment == "before_game"
    with closing(resumed_evening(laptop.context, stored_games()[0])) as evening:
        enter(evening, "фол 1")
    assert [game.state for game in list_games(laptop.context)] == ["unfinished"]


def test_a_damaged_evening_file_loses_no_game(laptop):
    laptop.play("начать игру")
    (data_folder() / "evening.json").write_text("{")
    with closing(resumed_evening(laptop.context)) as evening:
        assert (evening.moment, lineup(evening).seating) == ("in_game", TEN)
    assert laptop.was_told("evening.json повреждён")


def test_the_game_still_on_the_table_is_corrected_and_the_evening_goes_on(laptop):
    with laptop.evening(PEOPLE) as evening:
        enter(evening, *RED_WIN)
        [path] = stored_games()
        correct_during(evening, laptop.context, path, Corrections(names={1: "Лис", 2: "Кит"}))
        enter(evening, "доп 1 0,5", "новая игра")
        played = {guest.name: guest.played for guest in lineup(evening).present}
    assert (len(played), played["Лис"], played["Кит"], played["Барон"]) == (14, 1, 1, 0)
    seat = finished_protocols(laptop.context)[0].seats[0]
    assert (seat.name, seat.points) == ("Лис", 1.5)


class FullDisk:
    """The journals' writes fail, each after its first few bytes, until `is_full` is cleared."""

    def __init__(self, monkeypatch):
        self.is_full = True
        disk, really_open = self, writer.open_private

        class File:
            def __init__(self, path):
                self._file = really_open(path)

            def __getattr__(self, name):
                return getattr(self._file, name)

            def write(self, content):
                if disk.is_full:
                    self._file.write(content[:9])
                    raise OSError(errno.ENOSPC, "No space left on device")
                return self._file.write(content)

        monkeypatch.setattr(writer, "open_private", File)


def test_games_that_ended_on_a_full_disk_are_written_with_no_command(laptop, monkeypatch):
    disk = FullDisk(monkeypatch)
    deal_decks(laptop.context, 1)
    with laptop.evening() as evening:
        enter(evening, *RED_WIN, "новая игра", "колода 1", *BLACK_WIN[1:], "новая игра")
        evening.tick(1)
        assert not evening.may_quit()
        assert ["в памяти" in text for text in laptop.told] == [True, False]
        assert "Не сохранено игр: 2" in laptop.told[-1]
        disk.is_full = False
        evening.tick(3)
        assert "ничего не потеряно" in laptop.told[-1]
        assert [game.winner for game in list_games(laptop.context)] == ["red", "black"]
        assert list_decks(laptop.context)[0].played


def test_at_exit_unsaved_games_go_to_the_temporary_folder(laptop, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    FullDisk(monkeypatch)
    with laptop.evening() as evening:
        enter(evening, *RED_WIN)
        assert [evening.may_quit(), evening.may_quit()] == [False, True]
    [folder] = tmp_path.glob("voice-host-games-*")
    assert str(folder) in laptop.told[-1]
    assert stored_games() == []
    assert import_games(laptop.context, files_at([folder])).added == 1


def test_with_nowhere_to_save_the_game_goes_on_and_the_exit_says_so(write, monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    write("data", "a file where the folder should be")
    done = voice_host("play", "--text", "--json", typed="начать игру\nфол 3")
    assert "foul" in [event["event"] for event in json_lines(done.stdout)]
    assert done.stderr.count("продолжается в памяти") == 1
    assert (done.returncode, "Не сохранено игр: 1" in done.stderr) == (1, True)


def test_an_evening_in_the_terminal(write):
    typed = [*RED_WIN, "пришёл Гость", "новая игра", *RED_WIN, "новая игра", *RED_WIN]
    players = write("p.txt", "\n".join(PEOPLE))
    voice_host("play", "--text", "--players", players, "--shuffle-seats", typed="\n".join(typed))
    games = finished_protocols(Laptop().context)
    played = Counter(seat.name for game in games for seat in game.seats)
    assert played == dict.fromkeys((*PEOPLE, "Гость"), 2)


def test_the_stored_samples_open_whole(laptop, write):
    for name in ("evening", "players"):
        write(f"data/{name}.json", (SAMPLES / f"{name}-1.json").read_bytes())
    write("data/games/0001_imported.jsonl", (SAMPLES / "journal-2.jsonl").read_bytes())
    with closing(resumed_evening(laptop.context)) as evening:
        assert lineup(evening).seating == ("Лисица", *PEOPLE[1:6], "Кит", "Искра", "Тихий", "Док")
        assert evening.view.sitting_out == ("Шляпник", "Пума", "Граф")
    [game] = finished_protocols(laptop.context)
    assert [seat.name for seat in game.seats[:4]] == ["Лисица", "Барон2", "=1+1", "Кит"]
    assert [seat.points for seat in game.seats] == [1.25, 1, 1.1, 1, 1, 1.4, 0, -0.5, -0.5, 1]
    assert (game.head.judge, game.seats[2].technical_fouls) == ("Сова", 1)
    assert game.days[0].rounds[0].voters[5] == (7, 8, 9, 10)
    kinds = ["unfoul", "correct_shot", "handed_over", "later.bonus", "later.names"]
    assert [remark.kind for remark in game.remarks] == kinds


def test_new_settings_hold_at_once_only_for_a_game_with_nothing_entered(laptop):
    with laptop.evening() as evening:
        evening.reconfigure(Setup(), "ru", Hosting(judge="Док"))
        enter(evening, *RED_WIN[:2])
        evening.reconfigure(Setup(), "ru", Hosting(judge="Кит"))
        enter(evening, RED_WIN[2], "новая игра", *RED_WIN)
    assert [game.head.judge for game in finished_protocols(laptop.context)] == ["Док", "Кит"]

"""The evening on the disk: its journal, and the file that 1.1.0 kept it in."""

import json

import pytest

from tests.helpers import SAMPLES, complaint
from tests.rig.laptop import PEOPLE, RED_WIN, TEN, enter
from voice_host.app.protocols import finished_protocols
from voice_host.evening.roster import Guest
from voice_host.journal.evenings import last_evening
from voice_host.journal.folder import EVENINGS

OLD = (SAMPLES / "evening-1.json").read_bytes()
SEATED = ("Лисица", *PEOPLE[1:6], "Кит", "Искра", "Тихий", "Док")


def test_the_stored_samples_open_whole(laptop, write):
    for name in ("evening", "players"):
        write(f"data/{name}.json", (SAMPLES / f"{name}-1.json").read_bytes())
    write("data/games/0001_imported.jsonl", (SAMPLES / "journal-2.jsonl").read_bytes())
    with laptop.resumed() as loop:
        assert loop.view.evening.seating == (
            "Лисица",
            *PEOPLE[1:6],
            "Кит",
            "Искра",
            "Тихий",
            "Док",
        )
        assert loop.view.evening.sitting_out == ("Шляпник", "Пума", "Граф")
    [game] = finished_protocols(laptop.context)
    assert [seat.name for seat in game.seats[:4]] == ["Лисица", "Барон2", "=1+1", "Кит"]
    assert [seat.points for seat in game.seats] == [1.25, 1, 1.1, 1, 1, 1.4, 0, -0.5, -0.5, 1]
    assert (game.head.judge, game.seats[2].technical_fouls) == ("Сова", 1)
    assert game.days[0].rounds[0].voters[5] == (7, 8, 9, 10)
    kinds = ["unfoul", "correct_shot", "handed_over", "later.bonus", "later.names"]
    assert [remark.kind for remark in game.remarks] == kinds


def test_an_evening_of_version_1_goes_on_in_a_journal_with_its_turns(laptop, write):
    old = write("data/evening.json", OLD.replace(b'"shuffle": false', b'"shuffle": true'))
    before = old.read_bytes()
    with laptop.resumed() as loop:
        enter(loop, "пришла Зоя")
    roster = last_evening().roster
    assert [*roster.guests[:-1]] == [Guest(**each) for each in json.loads(OLD)["roster"]["guests"]]
    assert (roster.seating, roster.shuffle, roster.sitting_out[0]) == (SEATED, True, "Зоя")
    assert old.read_bytes() == before


@pytest.mark.parametrize("has_id", [True, False])
def test_an_evening_of_version_1_comes_back_with_the_game_that_it_stopped_in(laptop, write, has_id):
    lines = (SAMPLES / f"journal-{1 + has_id}.jsonl").read_bytes().splitlines(keepends=True)
    write("data/x", "")
    write("data/games/0001_old.jsonl", b"".join(lines[:9]))
    header, old = json.loads(lines[0]), json.loads(OLD)
    old["game"] = header["id"] if has_id else f"{header['started']} None"
    write("data/evening.json", json.dumps(old | {"last_stored": "0001_old"}))
    with laptop.resumed() as loop:
        assert (loop.view.evening.moment, "Док" in loop.view.evening.present) == ("in_game", True)


@pytest.mark.parametrize("by_this_version", [True, False])
def test_a_game_without_names_ends_the_last_evening(laptop, write, by_this_version):
    write("data/evening.json", OLD)
    assert last_evening()
    if by_this_version:
        laptop.play("начать игру", names=())
    else:
        write("data/games/0001_old.jsonl", (SAMPLES / "journal-1.jsonl").read_bytes())
    assert last_evening() is None


def test_the_sample_of_version_2(write):
    write("data/x", "")
    write("data/evenings/0001_sample.journal", (SAMPLES / "evening-2.journal").read_bytes())
    kept = last_evening()
    assert kept.roster.seating == ("Барон", "Лиса", *PEOPLE[2:5], *PEOPLE[10:], "Зоя")
    assert (kept.language, kept.roster.sitting_out) == ("ru", PEOPLE[5:9])


def test_the_journal_only_grows_and_opens_wherever_it_was_cut(laptop):
    laptop.play(names=TEN)
    states = [last_evening()]
    with laptop.evening(PEOPLE) as loop:
        journal = EVENINGS.journals()[-1]
        for line in ("состав", "замена 1, Кит", "ушла Сова", *RED_WIN, "новая игра"):
            before = journal.read_bytes()
            enter(loop, line)
            assert journal.read_bytes().startswith(before)
            states.append(last_evening())
    whole, found = journal.read_bytes(), []
    for size in (*range(0, len(whole), 41), len(whole)):
        journal.write_bytes(whole[:size])
        found.append(states.index(last_evening()))
    assert (found == sorted(found), len(set(found))) == (True, 5)


def test_a_later_version_is_told_from_damage(laptop):
    laptop.play()
    [journal] = EVENINGS.journals()
    journal.write_bytes(journal.read_bytes().replace(b'"version":2', b'"version":9'))
    assert "newer version" in complaint(last_evening)

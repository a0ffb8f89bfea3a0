import json

from tests.helpers import ScriptedGame


def test_real_club_games_end_as_they_were_recorded(shared):
    lines = (shared / "games" / "recorded.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) > 100
    for recorded in map(json.loads, lines):
        game = ScriptedGame(**recorded["rules"]).say(*recorded["script"].split(";"))
        departures = [f"{seat} {how}" for seat, how in game.gone]
        assert (game.table.winner, departures) == (recorded["winner"], recorded["departures"]), (
            recorded["name"]
        )

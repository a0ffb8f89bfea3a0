"""Who reaches the desk, and what survives being started again."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psutil
from websockets.sync.client import connect

from tests.helpers import NAMES, TO_DAY_ONE
from tests.rig.command import voice_host
from tests.rig.program import Desk
from tests.rig.served import answer_to
from voice_host.decks.store import DeckStore


def status_of(address, path, body=None, **headers):
    return answer_to(address, path, body, **headers)[0]


def test_only_this_computer_with_the_key_reaches_the_desk_even_with_lan(write, bare_computer):
    write("config.yaml", "screen: {address: 127.0.0.1, port: 0}")
    with Desk("--lan") as desk:
        pages = desk.call("serve_pages", lan=False)["result"]
        sockets = psutil.Process(desk.process.pid).net_connections()
        listening = {each.laddr.port: each.laddr.ip for each in sockets if each.status == "LISTEN"}
        assert listening == {
            urlsplit(desk.address).port: "127.0.0.1",
            urlsplit(pages).port: "0.0.0.0",
            urlsplit(phones := desk.status()["links"]["deal"]).port: "0.0.0.0",
        }

        key = {"Authorization": f"Bearer {desk.key}"}
        assert status_of(desk.address, "/api/list_games", "{}", **key) == 200
        for path in ("/api/list_games", "/api/roles", "/api/tap"):
            assert status_of(desk.address, path, "{}", Authorization="Bearer wrong") == 401
        assert status_of(desk.address, "/api/list_games", "{}", Host="other.test", **key) == 403
        assert (
            status_of(desk.address, "/api/list_games", "{}", Origin="http://other.test", **key)
            == 403
        )
        for body in ("[", "[]", '{"games": "many"}', '{"games": 1, "context": 1}'):
            assert status_of(desk.address, "/api/make_decks", body, **key) == 400
        for path in ("/api/list_games", "/api/card", "/api/roles"):
            assert [status_of(each, path, "{}", **key) for each in (pages, phones)] == [401, 401]
        assert status_of(pages, "/static/desk/main.js") == 404
        for path in ("live/desk", "live/host"):
            with connect(desk.address.replace("http", "ws") + path, proxy=None) as socket:
                socket.send("wrong")
                assert list(socket) == ["null"]

        again = voice_host("desk", "--no-browser", "--json")
        assert (again.returncode, json.loads(again.stdout)["url"]) == (0, desk.url)


def test_each_phones_key_opens_only_its_own_part_and_outlasts_a_change_of_language(
    write, bare_computer
):
    write("config.yaml", "screen: {address: 127.0.0.1, port: 0}")
    with Desk() as desk:
        desk.call("begin_dealing", by_phone=True)
        status = desk.status()
        pages, plain = status["links"]["deal"], status["links"]["table"]

        def paired(code):
            assert status_of(plain, "/pair", json.dumps({"code": code})) == 401
            _, answer = answer_to(pages, "/pair", json.dumps({"code": code}))
            return {"Authorization": f"Bearer {json.loads(answer)['result']}"}

        def statuses(address, key):
            actions = "roles", "whose_card", "evening"
            return [status_of(address, f"/api/{name}", "{}", **key) for name in actions]

        remote = paired(status["links"]["remote"].partition("#")[2])
        dealer = paired(status["dealing_code"])
        assert status_of(pages, "/pair", json.dumps({"code": desk.key})) == 401
        assert desk.call("save_settings", typed={"language": "en"})["result"] == {}
        assert [statuses(pages, remote), statuses(pages, dealer)] == [
            [200, 401, 401],
            [401, 200, 401],
        ]
        for elsewhere in (desk.address, plain):
            assert statuses(elsewhere, remote) == statuses(elsewhere, dealer) == [401] * 3


def test_the_meter_lets_go_of_the_microphone_after_a_minute_with_no_page():
    with ThreadPoolExecutor() as pool, Desk(stand_ins=["room"]) as desk:
        watching = pool.submit(desk.call, "watch_microphone")
        desk.run_while(lambda: not watching.done())
        assert (watching.result()["result"], desk.now >= 60) == (True, True)
        assert desk.status()["progress"] is None


def test_a_killed_desk_gives_its_game_back_and_a_sound_check_loses_nothing(desk):
    desk.call("change_roster", kind="TakeList", names=[*NAMES, "Кит"], shuffle=False)
    desk.call("switch_on")
    desk.expect(event="ready")
    desk.call("change_roster", kind="DrawSeats")
    drawn = desk.call("evening")["result"]["seating"]
    assert sorted(drawn) == sorted(NAMES)
    assert drawn != list(NAMES)
    desk.type(TO_DAY_ONE[0])
    assert "поздно" in desk.call("change_roster", kind="DrawSeats")["error"]
    desk.type(*TO_DAY_ONE[1:], "фол 3")
    desk.expect(event="foul")
    desk.process.kill()
    desk.process.wait()

    with Desk() as again:
        assert again.url != desk.url
        again.call("go_back_into", game=again.call("evening")["result"]["unfinished"])
        again.type("продолжаем")
        again.expect(event="resumed")
        assert "на паузу" in again.call("microphones")["error"]
        assert "на паузу" in again.call("save_settings", typed={"speech.volume": "0,5"})["error"]
        assert again.call("save_settings", typed={"timers.speech": "45"})["result"] == {}

        again.type("пауза")
        again.expect(event="paused")
        assert "error" not in again.call("microphones")
        again.call("switch_on")
        again.expect(event="ready")
        again.type("продолжаем", "фол 3", "слово 5")
        assert again.expect(event="foul")["count"] == 2
        assert again.expect(event="floor", seat=5)["seconds"] == 60
        assert again.call("evening")["result"]["sitting_out"] == ["Кит"]

        again.type("ппк 1", "новая игра", *TO_DAY_ONE)
        assert again.expect(event="floor")["seconds"] == 45

        again.call("use_deck", number=DeckStore().deal(1, "ru")[0].number)
        nothing = {"names": {}, "bonuses": {}, "don_checks": {}, "sheriff_checks": {}}
        refusal = again.call("correct", game="1", deck=1, roles=None, **nothing)["error"]
        assert "сейчас в игре" in refusal
        again.process.send_signal(signal.SIGINT)
        assert again.process.wait() == 0
        assert "Traceback" not in again.notices

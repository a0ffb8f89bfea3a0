"""The server of a running game, as its clients on this computer meet it."""

import asyncio
import json
import mimetypes
import socket
import sys
from contextlib import closing, contextmanager
from unittest import mock
from urllib.request import ProxyHandler, build_opener

import ifaddr
import psutil
import pytest
from websockets.exceptions import InvalidStatus

from tests.helpers import TO_DAY_ONE, complaint
from tests.rig.program import Game
from tests.rig.served import served
from voice_host.app.context import Context, Noticeboard
from voice_host.app.opening import new_loop
from voice_host.config.settings import Screen, Settings
from voice_host.messages.events import Restored
from voice_host.web import server
from voice_host.web.phones import Phones
from voice_host.web.server import Server
from voice_host.web.site import Site

PRIVATE = ("tap", "reseat", "outcome", "talk", "roles")


@pytest.fixture
def client(tmp_path):
    with served(tmp_path) as client:
        yield client


@contextmanager
def serving(lan=False, address=None):
    """In this process, with no game running."""
    context, told = Context(Settings(screen=Screen(0, address)), Noticeboard(print)), []
    with closing(new_loop(context)) as loop, closing(server.Server()) as web:
        phones = Phones(site := Site(loop, context), web)
        with mock.patch.object(Context, "tell", told.append):
            phones.serve(context, lan=lan)
        yield site, phones, told


def tap(client, name, command, step=0, revision=0, **args):
    body = {"tap_id": name, "command": command, "args": args, "step": step, "revision": revision}
    status, content = client.request("/api/tap", body)
    return json.loads(content)["result"] if status == 200 else status


def fouls(client):
    client.type("сколько фолов")
    client.game.expect(command="status", args={"about": "fouls"})
    return client.game.expect(event="said")["text"]


def test_it_listens_on_loopback_and_takes_another_port_if_need_be():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = busy.getsockname()[1]
        with Game("--text", "--screen", "--port", taken) as game:
            game.notice(f"Порт {taken} занят")
            game.expect(event="ready")
            listening = [
                c.laddr
                for c in psutil.Process(game.process.pid).net_connections()
                if c.status == "LISTEN"
            ]
    if not listening and sys.platform == "win32":
        pytest.skip("Wine does not list a process's sockets")
    assert [(address.ip, address.port != taken) for address in listening] == [("127.0.0.1", True)]


def test_without_pairing_nothing_private_answers(client):
    assert [client.request(f"/api/{name}", {})[0] for name in PRIVATE] == [401] * len(PRIVATE)
    with client.socket("/live/host") as feed:
        feed.send("a guess")
        assert list(feed) == ["null"]
    assert client.request("/live/host?key=guess")[1] == b"data: null\n\n"


def test_the_code_works_once_and_pairing_again_shuts_the_old_remote_out(client):
    first_link = client.game.pairing_link()
    assert [client.pair(), client.pair(), client.request("/api/roles", {})[0]] == [200, 401, 200]
    client.type("пульт")
    assert client.game.pairing_link() != first_link
    assert [client.request("/api/roles", {})[0], client.pair()] == [401, 200]
    assert "#" not in json.dumps(client.game.events)


def test_an_unused_code_dies_when_the_game_begins(client):
    client.type("начать игру")
    assert client.pair() == 401


def test_another_sites_host_or_origin_is_turned_away(client):
    client.pair()
    assert client.request("/state", Host="club.example")[0] == 403
    assert client.request("/api/roles", {}, Origin="http://club.example")[0] == 403
    with pytest.raises(InvalidStatus):
        client.socket("/live", origin="http://club.example")


def test_a_retry_a_double_tap_and_a_stale_page_count_once_or_not_at_all(client):
    client.pair()
    client.type(*TO_DAY_ONE)
    assert (
        tap(client, "a", "foul", seat=3)
        == tap(client, "a", "foul", seat=3)
        == {"taken": True, "stale": False, "asks": False, "reason": None, "answer": None}
    )
    assert tap(client, "b", "foul", seat=3)["stale"]
    assert tap(client, "c", "next", step=1)["stale"]
    assert tap(client, "d", "undo", step=client.state()["step"])["stale"]
    assert client.request("/api/outcome", {"tap_id": "e"})[0] == 200
    assert not tap(client, "e", "foul", seat=4)["taken"]  # It was overtaken by the inquiry.
    assert [seat["fouls"] for seat in client.state()["seats"][2:4]] == [1, 0]
    client.type("фол 5", "фол 5", "фол 5")
    assert tap(client, "f", "foul", seat=5)[
        "stale"
    ]  # That page knew of no fourth foul to ask about.


def test_a_check_is_answered_by_the_role_of_its_seat(client):
    client.pair()
    client.type(*TO_DAY_ONE, "ночь")
    checks = [("don_check", 6), ("don_check", 8), ("sheriff_check", 7), ("sheriff_check", 1)]
    replies = [tap(client, f"{by}{seat}", by, seat=seat, night=1) for by, seat in checks]
    assert [reply["answer"] for reply in replies] == ["sheriff", "not_sheriff", "black", "red"]


def test_bad_requests_and_a_client_that_never_reads_do_not_stop_the_game(client):
    client.pair()
    client.type(*TO_DAY_ONE)
    body = {"tap_id": "x", "command": "foul", "args": {}, "step": 0, "revision": 0}
    bodies = [
        "{",
        b"\xff",
        "[" * 2000,
        body | {"args": {"seat": 11}},
        body | {"command": "explode"},
        "x" * 5000,
    ]
    assert [client.request("/api/tap", body)[0] for body in bodies] == [400] * 5 + [413]
    wrong = [
        ("foul", {}),
        ("foul", {"seat": "3"}),
        ("foul", {"seat": 3, "count": 1}),
        ("count", {"count": 11}),
        ("add_time", {"seconds": 0}),
        ("best_move", {"seats": [1, 12]}),
        ("voters", {"seat": 1, "seats": []}),
        ("winner", {"team": "green"}),
        ("bonus", {"seat": 1, "points": float("nan")}),
        ("don_check", {}),
        ("pair", {}),
    ]
    assert [tap(client, "y", name, **args) for name, args in wrong] == [400] * len(wrong)
    with client.socket("/live", max_queue=1, close_timeout=0):
        client.type("\n".join(["фол 1", "снять фол 1"] * 300))
        assert fouls(client) == "Замечаний нет."
    assert "Traceback" not in client.game.notices


def test_all_that_an_unpaired_client_gets_is_the_same_under_other_secrets(tmp_path):
    paths = ["/", "/remote", "/texts", "/static/remote/remote.js", "/nothing"]

    def unpaired_view(folder, roles, *checks):
        folder.mkdir()
        with served(folder) as client:
            client.pair()
            client.type(roles, *TO_DAY_ONE[1:], "удаление 1", "ночь")
            seen = []
            for stage, line in [
                ("don", "фол 3"),
                ("night_result", "убит 5"),
                ("best_move", "фол 2"),
            ]:
                client.skip_to(stage=stage)
                client.type(*checks)
                client.type(line)
                assert client.state()["running"]
                with client.socket("/live") as feed:
                    states = [feed.recv(), client.request("/state")[1]]
                seen += [json.loads(state) for state in states]
                seen += [client.request(path) for path in paths]
            return seen

    one = unpaired_view(tmp_path / "one", "роли дон 1 мафия 2 3 шериф 5")
    checks = "дон проверил 4", "шериф проверил 9"
    assert one == unpaired_view(tmp_path / "other", "роли дон 8 мафия 9 10 шериф 4", *checks)
    assert one[0] == {"phase": "night", "number": 1}


def test_the_code_shown_after_a_resume_has_a_time_limit(clock):
    with serving() as (site, phones, _):
        site.event(0, Restored("day", 1, (), (), None, None))
        clock.jump(119)
        assert phones.pairing_link()
        clock.jump(2)
        assert phones.pairing_link() is None


def test_scripts_are_scripts_whatever_the_registry_calls_them():
    mimetypes.add_type("text/plain", ".js")
    mimetypes.add_type("text/plain", ".css")
    with serving() as (_, phones, _):
        fetch, kinds = build_opener(ProxyHandler({})).open, []
        for name in ("remote.js", "remote.css"):
            with fetch(f"{phones.links['table']}static/remote/{name}") as response:
                kinds.append(response.headers.get_content_type())
    assert kinds == ["text/javascript", "text/css"]


@pytest.fixture
def on_lan(monkeypatch):
    """The link and the advice on a computer with these adapters. It listens on loopback only."""
    bound = server._bound
    monkeypatch.setattr(server, "_bound", lambda _, port: bound("127.0.0.1", port))

    def started(adapters, address=None):
        made = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
        with serving(lan=True, address=address) as (_, phones, told):
            host = phones.pairing_link().removeprefix("https://").partition(":")[0]
            return host, [notice.key for notice in told[:-1]]

    return started


@pytest.mark.parametrize(
    "right",
    [
        ("Intel(R) Wi-Fi 6 AX201", "10.0.0.7"),
        ("en0", "172.20.10.2"),
        ("Realtek PCIe GbE Family Controller", "172.16.4.9"),
    ],
)
def test_the_link_takes_the_tables_network_before_a_virtual_one(on_lan, right):
    others = [
        ("Ethernet 2", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
        ("TAP-Windows Adapter V9", "10.8.0.6"),
        ("utun3", "192.168.200.2"),
        ("docker0", "172.17.0.1"),
        ("Wi-Fi 2", "169.254.3.3"),
    ]
    assert on_lan([*others, right]) == (right[1], ["screen.other_addresses"])


def test_the_host_may_name_the_address(on_lan):
    adapters = [("wlan0", "192.168.1.5"), ("eth0", "10.0.0.2")]
    assert on_lan(adapters, " 10.0.0.2") == ("10.0.0.2", [])
    assert on_lan(adapters, "10.0.0.9") == ("10.0.0.9", ["screen.foreign_address"])
    assert on_lan(adapters, " HTTP://10.0.0.2:8710/") == ("10.0.0.2", [])
    assert on_lan(adapters, "Club-PC.local") == ("club-pc.local", [])
    for slip in ("10,0,0,2", "10ю0ю0ю2", "10.0.2", "10.0.0.256"):
        assert "10.0.0.2" in complaint(on_lan, adapters, slip).partition("one of these")[2]
    assert on_lan([]) == ("127.0.0.1", ["screen.no_network"])


def test_it_serves_on_the_selector_loop_whatever_the_systems_usual_one(monkeypatch):
    monkeypatch.setattr(asyncio, "new_event_loop", None)
    with closing(Server()) as server:
        assert isinstance(server._events, asyncio.SelectorEventLoop)

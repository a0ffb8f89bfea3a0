"""The server of a running game, as its clients on this computer meet it."""

import http.client
import json
import socket
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from scripts.driving import LiveGame
from tests.helpers import TO_DAY_ONE

PRIVATE = ("tap", "talk", "roles")


class Client:
    def __init__(self, game):
        self.game = game
        self.address = urlsplit(game.expect(event="screen")["url"]).netloc
        self.key = ""
        game.expect(event="said")

    def request(self, path, body=None, **headers):
        connection = http.client.HTTPConnection(self.address, timeout=30)
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request(
            "GET" if body is None else "POST",
            path,
            body,
            {"Authorization": f"Bearer {self.key}", **headers},
        )
        response = connection.getresponse()
        content = response.read()
        connection.close()
        return response.status, content

    def pair(self):
        status, content = self.request(
            "/remote/pair", {"code": self.game.pairing_link().split("#")[1]}
        )
        if status == 200:
            self.key = json.loads(content)["key"]
        return status

    def tap(self, name, command, step=0, revision=0, **args):
        body = {"id": name, "command": command, "args": args, "step": step, "revision": revision}
        return json.loads(self.request("/remote/tap", body)[1])

    def socket(self, path, **options):
        return connect(f"ws://{self.address}{path}", proxy=None, **options)


@pytest.fixture
def client():
    with LiveGame("--text", "--screen", "--port", 0) as game:
        yield Client(game)


def fouls(client):
    client.game.type("сколько фолов")
    client.game.expect(command="status", args={"about": "fouls"})
    return client.game.expect(event="said")["text"]


def test_it_listens_on_loopback_and_takes_another_port_if_need_be():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = busy.getsockname()[1]
        with LiveGame("--text", "--screen", "--port", taken) as game:
            game.notice(f"Порт {taken} занят")
            game.expect(event="ready")
            listening = [
                c.laddr
                for c in psutil.Process(game.process.pid).net_connections()
                if c.status == "LISTEN"
            ]
    assert [(address.ip, address.port != taken) for address in listening] == [("127.0.0.1", True)]


def test_without_pairing_nothing_private_answers(client):
    assert [client.request(f"/remote/{name}", {})[0] for name in PRIVATE] == [401] * 3
    with client.socket("/remote/live") as feed, pytest.raises(ConnectionClosed):  # noqa: PT012
        feed.send("a guess")
        feed.recv(30)


def test_the_code_works_once_and_pairing_again_shuts_the_old_remote_out(client):
    first_link = client.game.pairing_link()
    assert [client.pair(), client.pair(), client.request("/remote/roles", {})[0]] == [200, 401, 200]
    client.game.type("пульт")
    client.game.notice(f"#(?!{first_link.split('#')[1]})")
    assert [client.request("/remote/roles", {})[0], client.pair()] == [401, 200]
    assert "#" not in json.dumps(client.game.events)


def test_an_unused_code_dies_when_the_game_begins(client):
    client.game.type("начать игру")
    client.game.expect(event="said")
    assert client.pair() == 401


def test_another_sites_host_or_origin_is_turned_away(client):
    client.pair()
    assert client.request("/state", Host="club.example")[0] == 403
    assert client.request("/remote/roles", {}, Origin="http://club.example")[0] == 403
    with pytest.raises(InvalidStatus):
        client.socket("/live", origin="http://club.example")


def test_a_retry_a_double_tap_and_a_stale_page_count_once_or_not_at_all(client):
    client.pair()
    client.game.type(*TO_DAY_ONE)
    client.game.expect(event="floor")
    assert (
        client.tap("a", "foul", seat=3)
        == client.tap("a", "foul", seat=3)
        == {"taken": True, "answer": None}
    )
    assert client.tap("b", "foul", seat=3)["stale"]
    assert client.tap("c", "next", step=1)["stale"]
    assert fouls(client) == "У третьего один фол."


def test_bad_requests_and_a_client_that_never_reads_do_not_stop_the_game(client):
    client.pair()
    client.game.type(*TO_DAY_ONE)
    tap = {"id": "x", "command": "foul", "step": 0, "revision": 0}
    bodies = [
        "{",
        b"\xff",
        "[" * 2000,
        tap | {"args": {"seat": 11}},
        tap | {"command": "explode"},
        "x" * 5000,
    ]
    assert [client.request("/remote/tap", body)[0] for body in bodies] == [400] * 5 + [413]
    for name in (
        "count",
        "lift",
        "winner",
        "bonus",
        "best_move",
        "roles",
        "deck",
        "seat",
        "status",
        "don_check",
    ):
        assert "taken" in client.tap(name, name, step=4)
    with client.socket("/live", max_queue=1, close_timeout=0):
        client.game.type(*["фол 1", "снять фол 1"] * 300)
        assert fouls(client) == "Замечаний нет."
    assert "Traceback" not in client.game.notices


def test_all_that_an_unpaired_client_gets_is_the_same_under_other_secrets(write):
    config = write("c.yaml", "timers: {check: 0.5, call_beat: 1, settle: 0.1}")
    paths = ["/", "/remote", "/texts", "/static/remote.js", "/nothing"]

    def without_time(state):
        return json.loads(state) | {"seconds_left": None}

    def watched(client, feed, secrets):
        seen = []
        for line, caption in [
            ("ночь", None),
            ("убит 5", "Пятый, ваш лучший ход."),
            ("фол 2", "Фол второму."),
        ]:
            client.game.type(line, *secrets)
            while True:
                state = without_time(feed.recv(60))
                seen += [state] * (state not in seen[-1:])
                if state.get("caption") == caption and state.get("running", True):
                    break
            pages = [client.request(path) for path in paths]
            seen += [pages, without_time(client.request("/state")[1])]
            seen += [client.request(f"/remote/{name}", {}) for name in PRIVATE]
        return seen

    def unpaired_view(roles, *checks):
        with LiveGame("--text", "--screen", "--port", 0, "--config", config) as game:
            client = Client(game)
            game.type(roles, *TO_DAY_ONE[1:], "удаление 1", "кто в игре")
            game.expect(command="status")
            while "В игре" not in json.loads(client.request("/state")[1]).get("caption", ""):
                pass
            with client.socket("/live") as feed:
                return watched(client, feed, checks)

    assert unpaired_view("роли дон 1 мафия 2 3 шериф 5") == unpaired_view(
        "роли дон 8 мафия 9 10 шериф 4", "дон проверил 4", "шериф проверил 9"
    )

"""A running game with its server, as a client on this computer meets it."""

import http.client
import json
import math
import os
import ssl
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from websockets.sync.client import connect

from tests.rig.program import Game
from tests.rig.waiting import HUNG_AFTER_SECONDS, until


def _connection_to(address):
    """To that address's port on this computer."""
    port = urlsplit(address).port
    if address.startswith("https"):
        any_certificate = ssl._create_unverified_context()
        return http.client.HTTPSConnection("127.0.0.1", port, context=any_certificate)
    return http.client.HTTPConnection("127.0.0.1", port)


def answer_to(address, path, body=None, **headers):
    with closing(_connection_to(address)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read()


class Served:
    def __init__(self, game, data):
        self.game, self._data, self.key = game, data, ""
        self.type = game.type
        self.url = game.expect(event="screen")["url"]
        self.port, self.private_url = urlsplit(self.url).port, self.url
        game.settle()

    def request(self, path, body=None, **headers):
        body = json.dumps(body) if isinstance(body, dict) else body
        return answer_to(self.url, path, body, **{"Authorization": f"Bearer {self.key}", **headers})

    def socket(self, path, **options):
        url = f"ws://127.0.0.1:{self.port}{path}"
        return connect(url, proxy=None, open_timeout=HUNG_AFTER_SECONDS, **options)

    def pair(self):
        code = self.game.pairing_link().split("#")[1]
        status, content = self.request("/pair", {"code": code})
        if status == 200:
            self.key = json.loads(content)["result"]
        return status

    def state(self):
        """As the remote gets it, once the game has done all that it was asked."""
        return json.loads(self.state_as_sent())

    def state_as_sent(self):
        self.game.settle()
        with closing(_connection_to(self.private_url)) as connection:
            connection.request("GET", f"/live/host?key={self.key}")
            return connection.getresponse().readline().decode().removeprefix("data: ")

    def roles(self):
        return json.loads(self.request("/api/roles", {})[1])["result"]

    def journal(self):
        """The latest game's."""
        games = (self._data / "games").glob("*.jsonl")
        return max(games, key=os.path.getmtime).read_text(encoding="utf-8")

    def skip_to(self, **wanted):
        """Let the game's time pass until its state has these values."""

        def state_if_reached():
            if wanted.items() <= (state := self.state()).items():
                return state
            self.game.pass_time(math.ceil(state["seconds_left"] or 1) if state["running"] else 1)
            return None

        return until(state_if_reached, self.state)


@contextmanager
def served(folder, *arguments, port=0):
    data = folder / "data"
    with Game("--text", "--screen", "--port", port, *arguments, VOICE_HOST_DATA=str(data)) as game:
        yield Served(game, data)

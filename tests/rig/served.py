"""A running game with its server, as a client on this computer meets it."""

import http.client
import json
import math
import os
from contextlib import contextmanager
from urllib.parse import urlsplit

from websockets.sync.client import connect

from tests.rig.program import Game
from tests.rig.waiting import HUNG_AFTER_SECONDS, until


class Served:
    def __init__(self, game, data):
        self.game, self._data, self.key = game, data, ""
        self.type = game.type
        self.url = game.expect(event="screen")["url"]
        self.port = urlsplit(self.url).port
        game.settle()

    def request(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        body = json.dumps(body) if isinstance(body, dict) else body
        headers = {"Authorization": f"Bearer {self.key}", **headers}
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        content = response.read()
        connection.close()
        return response.status, content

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
        self.game.settle()
        with self.socket("/live/host") as feed:
            feed.send(self.key)
            return json.loads(feed.recv())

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

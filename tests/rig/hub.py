"""A model hub on this computer, with all the bad habits of one that is far away."""

import hashlib
import io
import random
import threading
import zipfile
from contextlib import contextmanager, suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from voice_host.models.catalog import VOSK

PIECE = 16 * 1024


def zipped_model(folder="model", filler_bytes=0):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(zipfile.ZipInfo(f"{folder}/am/final.mdl"), "not really")
        archive.writestr(
            zipfile.ZipInfo(f"{folder}/graph"), random.Random(1).randbytes(filler_bytes)
        )
    return content.getvalue()


MODEL = zipped_model(filler_bytes=10**6)
ON_OUR_HUB = {
    language: replace(
        model,
        megabytes=1,
        files=(model.files[0]._replace(sha256=hashlib.sha256(MODEL).hexdigest()),),
    )
    for language, model in VOSK.items()
}


class Hub:
    """Each request takes the next of `habits`, and after them an honest answer.

    A habit is a status; bytes to send in the file's place; "page"; "from_the_start";
    or ("stall", "cut" or "drip", after how many bytes). A stalled answer goes on with `let_go`,
    and a dripping one sends as much again for each of `drips`.
    """

    def __init__(self):
        self.habits, self.asked = [], []
        self.headers = {}
        self.address = ""
        self.let_go, self.drips = threading.Event(), threading.Semaphore(0)

    @property
    def starts(self):
        return [start for _, start in self.asked]

    def answer(self, request):
        start = int(request.headers.get("range", "bytes=0-")[6:-1])
        habit = self.habits.pop(0) if self.habits else None
        self.asked.append((request.path, start))
        if isinstance(habit, int) or habit == "page":
            return request.send_error(200 if habit == "page" else habit)
        if habit == ("stall", 0):
            self.let_go.wait()
        start = 0 if habit == "from_the_start" else start
        content = (habit if isinstance(habit, bytes) else MODEL)[start:]
        request.send_response(206 if start else 200)
        for header in (self.headers | {"content-length": len(content)}).items():
            request.send_header(*header)
        request.end_headers()
        trouble, place = habit if isinstance(habit, tuple) else (None, 0)
        request.wfile.write(content[:place])
        while trouble == "drip" and (content := content[place:]):
            self.drips.acquire()
            request.wfile.write(content[:place])
        if trouble == "stall":
            self.let_go.wait()
        return trouble == "cut" or request.wfile.write(content[place:])


@contextmanager
def serving_hub():
    hub = Hub()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            with suppress(ConnectionError):
                hub.answer(self)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        hub.address = f"http://127.0.0.1:{server.server_port}"
        try:
            yield hub
        finally:
            hub.let_go.set()
            hub.drips.release(100)
            server.shutdown()

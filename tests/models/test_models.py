"""Fetching, against a stand-in for the hub on this computer."""

import hashlib
import io
import json
import os
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from scripts.tools.driving import voice_host
from tests.helpers import zipped_model
from voice_host.models import store
from voice_host.models.catalog import piper_voice
from voice_host.recognizers.recordings import recording


@pytest.fixture
def hub(tmp_path, monkeypatch):
    class Hub(BaseHTTPRequestHandler):
        content = None
        asked = []  # noqa: RUF012

        def do_HEAD(self):
            self.asked.append(self.path)
            found = Hub.content is not None and "vosk" in self.path
            self.send_response(200 if found else 403)
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("ETag", '"model"')
            self.send_header("Content-Length", str(len(Hub.content) if found else 0))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(Hub.content or b"")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HUB_ETAG_TIMEOUT", "30")
        monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "30")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub-cache"))
        yield Hub
        server.shutdown()


@pytest.fixture
def no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


def test_with_no_model_and_no_hub_vosk_is_tried_first_and_the_fix_is_given(hub, no_models):
    done = voice_host("models", "fetch", "--lang", "en")
    assert (done.returncode, "voice-host models fetch" in done.stderr) == (1, True)
    assert ("vosk" in hub.asked[0], "whisper" in hub.asked[-1]) == (True, True)


def test_a_download_with_the_wrong_checksum_is_not_installed(hub, no_models):
    hub.content = zipped_model()
    assert "wrong checksum" in voice_host("models", "fetch", "vosk", "--lang", "en").stderr
    assert not list(no_models.glob("[!.]*"))


def test_a_download_with_the_right_checksum_is(hub, no_models):
    hub.content = zipped_model()
    files = [["ru/vosk.zip", hashlib.sha256(hub.content).hexdigest()]]
    program = (
        "from voice_host.models import catalog, store;"
        f"files = tuple(map(catalog.File._make, {json.dumps(files)}));"
        "model = catalog.Model('vosk-ru', 'vosk', 'some/vosk', 1, files);"
        "store.obtain(model, lambda _: None, lambda _, share: print(share))"
    )
    shares = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert (shares[0], shares[-1]) == ("0.0", "1.0")
    assert (no_models / "vosk-ru" / "am" / "final.mdl").read_text() == "not really"
    assert not list(no_models.glob("*.part"))


def test_a_voice_brought_by_hand_is_installed_once_and_the_hub_is_not_asked(hub, no_models, write):
    voice, told = piper_voice("ru_RU-dmitri-medium"), []
    for ending in (".onnx", ".onnx.json"):
        write(f"models/{voice.name}{ending}", ending)
    assert store.obtain(voice, told.append) == store.obtain(voice, told.append)
    assert (no_models / voice.name / voice.proof).read_text() == ".onnx"
    assert ([notice.key for notice in told], hub.asked) == (["models.installing"], [])


def test_a_broken_model_is_named(no_models):
    zipfile.ZipFile(io.BytesIO(zipped_model())).extractall(no_models / "vosk-model-ru")
    done = voice_host("hear", recording("ru", "vote"), "--lang", "ru", "--engine", "vosk")
    assert (done.returncode, "Модель не загружается" in done.stderr) == (1, True)


def test_with_a_model_installed_no_process_touches_the_network(whisper, hub, write, monkeypatch):
    watch = "import sys; calls = ('socket.connect', 'socket.getaddrinfo')\n"
    watch += "sys.addaudithook(lambda event, _: event in calls and open('calls', 'a'))"
    hook = write("hook/sitecustomize.py", watch)
    monkeypatch.setenv("PYTHONPATH", str(hook.parent), prepend=os.pathsep)
    assert (
        "голосование" in voice_host("hear", recording("ru", "vote"), "--engine", "whisper").stdout
    )
    assert (hub.asked, Path("calls").exists()) == ([], False)

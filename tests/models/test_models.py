"""Getting a model: from a hub on this computer that misbehaves, or from the host's own files."""

import hashlib
import io
import os
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import onnx
import pytest

from scripts.tools.driving import voice_host
from tests import downloads
from tests.helpers import unavailable
from tests.rig import command
from tests.rig.hub import MODEL, ON_OUR_HUB, PIECE, serving_hub, zipped_model
from tests.rig.waiting import until
from voice_host.errors import HostError
from voice_host.jobs import CancelledError, Job
from voice_host.models import catalog, store
from voice_host.models.catalog import WHISPER_TINY, piper_voice
from voice_host.models.picked import PickedFile
from voice_host.phrases.language import notices
from voice_host.recognizers.recordings import recording

VOSK = ON_OUR_HUB["ru"]
WRONG = bytes(len(MODEL))
VOICE_FILES = (
    b'{"phoneme_id_map": {}}',
    onnx.helper.make_model(onnx.helper.make_graph([], "voice", [], [])).SerializeToString(),
)


@pytest.fixture
def no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def makers(hub, monkeypatch):
    """With no $HF_ENDPOINT, and servers of ours at both the usual addresses."""
    with serving_hub() as makers:
        monkeypatch.delenv("HF_ENDPOINT")
        monkeypatch.setattr(catalog, "_HUB", hub.address)
        monkeypatch.setattr(catalog, "_VOSKS_MAKERS", makers.address)
        yield makers


@pytest.fixture
def fetching(clock):
    """Begins to fetch Vosk, and returns once that many pieces have come."""
    jobs = []

    def begin(pieces):
        jobs.append(job := Job())
        done = pool.submit(store.obtain, VOSK, job)
        until(lambda: (job.share or 0) >= pieces * PIECE / 1e6 and job.doing)
        return job, done

    with ThreadPoolExecutor() as pool:
        yield begin
        for job in jobs:
            job.is_cancelled = True


def failure(work, *arguments):
    with pytest.raises(HostError) as refusal:
        work(*arguments)
    return notices("en").explain(refusal.value)


def is_whole(folder):
    files = [path.name for path in folder.parent.iterdir() if path.suffix != ".lock"]
    return (folder / "graph").stat().st_size == 10**6 and files == [folder.name]


def test_with_no_model_and_no_hub_vosk_is_tried_first_and_the_fix_is_given(hub):
    hub.habits = [403] * 2
    done = command.voice_host("models", "fetch", "--lang", "en")
    assert (done.returncode, "voice-host models fetch" in done.stderr) == (1, True)
    assert [path.split("/")[2] for path, _ in hub.asked] == ["vosk-models", "whisper-tiny"]


@pytest.mark.parametrize(
    ("habits", "starts"),
    [
        ([], [0]),
        ([("cut", 4 * PIECE), ("cut", 2 * PIECE)], [0, 4 * PIECE - 1, 6 * PIECE - 2]),
        ([("cut", 4 * PIECE), "from_the_start"], [0, 4 * PIECE - 1]),
    ],
)
def test_a_download_goes_on_through_a_line_that_breaks(hub, habits, starts):
    hub.habits = habits
    assert (is_whole(store.obtain(VOSK, Job())), hub.starts) == (True, starts)


@pytest.mark.parametrize(
    ("habits", "why"),
    [
        ([WRONG], "wrong checksum"),
        ([b""], "wrong checksum"),
        ([WRONG * 4], "wrong checksum"),
        ([404], "127.0.0.1 refuses"),
        (["page"], "a web page came"),
        ([("cut", 0)], "keeps breaking"),
    ],
)
def test_a_bad_answer_installs_nothing_and_is_named_with_the_way_by_hand(
    hub, habits, why, no_models
):
    hub.habits = habits
    told = failure(store.obtain, VOSK, Job())
    assert (why in told, VOSK.files[0].name in told, str(no_models) in told) == (True, True, True)
    assert (list(no_models.glob("[!.]*")), len(hub.asked)) == ([], 1)
    assert is_whole(store.obtain(VOSK, Job()))


def test_a_stall_is_given_up_and_the_next_try_goes_on_from_there(hub, fetching, clock):
    hub.habits = [("stall", 8 * PIECE), "page"]
    _, done = fetching(8)
    until(lambda: done.done() or clock.jump(1))
    assert "sent nothing for 20 s" in failure(done.result)
    assert "web page" in failure(store.obtain, VOSK, Job())
    assert (is_whole(store.obtain(VOSK, Job())), hub.starts[1:]) == (True, [8 * PIECE - 1] * 2)


def test_a_slow_download_is_waited_for_and_tells_how_far_it_is(hub, fetching, clock):
    hub.habits, told = [("drip", 20 * PIECE)], []
    job, done = fetching(20)
    job.tell = told.append
    for pieces in (40, 60, 61):
        clock.jump(15)
        hub.drips.release()
        until(lambda pieces=pieces: job.share is None or job.share >= pieces * PIECE / 1e6)
    assert is_whole(done.result())
    assert notices("en").explain(told[0]) == f"Downloading {VOSK.name} (1 MB)… 67%"


@pytest.mark.parametrize("pieces", [0, 8])
def test_a_download_is_cancelled_at_once_and_keeps_what_has_come(hub, fetching, pieces):
    hub.habits = [("stall", pieces * PIECE)]
    job, done = fetching(pieces)
    until(lambda: hub.asked)
    job.is_cancelled = True
    assert isinstance(done.exception(), CancelledError)
    assert is_whole(store.obtain(VOSK, Job()))
    assert hub.starts == [0, max(0, pieces * PIECE - 1)]


def test_a_second_window_waits_for_the_first_ones_download(hub, fetching, clock):
    hub.habits = [("stall", PIECE)]
    (_, first), (job, second) = fetching(1), fetching(0)
    assert job.doing.key == "models.elsewhere"
    hub.let_go.set()
    assert first.result()
    until(lambda: second.done() or clock.jump(1))
    assert (is_whole(second.result()), len(hub.asked)) == (True, 1)


@pytest.mark.parametrize("draft", [WRONG[:5000], WRONG * 2, MODEL])
def test_whatever_an_earlier_run_left_the_model_comes_whole(hub, draft):
    store.arrivals(VOSK).mkdir(parents=True)
    (store.arrivals(VOSK) / f"{VOSK.files[0].name}.part").write_bytes(draft)
    assert is_whole(store.obtain(VOSK, Job()))
    assert hub.starts == [len(draft) - 1, *([] if draft == MODEL else [0])]


@pytest.mark.parametrize(
    ("habits", "start"), [([403], 0), ([WRONG], 0), ([("cut", PIECE), 503], PIECE - 1)]
)
def test_vosk_falls_back_to_its_makers(hub, makers, habits, start):
    hub.habits = habits
    assert is_whole(store.obtain(VOSK, Job()))
    assert makers.asked == [(f"/{VOSK.name}.zip", start)]


def test_its_makers_are_held_to_the_checksum_and_not_asked_beside_a_chosen_hub(
    hub, makers, monkeypatch
):
    hub.habits, makers.habits = [403, 403], [WRONG]
    assert "refuses to give the file, and the file came with" in failure(store.obtain, VOSK, Job())
    monkeypatch.setenv("HF_ENDPOINT", hub.address)
    assert "refuses" in failure(store.obtain, VOSK, Job())
    assert (len(hub.asked), len(makers.asked)) == (2, 1)


def test_a_voice_is_held_to_the_checksum_that_the_hub_states_or_else_to_its_form(hub):
    voice = piper_voice("ru_RU-dmitri-medium")
    hub.habits = [b"<p>Sign in", b"<p>Sign in"]
    assert "were deleted" in failure(store.obtain, voice, Job())
    hub.headers = {"x-linked-etag": f'"{hashlib.sha256(MODEL).hexdigest()}"'}
    hub.habits = [WRONG]
    assert "wrong checksum" in failure(store.obtain, voice, Job())
    hub.headers, hub.habits = {}, list(VOICE_FILES)
    assert (store.obtain(voice, Job()) / voice.proof).read_bytes() == VOICE_FILES[1]


def test_a_voice_is_picked_as_its_two_files(no_models):
    name = "ru_RU-dmitri-medium"
    assert pick(f"{name} (1).onnx", VOICE_FILES[1]).endswith(f"{name}.onnx.json.")
    pick(f"{name}.onnx.json", VOICE_FILES[0])
    assert store.installed(piper_voice(name))


def pick(name, content):
    with PickedFile(name, [content], "ru") as picked:
        return notices("en").explain(picked.keep())


def test_a_picked_vosk_model_is_installed_whatever_its_file_is_called(no_models):
    pick("Загрузка (1)", zipped_model("vosk-model-small-ru-0.22", 10**6))
    assert is_whole(store.installed_vosk("ru"))


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "is not a model"),
        (zipped_model("vosk-model-ru")[:-30], "is incomplete"),
        (zipped_model("vosk-model-ru").replace(b"final", b"other"), "is not a model"),
        (zipped_model("vosk-model-ru").replace(b"really", b"REALLY"), "Could not install"),
        (zipped_model("vosk-model-small-en-us-0.15"), "another language"),
    ],
)
def test_a_picked_file_that_is_no_model_for_the_game_is_refused(no_models, content, why):
    assert why in failure(pick, "model.zip", content)
    assert [*no_models.glob("[!.]*"), *no_models.glob(".picked*")] == []


def test_whispers_files_are_picked_one_by_one_and_known_by_their_content(no_models):
    try:
        source = downloads.unconverted_whisper()
    except HostError:
        unavailable("whisper-tiny cannot be downloaded")
    *_, told = (pick("file", (source / each.name).read_bytes()) for each in WHISPER_TINY.files)
    assert told.endswith("needed: whisper-small/config.json, whisper-small/model.safetensors.")
    assert store.files_at_hand(WHISPER_TINY)
    shutil.rmtree(no_models)


def test_a_voice_brought_by_hand_is_installed_once_and_the_hub_is_not_asked(hub, no_models, write):
    voice, told = piper_voice("ru_RU-dmitri-medium"), []
    for ending in (".onnx", ".onnx.json"):
        write(f"models/{voice.name}{ending}", ending)
    assert store.obtain(voice, Job(told.append)) == store.obtain(voice, Job(told.append))
    assert (no_models / voice.name / voice.proof).read_text() == ".onnx"
    assert ([notice.key for notice in told], hub.asked) == (["models.installing"], [])


def test_a_broken_model_is_named(no_models):
    zipfile.ZipFile(io.BytesIO(zipped_model())).extractall(no_models / "vosk-model-ru")
    done = voice_host("hear", recording("ru", "vote"), "--lang", "ru", "--engine", "vosk")
    assert (done.returncode, "Модель не загружается" in done.stderr) == (1, True)


def test_with_a_model_installed_no_process_touches_the_network(whisper, hub, write, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(whisper.folders[0].parent))
    watch = "import sys; calls = ('socket.connect', 'socket.getaddrinfo')\n"
    watch += "sys.addaudithook(lambda event, _: event in calls and open('calls', 'a'))"
    hook = write("hook/sitecustomize.py", watch)
    monkeypatch.setenv("PYTHONPATH", str(hook.parent), prepend=os.pathsep)
    assert (
        "голосование" in voice_host("hear", recording("ru", "vote"), "--engine", "whisper").stdout
    )
    assert (hub.asked, Path("calls").exists()) == ([], False)

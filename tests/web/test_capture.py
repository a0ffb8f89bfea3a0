"""What somebody who records the Wi-Fi gets."""

import http.client
import json
import ssl
from contextlib import closing
from urllib.parse import urlsplit

from tests.helpers import ROLES, TO_DAY_ONE
from tests.rig.served import answer_to, served
from tests.web.pages.relay import Relay


def a_night_on_the_remote(browser, folder, roles, victim, checked):
    """All the bytes that crossed, the sizes of the taps and their answers, and the keys."""
    from tests.web.pages.using import Pages

    with served(folder, "--address", "127.0.0.1") as server:
        link = server.game.pairing_link()
        with closing(Relay(port := urlsplit(link).port)) as relay:
            server.game.pairing_link = lambda: link.replace(f":{port}/", f":{relay.port}/")
            server.private_url = link
            with closing(Pages(browser, server)) as pages:
                pages.server.type(roles, *TO_DAY_ONE[1:], "ночь")
                sizes = []
                pages.remote.on("requestfinished", lambda request: sizes.append(request))
                pages.tap(*victim)
                server.skip_to(stage="sheriff")
                pages.tap(checked, "Проверка шерифа")
                pages.remote.locator(".chosen").wait_for()
                pages.remote.locator(".peek").dispatch_event("pointerdown")
                pages.remote.get_by_text("Шериф", exact=True).wait_for()
                sizes = [(len(each.post_data), len(each.response().body())) for each in sizes]
                sizes.append(len(server.state_as_sent().encode()))
                assert pages.troubles == []
                return b"".join(relay.carried), sizes, (server.key, link.partition("#")[2])


def test_a_capture_shows_no_secret_by_content_or_by_length(browser, tmp_path):
    other_roles = "роли дон 10 мафия 1 2 шериф 3"
    one = a_night_on_the_remote(browser, tmp_path / "one", ROLES, (10, "Убит"), 7)
    other = a_night_on_the_remote(browser, tmp_path / "other", other_roles, ("Промах",), 4)
    assert one[1] == other[1]
    assert len(set(one[1][:-1])) == 1
    for captured, _, keys in (one, other):
        assert len(captured) > 50_000
        for secret in ("sheriff", "mafia", "held_result", "Bearer", *keys):
            assert secret.encode() not in captured


def test_the_plain_port_has_only_the_table_and_the_certificate_lasts(tmp_path):
    certificates = set()
    for _ in range(2):
        with served(tmp_path, "--address", "127.0.0.1") as server:
            link = server.game.pairing_link()
            secure = urlsplit(link).port
            certificates.add(ssl.get_server_certificate(("127.0.0.1", secure)))
            code = json.dumps({"code": link.partition("#")[2]})
            statuses = [answer_to(each, "/pair", code)[0] for each in (server.url, link)]
            assert (statuses, server.request("/")[0]) == ([401, 200], 200)
            with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as plain:
                plain.request("GET", "/remote")
                assert plain.getresponse().getheader("location") == link.partition("#")[0]
    assert len(certificates) == 1

"""Around the game's controls: its power, the keys, the phones, and the desk itself."""

from voice_host.app.context import Context
from voice_host.web.desk.calls import Actions
from voice_host.web.desk.desk import Desk
from voice_host.web.desk.qr import qr_rows

actions = Actions()


@actions.reading
def switch_on(desk: Desk, context: Context) -> None:
    desk.switch_on()


@actions.reading
def press(desk: Desk, context: Context, keys: list[str]) -> None:
    for key in keys:
        desk.press(key)


@actions.reading
def dismiss(desk: Desk, context: Context, notices: list[int]) -> None:
    desk.watch.dismiss(notices)


@actions.reading
def serve_pages(desk: Desk, context: Context, lan: bool) -> str:
    return desk.phones.serve(context, lan=lan)


@actions.reading
def pair_again(desk: Desk, context: Context) -> None:
    desk.phones.pair_again()


@actions.reading
def qr_code(desk: Desk, context: Context, link: str) -> list[str]:
    return qr_rows(link)


@actions.reading
def shut_down(desk: Desk, context: Context) -> None:
    desk.shut_down()

"""Around the game's controls: its power, the keys, the phones, and the desk itself."""

from voice_host.app.context import Context
from voice_host.errors import HostError
from voice_host.messages.commands import Pause
from voice_host.phrases.language import phrase_file
from voice_host.runtime.requests import AskToQuit, Tap
from voice_host.web.actions import action
from voice_host.web.desk.desk import Desk


@action()
def switch_on(desk: Desk, can_wait: bool = False) -> None:
    desk.sound.switch_on(can_wait=can_wait)


@action()
def pause_game(desk: Desk) -> None:
    if (state := desk.loop.view).is_in_play:
        desk.loop.ask(Tap(Pause(), state.view.step, state.revision))


@action()
def press(desk: Desk, keys: list[str]) -> None:
    for key in keys:
        desk.press(key)


@action()
def dismiss(desk: Desk, notices: list[int]) -> None:
    desk.watch.dismiss(notices)


@action()
def serve_pages(desk: Desk, context: Context, lan: bool) -> str:
    return desk.phones.serve(context, lan=lan)


@action()
def pair_again(desk: Desk) -> None:
    desk.pair_again()


@action()
def qr_code(link: str) -> list[str]:
    """For the page to draw, with its quiet border. A dark square is 1."""
    import qrcode

    code = qrcode.QRCode(border=3)
    code.add_data(link)
    return ["".join("01"[dark] for dark in row) for row in code.get_matrix()]


@action()
def crib(context: Context) -> object:
    return phrase_file(context.language, "cards")["host_sheet"]


@action()
def shut_down(desk: Desk, context: Context) -> str | None:
    """What has not been saved in its place, if anything."""
    if not desk.loop.ask(AskToQuit()):
        raise HostError("journal.quit_unsaved")
    return context.texts.explain(problem) if (problem := desk.loop.left_unsaved) else None

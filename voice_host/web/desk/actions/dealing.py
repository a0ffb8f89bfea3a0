"""Dealing with no printer. The phone that goes round is the "dealer"."""

from voice_host.app import dealing
from voice_host.app.context import Context
from voice_host.evening.changes import EndDeal
from voice_host.runtime.requests import ChangeEvening, ShowCard
from voice_host.web.actions import action
from voice_host.web.desk.desk import Desk


@action(changes=True)
def begin_dealing(desk: Desk, context: Context, by_phone: bool) -> None:
    if by_phone:
        desk.phones.serve(context, lan=True)
    if desk.loop.view.evening.dealing is None:
        desk.pairings["dealer"].renew()
        dealing.begin_deal(desk.loop, context, by_phone=by_phone)
    desk.sound.switch_on()


@action(changes=True)
def abandon_dealing(desk: Desk) -> None:
    desk.loop.ask(ChangeEvening(EndDeal()))


@action()
def new_dealing_code(desk: Desk) -> None:
    desk.pairings["dealer"].renew()


@action("dealer")
def whose_card(desk: Desk) -> object:
    return desk.loop.view.evening.dealing


@action("dealer")
def card(desk: Desk, seat: int, attempt: str) -> object:
    return {"role": desk.loop.ask(ShowCard(seat, attempt)), "next": whose_card(desk)}


@action("dealer", changes=True)
def finish_dealing(desk: Desk) -> None:
    desk.sound.switch_on().result()
    dealing.finish_deal(desk.loop)

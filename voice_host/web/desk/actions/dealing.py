"""Dealing with no printer. The phone that goes round is the "dealer"."""

from voice_host.app.context import Context
from voice_host.evening.changes import BeginDeal, CardSeen, EndDeal
from voice_host.runtime.requests import ChangeEvening, ShowCard
from voice_host.web.actions import action
from voice_host.web.desk.desk import Desk


@action(changes=True)
def begin_dealing(desk: Desk, context: Context, by_phone: bool) -> None:
    if by_phone:
        desk.phones.serve(context, lan=True)
    if desk.loop.view.evening.dealing is None:
        desk.pairings["dealer"].renew()
        desk.loop.ask(ChangeEvening(BeginDeal(by_phone)))
    desk.sound.switch_on()


@action(changes=True)
def end_dealing(desk: Desk) -> None:
    """Unless everyone has seen their card, the game gets no roles from it."""
    desk.loop.ask(ChangeEvening(EndDeal()))


@action()
def new_dealing_code(desk: Desk) -> None:
    desk.pairings["dealer"].renew()


@action("dealer")
def whose_card(desk: Desk) -> object:
    return desk.loop.view.evening.dealing


@action("dealer")
def card(desk: Desk, seat: int) -> object:
    return desk.loop.ask(ShowCard(seat))


@action("dealer", changes=True)
def card_seen(desk: Desk, seat: int) -> object:
    desk.loop.ask(ChangeEvening(CardSeen(seat)))
    return whose_card(desk)

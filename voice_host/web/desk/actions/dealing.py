"""Dealing with no printer. The phone that goes round may call only what is in `passing`."""

from voice_host.app.context import Context
from voice_host.web.desk.calls import Actions
from voice_host.web.desk.desk import Desk

actions = Actions()
passing = Actions()


@actions.changing
def begin_dealing(desk: Desk, context: Context, by_phone: bool) -> None:
    if by_phone:
        desk.phones.serve(context, lan=True)
    desk.dealer.begin(by_phone=by_phone)
    desk.switch_on()


@actions.changing
def abandon_dealing(desk: Desk, context: Context) -> None:
    desk.dealer.abandon()


@actions.reading
def new_dealing_code(desk: Desk, context: Context) -> None:
    desk.dealer.pairing.renew()


@passing.reading
def whose_card(desk: Desk, context: Context) -> object:
    return desk.dealer.turn()


@passing.reading
def card(desk: Desk, context: Context, seat: int, attempt: str) -> object:
    return {"role": desk.dealer.card(seat, attempt), "next": desk.dealer.turn()}


@passing.changing
def finish_dealing(desk: Desk, context: Context) -> None:
    desk.dealer.finish()

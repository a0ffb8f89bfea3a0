"""The one place that decides what each screen may see."""

from itertools import zip_longest

from voice_host.conductor.choices import choices
from voice_host.conductor.conductor import Conductor
from voice_host.conductor.events import phase
from voice_host.conductor.log import log, undone_entry
from voice_host.conductor.record import Record
from voice_host.conductor.setup import turn_kind
from voice_host.engine.roles import SEATS, Role, Seat, Seats, Team
from voice_host.engine.scoring import entered, score
from voice_host.engine.state import DEBATE, DECIDED, NIGHT, VOTING, Ballot, Stage, Table
from voice_host.messages.commands import CheckCommand, Command, DonCheck
from voice_host.messages.view import (
    CheckAnswer,
    CountView,
    EveningView,
    HostView,
    NightView,
    RoundView,
    SeatView,
    View,
)


def host_view(conductor: Conductor, now: float, revision: int, evening: EveningView) -> HostView:
    record = conductor.record
    view = public_view(conductor, now, evening.sitting_out)
    possible = choices(conductor, can_go_back=evening.unfinished is not None)
    return HostView(
        table=NightView(view.number) if view.phase == "night" else view,
        view=view,
        choices=possible,
        log=log(record, possible.offers),
        redo=undone_entry(record),
        revision=revision,
        knows_roles=record.knows_roles,
        held_result=record.early_result,
        evening=evening,
    )


def public_view(conductor: Conductor, now: float, sitting_out: tuple[str, ...] = ()) -> View:
    table, steps = conductor.table, conductor.steps
    by_day = phase(table) == "day"
    rounds = tuple(map(_round, _ballots_on_show(table)))
    latest = rounds[-1].counts if rounds and by_day else ()
    return View(
        stage=table.stage,
        step=table.step,
        phase=phase(table),
        number=table.day,
        deck=table.deck,
        seats=tuple(_seat(conductor.record, seat) for seat in SEATS),
        speaker=table.speaker,
        turn=turn_kind(table),
        seconds_left=steps.seconds_left(now) if table.stage is not Stage.CALL else None,
        running=bool(steps.countdown and steps.countdown.running),
        paused=steps.paused,
        nominees=table.nominees if by_day else (),
        at_stake=_at_stake(table),
        votes=tuple((count.seat, count.hands) for count in latest),
        rounds=rounds,
        candidate=table.candidate if table.stage is Stage.COUNT else None,
        vote_cancelled=by_day and table.vote_cancelled,
        best_move=table.best_move,
        question=conductor.question,
        winner=table.winner,
        revealed=conductor.record.revealed,
        sitting_out=sitting_out if table.stage is Stage.SETUP else (),
    )


def roles(record: Record) -> list[Role] | None:
    """By seat, for the host who asks to see them."""
    deal = record.game.secrets.deal
    return [deal.role(seat) for seat in SEATS] if deal else None


def check_answer(record: Record, command: Command) -> CheckAnswer | None:
    deal = record.game.secrets.deal
    if deal is None or not isinstance(command, CheckCommand):
        return None
    role = deal.role(command.seat)
    if isinstance(command, DonCheck):
        return "sheriff" if role is Role.SHERIFF else "not_sheriff"
    return "black" if role.team is Team.BLACK else "red"


def replaces_a_check(record: Record, command: Command) -> bool:
    if not isinstance(command, CheckCommand):
        return False
    by = Role.DON if isinstance(command, DonCheck) else Role.SHERIFF
    checks = record.game.secrets.checks
    return any((c.night, c.by) == (command.night, by) and c.seat != command.seat for c in checks)


def needs_masking(table: Table) -> bool:
    """From "everyone sleeps" until just before the night's result is asked for."""
    return table.stage in NIGHT and table.stage not in (Stage.NIGHT_RESULT, Stage.NIGHT_BEST_MOVE)


def _seat(record: Record, seat: Seat) -> SeatView:
    table, names = record.game.table, record.setup.names
    deal = record.game.secrets.deal if record.revealed else None
    points = score(record.game, seat, record.setup.scoring)
    return SeatView(
        seat=seat,
        name=names[seat - 1] if seat <= len(names) else "",
        fouls=table.fouls_of(seat),
        technical_fouls=table.technical_fouls_of(seat),
        out=next((each.how for each in table.departures if each.seat == seat), None),
        extra_points=entered(table, seat).net,
        role=deal.role(seat) if deal else None,
        points=points.total if deal else None,
    )


def _ballots_on_show(table: Table) -> list[Ballot]:
    was_decided_by_vote = table.stage in DECIDED and any(
        last.how == "voted" and last.day == table.day for last in table.departures[-1:]
    )
    is_shown = phase(table) == "day" or was_decided_by_vote
    return [ballot for ballot in table.ballots if is_shown and ballot.day == table.day]


def _round(ballot: Ballot) -> RoundView:
    voters = dict(ballot.voters)
    counts = tuple(
        CountView(seat, hands, voters.get(seat, ()))
        for seat, hands in zip_longest(ballot.candidates, ballot.hands)
    )
    return RoundView(counts, ballot.is_revote, ballot.hands_to_lift, ballot.electorate)


def _at_stake(table: Table) -> Seats:
    if table.stage in VOTING:
        ballot = table.ballots[-1]
        return table.living(ballot.leaders) if ballot.is_counted else ballot.candidates
    return table.nominees if table.stage in DEBATE | {Stage.BEST_MOVE} else ()

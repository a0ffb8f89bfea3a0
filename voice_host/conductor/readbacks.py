"""What is said of a command: before it, to confirm it, and after it. Public tables only."""

from collections.abc import Iterator
from typing import assert_never

from voice_host.conductor.lines import duration, listed, numbers
from voice_host.engine.ending import unjudged
from voice_host.engine.roles import Seat
from voice_host.engine.state import Stage, Table
from voice_host.messages import commands as do
from voice_host.messages import cues
from voice_host.messages.commands import Command, Move
from voice_host.messages.cues import CueKey
from voice_host.messages.outputs import Cue, Line

_FOULS: tuple[CueKey, ...] = ("foul_1", "foul_2", "foul_3", "foul_4")
_FOULS_OVER_A_SPEECH: tuple[CueKey, ...] = (
    "short.foul_1",
    "short.foul_2",
    "short.foul_3",
    "foul_4",
)


def readback(move: Move, before: Table, after: Table) -> Iterator[Line]:
    before, after = unjudged(before), unjudged(after)
    yield from _in_few_words(move, before, after)
    yield from (Cue("removed", seat) for seat in sorted(after.removed - before.removed))
    if move.corrects:
        yield from _returned(before, after)


def undone(move: Move, before: Table, after: Table) -> Iterator[Line]:
    before, after = unjudged(before), unjudged(after)
    changed = [
        *_returned(before, after),
        *(Cue("out_again", s) for s in before.alive if s not in after.alive),
    ]
    seat = None if isinstance(move, do.Next | do.Floor) else move.args.get("seat")
    if seat and seat not in (cue.number for cue in changed):
        yield Cue("player", seat)
    yield from (Cue(cues.undone(move)), *changed)


def confirmation(command: Command, before: Table, judged: Table) -> Iterator[Line]:
    """What is about to happen, with no hint of whether a departure would end the game."""
    after = unjudged(judged)
    leaving = [Cue("leaves", seat) for seat in before.alive if seat not in after.alive]
    match command:
        case do.Count() | do.Voters():
            # Who leaves is not said yet: the last candidate has still to be called.
            hands = after.ballots[-1].hands[len(before.ballots[-1].hands)]
            yield from (Cue("the_rest_for", before.candidate), Cue("hands", hands))
        case do.Lift(hands):
            yield from (Cue("hands", hands), *leaving)
        case do.Shot(seat):
            yield Cue("confirm.shot", seat)
        case do.CorrectShot(seat):
            yield from (Cue("correction"), Cue("confirm.shot", seat) if seat else Cue("miss"))
        case do.CorrectCount():
            yield from _corrected_count(command)
        case do.Remove(seat) | do.TechnicalFoul(seat):
            yield Cue("confirm.remove", seat)
        case do.Forfeit(seat):
            yield Cue("confirm.forfeit", seat)
        case do.Foul(seat):
            yield Cue("confirm.foul", seat)
        case do.Miss():
            yield Cue("confirm.draw")
        case do.DeclareWinner(winner):
            yield Cue(
                "confirm.red"
                if winner == "red"
                else "confirm.black"
                if winner == "black"
                else "draw"
            )
        case do.Redo():
            yield from (Cue("redone"), *leaving)
        case _:
            yield from (*leaving, *_returned(before, after))
    yield Cue("confirm.ask")


def _in_few_words(move: Move, before: Table, after: Table) -> Iterator[Line]:
    someone_speaks = before.speaker is not None and before.speaker == after.speaker
    match move:
        case do.LoadDeck(number):
            yield from (Cue("deck"), Cue("number", number))
        case do.Foul(seat):
            forms = _FOULS_OVER_A_SPEECH if someone_speaks else _FOULS
            yield Cue(forms[after.fouls_of(seat or 0) - 1], seat)
        case do.TechnicalFoul(seat):
            yield Cue("technical_foul", seat)
        case do.Nominate(seat, None):
            yield Cue("short.nominate" if someone_speaks else "nominate", seat)
        case do.Nominate(seat, author):
            yield from (Cue("nominate", seat), Cue("nominated_by", author))
        case do.Withdraw(seat):
            yield Cue("withdraw", seat)
        case do.Unfoul(seat):
            yield Cue("unfoul", seat)
        case do.CancelTechnicalFoul(seat):
            yield Cue("technical_foul_cancelled", seat)
        case do.Reinstate(seat):
            yield Cue("reinstated", seat)
        case do.Forfeit(seat):
            yield Cue("forfeit", seat)
        case do.Count(hands) | do.Lift(hands):
            yield Cue("hands", hands)
        case do.Voters(candidate, voters):
            yield from (Cue("the_rest_for", candidate), *listed(voters))
        case do.BestMove(seats):
            yield from (Cue("best_move_taken"), *numbers(seats))
        case do.AddTime(seconds):
            yield from (Cue("time_added"), *duration(seconds))
        case do.Bonus(lucky, points):
            yield from (Cue("bonus", lucky), *_amount(points))
        case do.CorrectShot(victim):
            yield from _corrected_shot(victim, before, after)
        case do.CorrectCount():
            yield from _corrected_count(move)
        case do.CorrectNominee(seat, instead_of):
            yield from (Cue("correction"), Cue("withdraw", instead_of), Cue("nominate", seat))
        case (
            do.Start()
            | do.Next()
            | do.Floor()
            | do.Remove()
            | do.Vote()
            | do.Night()
            | do.Shot()
            | do.Miss()
            | do.DeclareWinner()
        ):
            pass  # What follows from these says it all.
        case _:
            assert_never(move)


def deck_remarks(table: Table, *, was_played: bool, replaced_roles: bool) -> Iterator[Line]:
    if was_played:
        yield Cue("deck_was_played")
    if replaced_roles:
        yield Cue("roles_replaced")
    if table.stage is Stage.SETUP:
        yield Cue("scan_your_cards")


def _corrected_shot(victim: Seat | None, before: Table, after: Table) -> Iterator[Line]:
    yield from (Cue("correction"), Cue("shot", victim) if victim else Cue("miss"))
    yield from (Cue("withdraw", seat) for seat in before.nominees if seat not in after.nominees)
    if before.best_move and not after.best_move:
        yield Cue(cues.undone(do.BestMove(before.best_move)))


def _corrected_count(command: do.CorrectCount) -> Iterator[Line]:
    whose = Cue("the_rest_for", command.seat) if command.seat else Cue("for_the_lift")
    yield from (Cue("correction"), whose, Cue("hands", command.count))


def _returned(before: Table, after: Table) -> Iterator[Cue]:
    return (Cue("back", seat) for seat in after.alive if seat not in before.alive)


def _amount(points: float) -> Iterator[Line]:
    """Digit by digit after the point, so that 0.05 is not taken for 0.5."""
    whole, fraction = f"{abs(points):.4f}".rstrip("0").split(".")
    yield Cue("minus" if points < 0 else "plus")
    if fraction:
        yield from [Cue("figure", int(whole)), Cue("point")] if int(whole) else [Cue("zero_point")]
        yield from (Cue("figure", int(digit)) for digit in fraction[:-1])
    yield Cue("number", int(fraction[-1:] or whole))

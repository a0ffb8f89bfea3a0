"""Who speaks by day, and whom they nominate."""

from voice_host.engine.game import Game
from voice_host.engine.roles import SEATS, Seat, Seats
from voice_host.engine.state import DEBATE, VICTIM_TURNS, IllegalMoveError, Nomination, Stage, Table

FOULS_TO_LOSE_SPEECH = 3
_BEST_MOVE_SEATS = 3


def new_day(table: Table) -> Table:
    order = SEATS[table.opener :] + SEATS[: table.opener]
    return table._replace(
        day=table.day + 1,
        round=order,
        spoke=frozenset(),
        finished=frozenset(),
        served=table.served | table.served_today,
        served_today=frozenset(),
        interrupted=None,
        cut_today=(),
    )


def pass_floor(table: Table, waiting: Seats) -> Table:
    """To the first of `waiting` who is still in the game."""
    living = table.living(waiting)
    table = table._replace(interrupted=None) if table.interrupted is not None else table
    if not living:
        return table.begin(Stage.SPEECHES_OVER)._replace(previous_speaker=table.speaker)
    seat = living[0]
    owed = table.fouls_of(seat) >= FOULS_TO_LOSE_SPEECH and seat not in table.served
    goes_on = table.penalised and seat == table.speaker
    penalised = goes_on or (owed and table.rules.third_foul_silences)
    table = table.begin(Stage.SPEECH, seat, living[1:])._replace(spoke=table.spoke | {seat})
    if table.opened_on != table.day:
        table = table._replace(opener=seat, opened_on=table.day)
    if not penalised:
        return table
    return table._replace(
        penalised=True, served=table.served | {seat}, served_today=table.served_today | {seat}
    )


def with_speech_had(table: Table) -> Table:
    if table.stage is not Stage.SPEECH or table.speaker is None:
        return table
    return table._replace(finished=table.finished | {table.speaker})


def resume_speeches(table: Table) -> Table:
    """After the victim's last word: the round begins, or goes on where a correction cut it."""
    if table.interrupted is None:
        return pass_floor(table, table.round)
    after = pass_floor(table, table.interrupted)
    was_penalised = (
        table.interrupted[:1] == (after.speaker,) and after.speaker in table.served_today
    )
    return after._replace(penalised=True) if was_penalised else after


def give_floor(game: Game, seat: Seat) -> Table:
    table = game.table
    if table.stage not in DEBATE:
        raise IllegalMoveError("no_floor_now")
    table.require_alive(seat)
    if table.penalised and table.speaker not in {seat, *table.finished}:
        table = table._replace(served=table.served - {table.speaker})  # It may come round again.
    later = table.round[table.round.index(seat) + 1 :]
    waiting = (seat, *(each for each in later if each not in table.finished))
    return remembering_speaker(game, pass_floor(table, waiting))


def prolong(game: Game, *, late: bool) -> Table:
    """The table for extra time. `late`: it is for the previous speaker, who goes on."""
    table = game.table
    if late and table.previous_speaker in table.alive and table.previous_speaker:
        return give_floor(game, table.previous_speaker)
    if late or table.speaker is None:
        raise IllegalMoveError("no_turn_now")
    return table


def remembering_speaker(game: Game, after: Table) -> Table:
    """The table after a turn, with its speaker kept for a nomination that comes late."""
    speaker = game.table.speaker
    if speaker is None or speaker == after.speaker or not may_nominate(game):
        return after
    return after._replace(previous_speaker=speaker)


def may_nominate(game: Game) -> bool:
    """Whether the turn under way is one that carries a nomination."""
    stage = game.table.stage
    return stage is Stage.SPEECH or (stage is Stage.VICTIM_WORD and game.rules.victim_nominates)


def nominate(game: Game, seat: Seat, by: Seat | None = None, *, late: bool = False) -> Table:
    table = game.table
    authors = _possible_authors(game, by, late=late)
    table.require_alive(seat)
    if seat in table.nominees:
        raise IllegalMoveError("already_nominated", seat=seat)
    done = {nomination.by for nomination in table.nominations if nomination.day == table.day}
    author = next((each for each in authors if each not in done), None)
    if author is None:
        raise IllegalMoveError("one_nomination_each")
    return table._replace(nominations=(*table.nominations, Nomination(table.day, author, seat)))


def _possible_authors(game: Game, named: Seat | None, *, late: bool) -> list[Seat]:
    table = game.table
    speaker = table.speaker if may_nominate(game) else None
    if named and table.stage in DEBATE:
        victims = table.shots[-1:] if game.rules.victim_nominates else ()
        if named not in table.spoke and named not in victims:
            raise IllegalMoveError("has_not_spoken", seat=named)
        return [named]
    previous = table.previous_speaker if late or table.stage is Stage.SPEECHES_OVER else None
    if named or not (previous or speaker):
        raise IllegalMoveError("no_nomination_now")
    return [each for each in (previous, speaker) if each]


def has_best_move(table: Table) -> bool:
    """Whether this morning's victim has one."""
    voted_out = sum(departure.how == "voted" for departure in table.departures)
    is_first_victim = len(table.shots) == 1 and table.shots[0] is not None
    return table.rules.best_move and is_first_victim and voted_out < 2


def enter_best_move(game: Game, seats: Seats, *, late: bool = False) -> Table:
    """`late`: the host began to say it before the turn now under way."""
    table = game.table
    just_missed = late and table.stage is Stage.SPEECH and table.spoke <= {table.speaker}
    if not (table.stage in VICTIM_TURNS or just_missed) or not has_best_move(table):
        raise IllegalMoveError("no_best_move_now")
    if not 0 < len(set(seats)) == len(seats) <= _BEST_MOVE_SEATS:
        raise IllegalMoveError("best_move_seats")
    return table._replace(best_move=seats)

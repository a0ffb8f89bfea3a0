"""What follows each step when its time is up, or when the host moves on."""

from voice_host.engine.game import Game
from voice_host.engine.nights import fall_asleep, start
from voice_host.engine.roles import Seat, Seats
from voice_host.engine.speeches import (
    enter_best_move,
    new_day,
    pass_floor,
    remembering_speaker,
    resume_speeches,
    with_speech_had,
)
from voice_host.engine.state import SHOOTING_NIGHT, VICTIM_TURNS, IllegalMoveError, Stage, Table
from voice_host.engine.voting import open_vote, vote_is_due

_FOLLOWS = {
    Stage.ARRANGEMENT: Stage.SHERIFF_SIGNAL,
    Stage.SHERIFF_SIGNAL: Stage.SEATING,
    Stage.TIE_SPEECH: Stage.TIE_SPEECHES_OVER,
    Stage.LAST_WORD: Stage.EVENING,
    Stage.CALL: Stage.DON,
    Stage.DON: Stage.SHERIFF,
    Stage.SHERIFF: Stage.DAWN,
    Stage.DAWN: Stage.NIGHT_RESULT,
}
TIMED = frozenset({*_FOLLOWS, *VICTIM_TURNS, Stage.SEATING, Stage.SPEECH})


def time_out(game: Game) -> Table:
    if game.table.stage not in TIMED:
        raise IllegalMoveError("answer_is_due")
    return remembering_speaker(game, end_step(game.table))


def move_on(game: Game, seat: Seat | None = None) -> Table:
    """Take whatever step is due; or, given a seat, only end its turn or the one before it."""
    table = game.table
    if seat and seat not in (table.speaker, next_speaker(table)):
        raise IllegalMoveError("not_their_turn", seat=seat)
    if table.stage in SHOOTING_NIGHT and table.stage in TIMED:
        raise IllegalMoveError("night_is_not_shortened")
    if table.stage in TIMED:
        return time_out(game)
    if table.stage is Stage.SETUP:
        return start(game)
    if table.stage in (Stage.SPEECHES_OVER, Stage.TIE_SPEECHES_OVER, Stage.EVENING):
        return open_vote(game) if vote_is_due(table) else fall_asleep(game)
    raise IllegalMoveError("answer_is_due")


def next_speaker(table: Table) -> Seat | None:
    """Who is due when the turn under way ends."""
    return end_step(table).speaker if table.speaker else None


def make_best_move(game: Game, seats: Seats, *, late: bool) -> Table:
    table = enter_best_move(game, seats, late=late)
    return end_step(table) if table.stage in (Stage.BEST_MOVE, Stage.NIGHT_BEST_MOVE) else table


def end_step(table: Table) -> Table:
    match table.stage:
        case Stage.SPEECH:
            return pass_floor(with_speech_had(table), table.waiting)
        case Stage.SEATING:
            table = new_day(table)
            return pass_floor(table, table.round)
        case Stage.NIGHT_BEST_MOVE:
            return new_day(table).begin(Stage.VICTIM_WORD, table.speaker)
        case Stage.BEST_MOVE:
            return table.begin(Stage.VICTIM_WORD, table.speaker)
        case Stage.VICTIM_WORD:
            return resume_speeches(table)
    if table.waiting:
        return table.begin(table.stage, table.waiting[0], table.waiting[1:])
    return table.begin(_FOLLOWS[table.stage])

"""What follows each step when its time is up, or when the host moves on."""

from voice_host.engine.nights import fall_asleep, start
from voice_host.engine.speeches import may_nominate, new_day, pass_floor
from voice_host.engine.state import SHOOTING_NIGHT, Game, IllegalMoveError, Stage, Table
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
TIMED = frozenset({*_FOLLOWS, Stage.SEATING, Stage.BEST_MOVE, Stage.VICTIM_WORD, Stage.SPEECH})


def time_out(game: Game) -> Table:
    if game.table.stage not in TIMED:
        raise IllegalMoveError("answer_is_due")
    table = end_step(game.table)
    return table._replace(overran=game.table.speaker) if may_nominate(game) else table


def move_on(game: Game) -> Table:
    """Take whatever step is due."""
    table = game.table
    if table.stage in SHOOTING_NIGHT and table.stage in TIMED:
        raise IllegalMoveError("night_is_not_shortened")
    if table.stage in TIMED:
        return end_step(table)
    if table.stage is Stage.SETUP:
        return start(game)
    if table.stage in (Stage.SPEECHES_OVER, Stage.TIE_SPEECHES_OVER, Stage.EVENING):
        return open_vote(game) if vote_is_due(table) else fall_asleep(game)
    raise IllegalMoveError("answer_is_due")


def end_step(table: Table) -> Table:
    match table.stage:
        case Stage.SPEECH:
            return pass_floor(table, table.waiting)
        case Stage.SEATING:
            table = new_day(table)
            return pass_floor(table, table.round)
        case Stage.BEST_MOVE:
            return table.begin(Stage.VICTIM_WORD, table.speaker)
        case Stage.VICTIM_WORD:
            return pass_floor(table, table.round)
    if table.waiting:
        return table.begin(table.stage, table.waiting[0], table.waiting[1:])
    return table.begin(_FOLLOWS[table.stage])

"""From Whisper's scores to a decision."""

from itertools import zip_longest
from math import inf
from statistics import fmean

from voice_host.messages.breath import Breath, Saying, commands_in, in_doubt, is_mended, is_whole
from voice_host.messages.commands import (
    Command,
    Count,
    Forfeit,
    No,
    Remove,
    Yes,
)
from voice_host.recognizers.interface import Excerpt, Opening, Verdict
from voice_host.recognizers.whisper import tuning
from voice_host.recognizers.whisper.scores import (
    NEVER_NATS,
    Hearing,
    Scores,
    retracted_in,
    scores_of,
)
from voice_host.recognizers.whisper.tuning import Bar

_BARE = ("count", "seat")


def may_be_beyond_doubt(excerpt: Excerpt) -> bool:
    """Whether a quick hearing is worth trying."""
    known = excerpt.circumstances
    is_clear = known.has_paused and known.stands_out and known.spotter_nats > tuning.SPOTTED_NATS
    return excerpt.opening == "wake_word" and is_clear


def quick_verdict(hearing: Hearing) -> Verdict | None:
    verdict = first_verdict(hearing)
    if verdict.kind == "sure" and verdict.command:
        return verdict if scores_of(hearing)[verdict.command] > tuning.BEYOND_DOUBT_NATS else None
    return None


def first_verdict(hearing: Hearing) -> Verdict:
    if hearing.opening == "wake_word" and hearing.wake_nats <= tuning.WOKEN_NATS:
        return Verdict("talk")
    if retracted := retracted_in(hearing):
        return Verdict("retracted", in_doubt(commands_in(retracted)[0]))
    scores = scores_of(hearing)
    if _is_close_call(scores, hearing.opening):
        is_addressed = hearing.opening == "wake_word" and _is_surely_addressed(
            hearing, is_near=True
        )
        return Verdict("garbled" if is_addressed else "doubtful", close_call=scores)
    return _decide(scores, hearing)


def second_verdict(hearing: Hearing, first: Verdict, *between: Hearing) -> Verdict:
    if retracted := retracted_in(hearing):
        return Verdict("retracted", in_doubt(commands_in(retracted)[0]))
    every = [first.close_call or {}, *map(scores_of, (*between, hearing))]

    def pooled(command: Saying) -> float:
        scores = sorted(max(tuning.UNHEARD_NATS, each.get(command, -inf)) for each in every)
        hopeful = max(fmean(scores[-2:]), scores[-1] - tuning.UNSECONDED_NATS)
        is_long = _bar(command, hearing.opening) == tuning.LONG_COMMAND
        is_rescued = (
            is_long and hearing.circumstances.may_be_drowned and hopeful > tuning.RESCUED_NATS
        )
        return hopeful if is_rescued else fmean(scores)

    verdict = _decide({command: pooled(command) for each in every for command in each}, hearing)
    best = verdict.command if verdict.kind == "sure" else None
    if best and (others := [other for scores in every for other in _contradicting(scores, best)]):
        sure = _what_is_sure(best, dict.fromkeys(others, 0), tuning.LEAD_NATS)
        return Verdict("doubtful", sure)
    is_lost = verdict.kind == "unfinished" and first.kind == "garbled"
    return Verdict("garbled") if is_lost else verdict


def _contradicting(scores: Scores, best: Saying) -> list[Saying]:
    """What one hearing was plainly for instead."""
    least = max(scores.get(best, NEVER_NATS), tuning.CONTRADICTS_NATS)
    return [other for other, score in scores.items() if score > least and not other.lacks_seat]


def _is_close_call(scores: Scores, opening: Opening) -> bool:
    best, lead = _leader(scores, opening)
    if best is None:
        return False
    bar = _bar(best, opening)
    if all(map(_is_confirmed_anyway, commands_in(best))):
        return scores[best] < bar.act_nats or lead < tuning.LEAD_NATS
    return scores[best] < bar.plain_nats or lead < tuning.PLAIN_LEAD_NATS


def _is_confirmed_anyway(command: Command | None) -> bool:
    return command is not None and (command.confirmed or isinstance(command, Remove | Forfeit))


def _decide(scores: Scores, hearing: Hearing) -> Verdict:
    best, lead = _leader(scores, hearing.opening)
    if best is None or scores[best] < _least_nats(best, hearing):
        return _without_a_command(hearing, is_near=best is not None)
    needed_lead = (
        tuning.LEAD_NATS if scores[best] > tuning.IMAGINED_NATS else tuning.LEAD_IN_DOUBT_NATS
    )
    is_guess = _may_be_a_guess(best, scores, hearing)
    if lead > needed_lead and not (best.lacks_seat or is_guess):
        return Verdict("sure" if is_whole(best) else "doubtful", best)
    rivals = {each: scores[best] - score for each, score in scores.items() if each != best}
    return Verdict("doubtful", _what_is_sure(best, rivals, inf if is_guess else needed_lead))


def _what_is_sure(best: Saying, leads: Scores, needed_lead: float) -> Saying | None:
    """Each command on which the close rivals agree, up to one whose very kind is in doubt."""
    sure: list[Command | None] = []
    longest = max((it for it in leads if leads[it] <= tuning.LEAD_NATS), key=_length, default=best)
    for place, (ours, _) in enumerate(zip_longest(commands_in(best), commands_in(longest))):
        theirs = [((*commands_in(it)[place:], None)[0], lead) for it, lead in leads.items()]
        if ours is None or any(
            type(other) is not type(ours) and lead <= tuning.LEAD_NATS for other, lead in theirs
        ):
            sure.append(None)
        else:
            close = {other for other, lead in theirs if lead <= needed_lead and is_whole(other)}
            sure.append(ours if close <= {ours} and needed_lead < inf else in_doubt(ours))
        if sure[-1] is None:
            break
    return Breath(tuple(sure), is_mended(best)) if sure[1:] or is_mended(best) else sure[0]


def _length(saying: Saying) -> int:
    return len(commands_in(saying))


def _may_be_a_guess(command: Saying, scores: Scores, hearing: Hearing) -> bool:
    """When a player drowns the number, Whisper writes the commonest one."""
    known = hearing.circumstances
    least_nats = tuning.NO_GUESS_NATS if known.has_paused else tuning.IMAGINED_NATS
    is_usual = bool(command.numbers & tuning.USUAL_GUESSES)
    return known.may_be_drowned and is_usual and scores[command] < least_nats


def _without_a_command(hearing: Hearing, *, is_near: bool) -> Verdict:
    if hearing.opening == "close_mic":
        return Verdict("talk")
    if hearing.opening == "wake_word":
        is_addressed = _is_surely_addressed(hearing, is_near=is_near)
        return Verdict("garbled" if is_addressed else "unfinished")
    if is_near:
        return Verdict("doubtful")
    return Verdict("talk" if hearing.opening == "answer" else "unfinished")


def _is_surely_addressed(hearing: Hearing, *, is_near: bool) -> bool:
    """A player, too, may begin with the word. But not from nearer, nor with all but a command."""
    if hearing.address is None:
        return False
    known = hearing.circumstances
    if not known.rises_over_talk:
        return is_near and hearing.wake_nats >= tuning.SURELY_WOKEN_NATS
    is_spoken_to = hearing.address.spoken_to > tuning.SPOKEN_TO_SHARE and not known.is_long
    return (is_near or is_spoken_to) and hearing.wake_nats >= tuning.WOKEN_OVER_TALK_NATS


def _least_nats(command: Saying, hearing: Hearing) -> float:
    """Given half a phrase, Whisper makes up the rest, though with little conviction."""
    bar, known = _bar(command, hearing.opening), hearing.circumstances
    first = commands_in(command)[0]
    is_bare_breath = isinstance(command, Breath) and isinstance(first, Count) and not first.seat
    if is_bare_breath and hearing.opening == "wake_word":
        return tuning.BEYOND_DOUBT_NATS  # It may be what is left of a verb that was skipped.
    may_be_a_players = hearing.opening == "wake_word" and known.may_hide_a_player(command)
    if may_be_a_players or not known.has_paused:
        return bar.plain_nats
    return max(bar.act_nats, tuning.OVER_TALK_NATS) if known.rises_over_talk else bar.act_nats


def _bar(command: Saying, opening: Opening) -> Bar:
    if isinstance(command, Yes | No):
        return tuning.CONFIRMATION
    if opening == "answer":
        return tuning.ANSWER
    if opening == "close_mic":
        return tuning.WITH_NO_WAKE_WORD
    is_long = isinstance(command, Breath) or (command.numbers and command.name not in _BARE)
    return tuning.LONG_COMMAND if is_long else tuning.SHORT_COMMAND


def _leader(scores: Scores, opening: Opening) -> tuple[Saying | None, float]:
    """The likeliest command worth asking about, and its lead. Seatless ones come last."""
    worthy = [command for command in scores if scores[command] > _bar(command, opening).ask_nats]
    # Far behind the same words with no seat, a seat is Whisper's own invention.
    least = max((scores[c] for c in worthy), default=0) - tuning.SEAT_COST_NATS
    complete = [
        c for c in worthy if not c.lacks_seat and scores[c] > max(least, _bar(c, opening).act_nats)
    ]
    best = max(complete or worthy, key=lambda command: scores[command], default=None)
    if best is None:
        return None, 0
    rivals = (score for other, score in scores.items() if other != best and not other.lacks_seat)
    return best, scores[best] - max(rivals, default=NEVER_NATS)

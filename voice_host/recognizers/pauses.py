"""Where a speaker stops. A table is never silent, so a pause is a fall below their own level."""

from voice_host.audio.pitch import pitch
from voice_host.audio.tape import FRAME_SECONDS, Tape
from voice_host.audio.voices import nearest_alone
from voice_host.messages.breath import Saying, commands_in
from voice_host.messages.commands import (
    BestMove,
    Bonus,
    Count,
    Floor,
    LoadDeck,
    Next,
    Voters,
    Yes,
)
from voice_host.recognizers import tuning
from voice_host.recognizers.tuning import Fall


def closing_pause_seconds(saying: Saying | None) -> float:
    """How long a pause shows that the host has nothing to add to this."""
    command = commands_in(saying)[-1]
    if command is None or command.lacks_seat:
        return tuning.WAIT_IF_UNFINISHED_SECONDS
    if may_grow(command):
        is_best_move = isinstance(command, BestMove)
        return (
            tuning.WAIT_IN_A_BEST_MOVE_SECONDS
            if is_best_move
            else tuning.WAIT_IF_MORE_MAY_COME_SECONDS
        )
    if isinstance(command, Next):  # «Спасибо, игрок номер три, пожалуйста» gives the floor.
        return tuning.WAIT_AFTER_THANKS_SECONDS
    return (
        tuning.WAIT_IF_A_NUMBER_SECONDS
        if command.numbers or isinstance(command, Count | Yes)
        else tuning.WAIT_IF_WHOLE_SECONDS
    )


def may_grow(saying: Saying) -> bool:
    """Whether one more number would make it another command."""
    command = commands_in(saying)[-1]
    is_short_best_move = isinstance(command, BestMove) and len(command.seats) < 3
    return is_short_best_move or isinstance(command, LoadDeck | Voters | Bonus)


def may_begin_another(saying: Saying | None) -> bool:
    """«Номер три» alone gives the floor or a count, but it also begins «номер три, фол»."""
    command = commands_in(saying)[-1]
    return isinstance(command, Floor | Count) and not command.lacks_seat


class Talker:
    """Whoever began to speak at `start`, beside the room as it was before."""

    def __init__(self, tape: Tape, start: float, *, is_brief: bool = False) -> None:
        self._tape = tape
        self.start = start
        self._is_brief = is_brief

    @property
    def power(self) -> float:
        return self._tape.voice_power(self.start, self.start + tuning.FIRST_WORD_SECONDS)

    @property
    def is_over_talk(self) -> bool:
        return self._room_power > tuning.FALLS[-1].share * self.power

    @property
    def rises_over_talk(self) -> bool:
        return (
            tuning.FALLS[-2].share * self.power
            < self._room_power
            < tuning.NEARER_SHARE * self.power
        )

    @property
    def stands_out(self) -> bool:
        return self.power > tuning.STANDS_OUT_RATIO * self._tape.background_power(self.start)

    @property
    def was_already_speaking(self) -> bool:
        before = self._tape.voice_power(self.start - tuning.SYLLABLE_BEFORE_SECONDS, self.start)
        return before > tuning.ALREADY_SPEAKING_SHARE * self.power and not self._is_the_tables(
            self.start - tuning.SYLLABLE_BEFORE_SECONDS, self.start
        )

    def pause(self) -> float | None:
        """When the pause began, if the voice is in one now."""
        tape, power, earliest = self._tape, self.power, self.start + tuning.SHORTEST_WORD_SECONDS
        for fall in self._falls():
            began = tape.now - fall.seconds
            if began > earliest and tape.voice_power(began, tape.now) < fall.share * power:
                while began > earliest and tape.frame_power(began) < fall.share * power:
                    began -= FRAME_SECONDS
                return None if self.spoke_since(began) else began
        return None

    @property
    def may_be_resuming(self) -> bool:
        """A word may just be starting. Given half of one, a recogniser makes up the rest."""
        share = max(tuning.FALLS[1].share, tuning.LOUD_TABLE_RATIO * self._table_share)
        now = self._tape.now
        return self._tape.power(now - tuning.FALLS[0].seconds, now) > share * self.power

    def may_be_masked(self, pause: float) -> bool:
        """Whether the table is loud enough, in this pause, to hide a soft syllable."""
        power = self._tape.power(pause, self._tape.now)
        return self.is_over_talk and power > tuning.FALLS[1].share * self.power

    def spoke_since(self, time: float) -> bool:
        share = max(tuning.SPEAKING_SHARE, tuning.LOUD_TABLE_RATIO * self._table_share)
        is_loud = (
            self._tape.time_above(time, self._tape.now, share * self.power)
            > tuning.SPEAKING_SECONDS
        )
        return is_loud and not self._is_the_tables(time + tuning.TAIL_SECONDS, self._tape.now)

    def may_have_spoken_since(self, time: float) -> bool:
        """Softly, or under the table's talk."""
        power = tuning.FALLS[2].share * self.power
        return self._tape.time_above(time, self._tape.now, power) > tuning.SPEAKING_SECONDS

    def softer_voice_after(self, pause: float) -> float | None:
        """When someone began to speak out of a clear gap in this pause."""
        tape, floor = self._tape, tuning.GAP.share * self.power
        time = pause + tuning.GAP.seconds
        while (time := time + FRAME_SECONDS) <= tape.now:
            gap = tape.power(time - FRAME_SECONDS - tuning.GAP.seconds, time - FRAME_SECONDS)
            if gap < floor and tape.frame_power(time) > max(floor, tuning.OUT_OF_A_GAP_RATIO * gap):
                return time - FRAME_SECONDS
        return None

    def comma_seconds(self, pause: float) -> float:
        """How long this pause may be only a comma: a little longer than the speaker's others.

        Unless the voice has fallen, as it does at a full stop.
        """
        tape = self._tape
        gap = tape.longest_gap(self.start, pause, tuning.GAP.share * self.power)
        if gap < tuning.SHORTEST_COMMA_SECONDS:
            return 0
        last, usual = (
            pitch(tape.samples(it, pause))
            for it in (pause - tuning.LAST_SYLLABLE_SECONDS, self.start)
        )
        if last and usual and last < tuning.FULL_STOP_PITCH_SHARE * usual:
            return 0
        return min(gap + tuning.BEYOND_A_COMMA_SECONDS, tuning.WAIT_IF_MORE_MAY_COME_SECONDS)

    def seconds_spoken(self, until: float) -> float:
        return self._tape.time_above(self.start, until, tuning.AUDIBLE_SHARE * self.power)

    def _is_the_tables(self, start: float, end: float) -> bool:
        """Over talk, the level cannot tell whose a sound is. The voice can."""
        if not self.is_over_talk:
            return False
        tape, first = self._tape, max(0, min(start, self.start))
        alone = Tape(detects_speech=False)
        alone.add(nearest_alone(tape.samples(first, tape.now), others_share=0))
        least = max(tuning.KEPT_SHARE * tape.voice_power(start, end), tuning.OWN_SHARE * self.power)
        return alone.voice_power(start - first, end - first) < least

    @property
    def _room_power(self) -> float:
        """`start` may fall inside the speaker's first syllable, which is no part of the room."""
        end = self.start - tuning.LATEST_START_SECONDS
        room = self._tape.voice_power(end - tuning.ROOM_SECONDS, end)
        is_talk = room > tuning.FALLS[-2].share * self.power
        lull = self._lull_power() if is_talk and not self._is_brief else None
        return room if lull is None else lull

    def _lull_power(self) -> float | None:
        """If the table fell silent first, the speaker's softer words must not pass for its talk."""
        first = self.start - tuning.LATEST_START_SECONDS - tuning.LULL.seconds
        last = self.start + tuning.EARLIEST_START_SECONDS
        power = self._tape.quietest_power(first, last, tuning.LULL.seconds)
        return power if power < tuning.LULL.share * self.power else None

    @property
    def _table_share(self) -> float:
        share = tuning.TABLE_HEADROOM_RATIO * self._room_power / max(self.power, 1e-12)
        return min(share, tuning.LOUDEST_PAUSE_SHARE)

    def _falls(self) -> list[Fall]:
        """Far above the room's own noise, a soft sound may still be the speaker's."""
        power = self.power
        room = self._room_power + tuning.FALLS[0].share * power / 5
        falls = [
            fall
            if 10 * room > fall.share * power
            else Fall(fall.share, tuning.SOFT_SYLLABLE_SECONDS)
            for fall in tuning.FALLS
        ]
        return [
            *falls,
            Fall(self._table_share, tuning.FALL_TO_THE_TABLE_SECONDS),
            Fall(tuning.LOUD_TABLE_RATIO * self._table_share, tuning.FALL_TO_A_LOUD_TABLE_SECONDS),
        ]

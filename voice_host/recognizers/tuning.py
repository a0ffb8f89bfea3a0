"""The numbers by which every recogniser finds where a command begins and ends.

A share or a ratio is of power: a share, of the speaker's own. Nats are the spotter's.
"""

from typing import NamedTuple

from voice_host.audio.tape import FRAME_SECONDS


class Fall(NamedTuple):
    share: float
    seconds: float
    """How long the sound must stay below it."""


# Where it begins

PLAIN_WAKE_NATS = -1.0  # Enough to end whatever else was being followed.
FAIR_WAKE_NATS = -2.0  # Enough to listen twice, or to tell the host that the rest was lost.
AS_GOOD_NATS = 0.3  # A later window this close wins, since it holds less of the talk before.
SAME_WAKE_WORD_SECONDS = 0.8  # Several windows in a row hold one wake word.
QUICKEST_COMMAND_SECONDS = 0.6  # Two finds closer than this are one.
LEAD_IN_SECONDS = 0.2  # A soft consonant comes before a word's rise.
ONSET_SECONDS, BEFORE_ONSET_SECONDS = 6 * FRAME_SECONDS, 0.3  # A syllable, against the room.
LASTING_RISE_SECONDS = 3.5 * FRAME_SECONDS  # A knock is shorter.
RISE_RATIO = 4  # A nearer voice, and not a louder syllable.
FAINTEST_POWER = 1e-9  # Nothing rises out of a muted microphone's zeros.
LATEST_START_SECONDS, EARLIEST_START_SECONDS = 0.3, 0.6  # How far a spotted start may be off.
SYLLABLE_BEFORE_SECONDS, ALREADY_SPEAKING_SHARE = 0.4, 0.1  # A window that may cut a word.
CUT_OFF_SECONDS = 0.6  # Holds the part of it that was cut.

# The speaker, beside the room

FIRST_WORD_SECONDS, ROOM_SECONDS = 1.2, 2.0  # Long enough to hold a stressed syllable.
STANDS_OUT_RATIO = 25  # Below 14 dB, a murmur hides soft syllables.
NEARER_SHARE = 0.6  # Talk that is louder than this is no further off.
LULL = Fall(0.01, 10 * FRAME_SECONDS)  # The table fell silent for the host.
TABLE_HEADROOM_RATIO, LOUD_TABLE_RATIO = 1.3, 1.5  # The table's level wavers.
KEPT_SHARE, OWN_SHARE = 0.6, 0.06  # The voice network leaves a speaker's own sound almost whole.
TAIL_SECONDS = 0.1  # The echo of the last word.
TALK_SAMPLE_SECONDS, BETWEEN_SAMPLES_SECONDS = 2, 6  # Ten samples of a speech, for next to no work.

# A pause

FALLS = (  # The deeper the fall, the sooner it is no stop inside a word.
    Fall(0.001, 4 * FRAME_SECONDS),
    Fall(0.01, 5 * FRAME_SECONDS),
    Fall(0.04, 8 * FRAME_SECONDS),
    Fall(0.12, 10 * FRAME_SECONDS),
)
SOFT_SYLLABLE_SECONDS = 16 * FRAME_SECONDS  # In a silent room, a shallow fall may be one.
FALL_TO_THE_TABLE_SECONDS = 13 * FRAME_SECONDS  # Longer than most that the table can hide.
FALL_TO_A_LOUD_TABLE_SECONDS = 1.0  # Longer than any.
LOUDEST_PAUSE_SHARE = 0.4  # Above it lie the speaker's own unstressed syllables.
SHORTEST_WORD_SECONDS = 0.3  # No pause comes sooner.
SPEAKING_SHARE, SPEAKING_SECONDS = 0.25, 2.5 * FRAME_SECONDS  # A vowel, which ends a pause.
AUDIBLE_SHARE, WAKE_WORD_ALONE_SECONDS = 0.003, 0.97  # A host often pauses after the wake word.
GAP, OUT_OF_A_GAP_RATIO = Fall(0.01, 8 * FRAME_SECONDS), 4  # After it, another may be speaking.
SHORTEST_COMMA_SECONDS, BEYOND_A_COMMA_SECONDS = 0.3, 0.15  # A slow speaker's commas are alike.
LAST_SYLLABLE_SECONDS, FULL_STOP_PITCH_SHARE = 0.3, 0.82  # The voice falls at a full stop.

# How long to wait in it

WAIT_IF_WHOLE_SECONDS = 0.2  # Only to be sure of the pause.
WAIT_IF_A_NUMBER_SECONDS = 0.38  # Longer than a comma, after which the host may correct it.
WAIT_AFTER_THANKS_SECONDS = 0.65  # The next speaker's number may follow.
WAIT_IF_MORE_MAY_COME_SECONDS = 0.9  # The next number of a list.
WAIT_IF_UNFINISHED_SECONDS = 1.1  # The host is looking for the seat.
WAIT_IN_A_BEST_MOVE_SECONDS = 1.6  # The host is repeating after a player.
LONGEST_HESITATION_SECONDS = 3.0  # After the wake word alone.
SETTLED_SECONDS = 0.5  # By then even a soft ending, such as the «ть» of «пять», has been said.
SECOND_HEARING_SECONDS = 0.3  # A close call's pause is real by then.
SOFT_START_SECONDS = 1.0  # After that, a faint sound is the room's.
FIRST_SYLLABLE_SECONDS, SOFT_WORD_SECONDS = 0.15, 0.5  # Until a stress shows whose word it is.

# With no pause

FIRST_TRY_IN_TALK_SECONDS, FIRST_TRY_IN_QUIET_SECONDS = 2.5, 3.8  # Most commands are over.
RETRY_SECONDS = 0.8  # About a word, and longer than a hearing takes.
LONG_SECONDS = 4.5  # More like a player's sentence than a command.
LONGEST_COMMAND_SECONDS, LONGEST_ANSWER_SECONDS = 9.0, 4.0  # A slow chain; a slow count.

# After a command was passed on

AFTERWORD_SECONDS = 1.0  # A breath goes on within this.
PITCH_RATIO, LOUDNESS_RATIO = 1.35, 0.6  # Strict: a player has had the time to object.

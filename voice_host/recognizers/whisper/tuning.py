"""The numbers by which Whisper's scores are trusted. Nats are log-probabilities."""

from typing import NamedTuple

from voice_host.audio.samples import HEARING_RATE
from voice_host.audio.tape import FRAME_SECONDS


class Effort(NamedTuple):
    beam: int
    floor_nats: float
    """Give up on a text below this."""
    spread_nats: float
    """And on one this far behind the best."""
    to_the_end: bool = True
    """False if it is enough to know how the sound begins."""


class Bar(NamedTuple):
    plain_nats: float
    """Above this, one hearing is enough."""
    act_nats: float
    ask_nats: float


# The spotter

HOP_SECONDS = 9 * FRAME_SECONDS  # It finds only a word near the start of its window.
WINDOW_SECONDS = 38 * FRAME_SECONDS  # The wake word and a hop.
PADDED_SECONDS = 2  # With less silence after it, whisper-tiny hears nothing.
SPOTTER_LOUDNESS, SPOTTER_LEAD_IN_SECONDS = 0.08, 0.1  # A window may cut the first vowel.
WORD_SECONDS, LEAST_SPEECH_SECONDS = 0.8, 0.15  # No work is spent on noise.
RISE_RATIO, BREATH_SECONDS = 1.5, 0.25  # Nor on the middle of a phrase.
RAISED_RATIO = 2.5  # The host is nearer than the table.
WAKE_NATS, WAKE_IF_RAISED_NATS = -3.2, -4.6  # Each false find costs a whole hearing.
SPELLINGS_SHARE_NATS = 0.9  # The word's odds are spread over several spellings.

# The sound that is heard

LOUDNESS = 0.03
PADDING_SECONDS, SHORTEST_WINDOW_SECONDS = 0.9, 2.4  # It needs silence to see that speech ended.
SLOWED_RATIO = 0.9  # Enough for a second hearing to err differently.
TABLE_LEFT_SHARE = 0.3  # It minds holes in a word more than a faint rival.
EARLY_SECONDS = 0.2  # By which the spotter's window usually opens too soon.
QUICK = Effort(beam=3, floor_nats=-6, spread_nats=3.2)  # Finds only what is beyond doubt.
COMMANDS = Effort(beam=6, floor_nats=-11, spread_nats=4.5)  # Down to the rivals of a poor score.
ANSWERS = Effort(beam=8, floor_nats=-12, spread_nats=6)  # One short word gives less to go by.
RUN_ON_SHARE = 0.02  # A phrase that runs straight into another word is probably in a sentence.

# Whether it was the wake word

WOKEN_NATS, SURELY_WOKEN_NATS = -3.0, -1.2  # Between them, the command must make up for it.
SPOTTED_NATS = -1.5  # Below it the spotter's doubt counts too: either model alone imagines things.
SPOTTERS_SAY_OVER_TALK = 0.25  # There it barely hears the word.
PLAINLY_SPELT_NATS = -1.0  # No other spelling need be tried.
WOKEN_OVER_TALK_NATS, SPOKEN_TO_SHARE = -2.4, 0.22  # Enough to ask again, with a comma after it.
WAKE_WORD_SAMPLES, WOKEN_IN_CONTEXT_NATS = round(1.5 * HEARING_RATE), -2.4  # With what went before.
ALIKE_SHARE = 0.5  # Of its letters, as in "insistent" and «ассистентка».
UNHINTED_NATS = -4.0  # In quiet, the real word needs no hint to score this.
ALIKE_LEAD_NATS = -2.0  # In quiet, it is enough that Whisper would write the similar word.
ALIKE_LEAD_IF_UNCLEAR_NATS, ALIKE_LEAD_OVER_TALK_NATS = 0.8, 3.5  # Noise makes such words up.

# Whether it was this command

ANSWER = Bar(-2, -4, -6)
CONFIRMATION = Bar(-1.5, -2.5, -5)  # Many a word begins like «да» or «нет».
LONG_COMMAND = Bar(-3, -6, -8)  # Every word costs some probability.
SHORT_COMMAND = Bar(-2, -4, -6)  # The easiest to imagine.
WITH_NO_WAKE_WORD = Bar(-2, -4, -5)  # Most of what the host says is no command.
OVER_TALK_NATS = -5.0  # Below it, a drowned verb is a guess.
BEYOND_DOUBT_NATS = -1.5  # A quick hearing may have missed the rivals of anything less.
IMAGINED_NATS = -1.2  # In a murmur, Whisper finds an answer with up to this much.
PLAIN_LEAD_NATS, LEAD_IN_DOUBT_NATS, LEAD_NATS = 3.0, 2.3, 1.5  # «Девять» is close to «десять».
USUAL_GUESSES, NO_GUESS_NATS = {1, 2}, -2.2  # For a drowned number, it writes the commonest.
SEAT_COST_NATS = 2.0  # A seat that costs more than this is Whisper's own.
UNHEARD_NATS = -9.0  # What a hearing gives a command that it did not find.
UNSECONDED_NATS, RESCUED_NATS = 1.5, -4.5  # Over a player, such a hearing may be left out.
CONTRADICTS_NATS = -3.0  # One hearing was plainly for something else.

# Whether it ended there

PHRASE_ENDS_NATS, SENTENCE_ENDS_NATS = -2.7, -1.6  # A remark runs on.
NOTHING_FOLLOWS_NATS = -2.9  # With no wake word, the command must be all that was said.
RETRACTED_NATS, RETRACTED_SHARE = -6.0, 0.2  # Even a faint «нет» is reason to ask.
SURELY_ALONE_SHARE, SURELY_FOLLOWED_SHARE = 0.75, 0.25  # Each spares a further search.
BREATH_NATS, MAY_BE_A_BREATH_NATS = -5.5, -7.0  # Between them, the rest is asked for.
SEATLESS_BREATH_NATS = -3.5  # A lone verb is easy to imagine: "no, eight" passes for "nominate".
WIDEST_BREATH_BEAM = 4  # The grammar of a breath is far larger.
STOPPED_SHORT_SHARE = 0.25  # It leaves out a sentence's end far more often than it makes one up.

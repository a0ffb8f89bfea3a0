"""Host an evening from the terminal, until the host quits."""

from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from voice_host.app.context import Context
from voice_host.app.equipping import EquipmentBuilder
from voice_host.app.opening import (
    a_deal_awaits,
    begin_evening,
    in_its_language,
    new_loop,
    resume_evening,
    take_list_again,
)
from voice_host.app.preparation import Preparation
from voice_host.app.tournament import Place, take_place, take_place_again
from voice_host.app.usable import usable
from voice_host.app.voice_errand import VoiceErrand
from voice_host.errors import Notice
from voice_host.evening.changes import EndDeal, TakeList
from voice_host.journal.folder import GAMES
from voice_host.runtime.awake import kept_awake
from voice_host.runtime.interrupts import quitting_on_interrupts
from voice_host.runtime.requests import ChangeEvening, Equip
from voice_host.terminal.keyboard import read_lines
from voice_host.terminal.screens import has_keys, open_pages, open_terminal
from voice_host.web.left_open import left_open


def play_in_terminal(
    context: Context,
    game: Path | None,
    players: TakeList | None,
    place: Place | None,
    *,
    resume: bool,
    text: bool,
    audio_in: Path | None,
    audio_out: Path | None,
    earpiece_out: Path | None,
    screen: bool,
    lan: bool,
    as_json: bool,
) -> bool:
    """Whether everything was saved."""
    resume = resume or bool(game) or bool(place and a_deal_awaits(place))
    context = in_its_language(context, game) if resume else context
    with closing(new_loop(context)) as loop, ExitStack() as stack:
        if resume:
            resume_evening(loop, game)
            loop.ask(ChangeEvening(EndDeal()))  # Only the desk deals on a screen.
            if players:
                take_list_again(loop, context, players)
        else:
            begin_evening(loop, context, players)
        if place:
            (take_place_again if resume else take_place)(loop, context, place)
        context = usable(context, forgives_mistakes=False)
        if not (text or audio_in):
            context = _fetching_voices_behind(context, stack)
        builder = EquipmentBuilder(context, stack, loop, audio_out, earpiece_out)
        if text:
            equipment = builder.text_only()
        elif audio_in:
            equipment = builder.recorded(audio_in)
        else:
            preparation = stack.enter_context(closing(Preparation(context.tell)))
            equipment = builder.live(preparation, downloads_unasked=True)
        if builder.is_listening and not audio_in and not GAMES.journals():
            context.tell(Notice("live.try_practice"))
        stack.enter_context(kept_awake())
        terminal = open_terminal(context, stack, loop, equipment.parser, as_json=as_json)
        goes_on = resume or loop.view.evening.unfinished
        if pages := screen or lan or bool(goes_on and left_open()):
            open_pages(context, stack, loop, terminal, lan=lan)
        if not has_keys():
            has_other_input = builder.is_listening or (pages and not text)
            read_lines(loop.post, quit_at_end=not has_other_input)
        stack.enter_context(quitting_on_interrupts(loop, asks_first=True))
        loop.ask(Equip(equipment))
        loop.run()
    if problem := loop.left_unsaved:
        context.tell(problem)
    elif loop.view.evening.moment == "in_game":
        context.tell(Notice("live.saved"))
    return loop.is_saved


def _fetching_voices_behind(context: Context, stack: ExitStack) -> Context:
    errand = VoiceErrand(
        context.tell, lambda: context.tell(Notice("voice.arrived")), asks_first=False
    )
    return replace(context, obtain_voice=stack.enter_context(closing(errand)).obtain)

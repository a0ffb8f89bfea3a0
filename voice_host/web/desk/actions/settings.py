"""The settings form."""

from voice_host.app import settings_form
from voice_host.app.context import Context
from voice_host.errors import Notice
from voice_host.web.actions import action
from voice_host.web.desk.desk import Desk


@action()
def settings(context: Context) -> object:
    return {"fields": settings_form.form(context.settings), "path": context.config_path.resolve()}


@action(changes=True)
def save_settings(desk: Desk, context: Context, typed: dict[str, str | bool]) -> dict[str, str]:
    """What is wrong, by key. Either all are saved or none."""
    if problems := settings_form.problems(context, typed):
        return {key: context.texts.explain(problem) for key, problem in problems.items()}
    desk.sound.require_may_change_to(settings_form.tried(context, typed))
    desk.go_on_with(saved := settings_form.save(context, typed))
    has_started = desk.loop.view.evening.moment != "before_game"
    if has_started and _for_a_game(saved) != _for_a_game(context):
        context.tell(Notice("desk.from_next_game"))
    return {}


@action(changes=True)
def reload_settings(desk: Desk) -> None:
    desk.reload_settings()


@action(changes=True)
def start_settings_afresh(desk: Desk, context: Context) -> None:
    if desk.config_problem:
        desk.go_on_with(settings_form.set_broken_file_aside(context))


def _for_a_game(context: Context) -> object:
    return context.settings.setup(), context.settings.club

"""The settings form."""

from voice_host.app import settings_form
from voice_host.app.context import Context
from voice_host.web.desk.calls import Actions
from voice_host.web.desk.desk import Desk

actions = Actions()


@actions.reading
def settings(desk: Desk, context: Context) -> object:
    return {"fields": settings_form.form(context.settings), "path": context.config_path.resolve()}


@actions.changing
def save_settings(desk: Desk, context: Context, typed: dict[str, str | bool]) -> dict[str, str]:
    """What is wrong, by key. Either all are saved or none."""
    if problems := settings_form.problems(context, typed):
        return {key: context.texts.explain(problem) for key, problem in problems.items()}
    desk.running.require_may_change_to(settings_form.tried(context, typed))
    desk.go_on_with(settings_form.save(context, typed))
    return {}


@actions.changing
def reload_settings(desk: Desk, context: Context) -> None:
    desk.reload_settings()


@actions.changing
def start_settings_afresh(desk: Desk, context: Context) -> None:
    if desk.config_problem:
        desk.go_on_with(settings_form.set_broken_file_aside(context))

"""Choosing a preset of rules under Settings."""

from playwright.sync_api import expect

from tests.web.desk.using import click


def test_the_form_shows_the_rules_that_the_next_game_is_played_by(page, desk):
    click(page, "Настройки")
    click(page, "Правила")
    third_foul = page.get_by_label("Третий фол лишает речи")
    removal = page.get_by_label("Удаление отменяет голосование")
    expect(third_foul).to_be_checked()
    page.get_by_label("Набор правил").select_option("classic")
    expect(third_foul).not_to_be_checked()
    removal.check()
    expect(page.get_by_text("Ваш выбор: в наборе «Классические» иначе.")).to_have_count(1)
    click(page, "Сохранить")
    expect(page.get_by_text("Сохранено.", exact=True)).to_be_visible()
    expect(third_foul).not_to_be_checked()
    expect(removal).to_be_checked()

    desk.call("switch_on")
    desk.expect(event="ready")
    desk.type("начать игру", *["дальше"] * 3, "принят 5", "голосование")
    assert desk.expect(event="left")["seat"] == 5

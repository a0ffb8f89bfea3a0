"""A season's rating, and the files that a club keeps or posts."""

from collections.abc import Sequence

from voice_host.app.context import Context
from voice_host.app.downloads import Download, Form
from voice_host.app.library import Shelved, stored_protocols, without_copies
from voice_host.app.players import under_usual_names
from voice_host.club.names import tidy
from voice_host.errors import HostError
from voice_host.paper.posts import Post, posts_text, rating_post
from voice_host.paper.protocol import Protocol
from voice_host.paper.rating import Rating, Season, rate
from voice_host.paper.results_grid import results_grid
from voice_host.paper.sheet_csv import grid_csv
from voice_host.paper.sheets import Wording


def season_rating(context: Context, season: Season, brought: Sequence[Shelved] = ()) -> Rating:
    """Over the stored games, and any that are `brought` along without being imported."""
    games = without_copies([*stored_protocols(context.tell), *brought], context.tell)
    return rating_of(context, under_usual_names(context, [g.protocol for g in games]), season)


def rating_of(context: Context, games: Sequence[Protocol], season: Season) -> Rating:
    if season.first_day and season.last_day and season.first_day > season.last_day:
        raise HostError("rating.backwards")
    club = tidy(context.settings.club.name or "")
    return rate(games, season, club, fsm_2024=context.settings.setup().scoring.fsm_2024)


def rating_file(context: Context, rating: Rating, form: Form, paper: str = "a4") -> Download:
    """The CSV has a row for each player in each game; the workbook, that and the rating."""
    if not rating.games:
        raise HostError("rating.no_games")
    wording = Wording(context.language)
    if form in ("png", "txt"):
        return Download(f"rating.{form}", posted([rating_post(rating, wording)], form))
    if form == "csv":
        return Download("results.csv", grid_csv(results_grid(rating, wording), wording))
    if form == "xlsx":
        from voice_host.paper.rating_workbook import rating_workbook

        return Download("rating.xlsx", rating_workbook(rating, wording))
    from voice_host.paper.rating_pdf import rating_pdf

    return Download("rating.pdf", rating_pdf(rating, wording, paper))


def posted(posts: Sequence[Post], form: Form) -> bytes:
    if form == "txt":
        return posts_text(posts)
    from voice_host.paper.post_picture import posts_picture

    return posts_picture(posts)

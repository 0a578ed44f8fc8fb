"""`bonkcade admin`. It works on the database, so servers can keep running."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bonkcade.core.session import RefusedError
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.scores import clean_name
from bonkcade.server.online import moderation
from bonkcade.server.online.database import Database, DatabaseError, parse_address
from bonkcade.server.options import DATABASE_HELP, DatabaseAddress, default_database

T = TypeVar("T")

PlayerId = Annotated[str, typer.Argument(help="As `scores` or `matches` prints it.")]
Weekly = Annotated[
    bool, typer.Option("--weekly", help="Of the weekly Gauntlet, and not the Daily.")
]
Db = Annotated[str | None, typer.Option(metavar="URL", show_default=False, help=DATABASE_HELP)]
Most = Annotated[int, typer.Option(min=1, max=10_000, help="How many to list.")]

admin = typer.Typer(no_args_is_help=True, help="Look after a server's scores, players and matches.")


@admin.callback()
def before_command(context: typer.Context, db: DatabaseAddress = None) -> None:
    """What is given here, or in the environment, is the default for the command's own --db."""
    context.default_map = {context.invoked_subcommand or "": {"db": db}}


@admin.command()
def counts(db: Db = None) -> None:
    """Show how many matches, seekers, scores and players there are."""
    for what, count in _transact(db, moderation.counts).items():
        typer.echo(f"{what}: {count:,}")


@admin.command()
def scores(
    name: Annotated[str, typer.Option(help="Only names that hold this.")] = "",
    weekly: Weekly = False,
    most: Most = 50,
    db: Db = None,
) -> None:
    """List the latest scores."""
    rows = _transact(db, moderation.scores, _mode(weekly), name, most)
    _print(("Id", "Date", "Score", "Player", "Name"), rows)


@admin.command()
def remove_score(
    score: Annotated[int, typer.Argument(min=0, max=2**31 - 1, help="Its id.")],
    weekly: Weekly = False,
    db: Db = None,
) -> None:
    """Take one score off the boards."""
    _transact(db, moderation.remove_score, _mode(weekly), score)
    typer.echo(f"Removed score {score}.")


@admin.command()
def rename(player: PlayerId, name: str, db: Db = None) -> None:
    """Give a player a name that they can't change."""
    _transact(db, lambda connection: moderation.rename(connection, player, clean_name(name)))
    typer.echo(f"Renamed {player}.")


@admin.command()
def ban(player: PlayerId, db: Db = None) -> None:
    """Delete a player's scores, and refuse their scores, seeks and matches from now on."""
    typer.echo(f"Banned {player}. Scores deleted: {_transact(db, moderation.ban, player)}.")


@admin.command()
def pardon(player: PlayerId, db: Db = None) -> None:
    """Lift a ban, and let the player choose a name again."""
    _transact(db, moderation.pardon, player)
    typer.echo(f"Pardoned {player}.")


@admin.command()
def matches(most: Most = 50, db: Db = None) -> None:
    """List the matches that players were last in."""
    _print(("Match", "Game", "Rules", "Players"), _transact(db, moderation.matches_of_late, most))


@admin.command()
def close_match(
    match: Annotated[str, typer.Argument(help="Its id, as in its link.")],
    db: Db = None,
) -> None:
    """Delete a match, and send its players away."""
    _transact(db, moderation.close_match, match.strip().lower())
    typer.echo(f"Closed match {match}.")


def _mode(weekly: bool) -> RunMode:
    return RunMode.GAUNTLET if weekly else RunMode.ENDLESS


def _transact(address: str | None, work: Callable[..., T], *arguments: Any) -> T:
    address = address or default_database()
    try:
        url = parse_address(address)
        if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
            raise DatabaseError(f"There is no database at {url.database}. Name it with --db.")
        with closing(Database(address)) as database:
            return asyncio.run(database.run(work, *arguments))
    except (DatabaseError, RefusedError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error


def _print(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*header, box=None)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))  # A name is never markup.
    Console(width=120).print(table)

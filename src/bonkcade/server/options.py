"""What the server's commands share."""

from typing import Annotated

import typer

from bonkcade.site.home import data_folder

DATABASE_HELP = "Where matches and scores are kept: a file, sqlite:///PATH or postgresql://…."

DatabaseAddress = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="BONKCADE_DB",
        show_default="SQLite, in your data folder",
        help=DATABASE_HELP,
    ),
]


def default_database() -> str:
    return str(data_folder() / "bonkcade.db")

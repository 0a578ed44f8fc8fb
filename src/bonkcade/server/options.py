"""What the server's commands share."""

from typing import Annotated

import typer

from bonkcade.site.home import data_folder

DatabaseAddress = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="BONKCADE_DB",
        show_default="SQLite, in your data folder",
        help="Where matches and scores are kept: a file, sqlite:///PATH or postgresql://….",
    ),
]


def default_database() -> str:
    return str(data_folder() / "bonkcade.db")

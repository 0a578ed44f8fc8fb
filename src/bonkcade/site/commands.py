"""`bonkcade export` and `bonkcade publish`."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import httpx
import typer
from rich.progress import BarColumn, DownloadColumn, Progress

from bonkcade.games import GAMES
from bonkcade.site.contents import Edition, SiteError, site_files
from bonkcade.site.export import check_zip, write_folder, write_zip
from bonkcade.site.herenow import KEY_FILE, SERVICE, HereNow, find_key
from bonkcade.site.home import data_folder
from bonkcade.site.pages import PagesMissingError
from bonkcade.site.publish import Publisher

_NO_PLAYFUN_KEY = (
    "--playfun needs --playfun-key, with your public creator ID. "
    "Without it Play.fun's SDK won't start, and the build could send no points."
)

Game = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=f"Only this game, with no links out: {', '.join(GAMES)}."),
]
PlayFun = Annotated[
    str | None, typer.Option(metavar="GAME_ID", help="With --game gym, report points to Play.fun.")
]
PlayFunKey = Annotated[
    str | None,
    typer.Option(metavar="ID", help="Your public creator ID, which --playfun needs."),
]


def export(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier export.")],
    game: Game = None,
    as_zip: Annotated[
        bool, typer.Option("--zip", help="Also pack it as FOLDER.zip, for itch.io.")
    ] = False,
    url: Annotated[
        str, typer.Option(help="Where the site will be, so that links to it show a picture.")
    ] = "",
    playfun: PlayFun = None,
    playfun_key: PlayFunKey = None,
) -> None:
    """Write a site that runs on any static host."""
    with _explaining():
        if url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
            raise SiteError(
                "--url is the site's whole address, such as https://example.com/arcade/."
            )
        files = site_files(_edition(game, playfun, playfun_key), url and url.rstrip("/") + "/")
        zip_only = folder.suffix.lower() == ".zip" and not folder.is_dir()
        archive = folder if zip_only else Path(f"{folder.resolve()}.zip") if as_zip else None
        if archive:
            check_zip(archive)
        if not zip_only:
            write_folder(files, folder)
            megabytes = sum(map(len, files.values())) / 1e6
            typer.echo(f"Wrote {len(files)} files, {megabytes:.1f} MB, to {folder}")
        if archive:
            write_zip(files, archive)
            typer.echo(f"Packed {archive}, {archive.stat().st_size / 1e6:.1f} MB")


def publish(
    game: Game = None,
    new: Annotated[
        bool, typer.Option("--new", help="Make another site, instead of updating the last.")
    ] = False,
    playfun: PlayFun = None,
    playfun_key: PlayFunKey = None,
    base_url: Annotated[
        str, typer.Option(envvar="HERENOW_BASE_URL", help="Where here.now's API is.")
    ] = SERVICE,
) -> None:
    """Put the site on here.now. Without a key it is anonymous, and lasts 24 hours.

    The key comes from HERENOW_API_KEY, or else from ~/.herenow/credentials.
    """
    with _explaining():
        edition = _edition(game, playfun, playfun_key)
    with _explaining(), httpx.Client(timeout=120) as client, _Terminal() as terminal:
        key, source = find_key(base_url)
        api = HereNow(client, base_url, key, key_source=source)
        if source == KEY_FILE:
            terminal.say(f"Using the key in {KEY_FILE}")
        site = Publisher(api, edition, data_folder() / "published.json", terminal).publish(new)
    typer.echo(f"Published at {site.url}")
    if site.claim_url:
        when = f", on {site.expires[:16].replace('T', ' at ')} UTC" if site.expires else ""
        typer.echo(f"It is anonymous, so it expires 24 hours after it was first published{when}.")
        typer.echo(f"To keep it, claim it here, and don't share this link: {site.claim_url}")


class _Terminal(Progress):
    def __init__(self) -> None:
        super().__init__("Uploading", BarColumn(), DownloadColumn())

    def say(self, text: str) -> None:
        self.console.print(text, markup=False, highlight=False, soft_wrap=True)

    def uploading(self, total_bytes: int) -> Callable[[int], None]:
        task = self.add_task("", total=total_bytes)
        return lambda size: self.advance(task, size)


def _edition(game: str | None, playfun: str | None, playfun_key: str | None) -> Edition:
    key = playfun_key and playfun_key.strip()
    edition = Edition(game and game.strip().lower(), playfun and playfun.strip(), key)
    if edition.playfun and not key:
        raise SiteError(_NO_PLAYFUN_KEY)
    return edition


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (SiteError, PagesMissingError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    except OSError as error:
        typer.echo(f"Can't write {error.filename or 'the site'}: {error.strerror}.", err=True)
        raise typer.Exit(1) from error

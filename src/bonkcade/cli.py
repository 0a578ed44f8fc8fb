"""The `bonkcade` command."""

import json
import os
import signal
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import segno
import typer
from prometheus_client import start_http_server
from rich.console import Console
from rich.progress import Progress

from bonkcade import __version__
from bonkcade.annotate import reviews
from bonkcade.core.files.spelling import printable
from bonkcade.replay import findings
from bonkcade.server import network
from bonkcade.server.admin import admin
from bonkcade.server.app import create_app
from bonkcade.server.online.backup import back_up
from bonkcade.server.online.database import Database, DatabaseError
from bonkcade.server.online.gate import Gate
from bonkcade.server.online.limits import Limits
from bonkcade.server.online.routes import Online
from bonkcade.server.options import DatabaseAddress, default_database
from bonkcade.server.serving import prepare_process, server_for
from bonkcade.site import commands
from bonkcade.site.pages import PagesMissingError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(commands.export)
app.command()(commands.publish)
app.add_typer(admin, name="admin")


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Browser games whose rules are Python. With no command, serve them and open the browser."""
    if version:
        typer.echo(f"bonkcade {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(db=os.environ.get("BONKCADE_DB"))


@app.command()
def serve(
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            show_default=f"the first free one from {network.DEFAULT_PORT}",
            help="Listen on this port, or fail if it is busy. 0 lets the system choose.",
        ),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the lobby in your browser.")] = True,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on your network in, and print a QR code.")
    ] = False,
    db: DatabaseAddress = None,
    origin: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="The address that players use, if a proxy hides it."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Change one of the server's limits.")
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(
            min=1, max=65535, help="Serve Prometheus metrics here, to this machine alone."
        ),
    ] = None,
    public_metrics: Annotated[
        bool, typer.Option("--public-metrics", help="Serve them to anyone, at /metrics.")
    ] = False,
) -> None:
    """Serve the arcade, with matches and the leaderboard, until Ctrl+C."""
    try:
        limits = Limits().changed(limit or ())
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--limit") from error
    try:
        listener = network.listen(network.EVERY_INTERFACE if lan else network.LOOPBACK, port)
        port = listener.getsockname()[1]
        lan_sites = [f"http://{host}:{port}/" for host in network.lan_addresses()] if lan else []
        database, gate = _open_database(db), Gate(origin or (), next(iter(lan_sites), None))
        online = Online(database, limits, gate, public_metrics=public_metrics) if database else None
        site = create_app(online=online)
        if online and metrics_port:
            _serve_metrics(online, metrics_port)
    except (PagesMissingError, network.ListenError, DatabaseError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error

    address = f"http://{network.LOOPBACK}:{port}/"
    typer.echo(f"Bonkcade is open at {address} (Ctrl+C closes it)")
    if database:
        typer.echo(f"Matches and scores are kept in {database.name}")
    if lan:
        _invite_phones(lan_sites)
    else:
        typer.echo("Only this machine can reach it. To let a friend in, add --lan.")
    if browser:
        # Opening can block until the browser exits. Its request waits in the listener's queue.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    prepare_process()
    with listener, suppress(KeyboardInterrupt):
        server_for(site).run(sockets=[listener])


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    db: DatabaseAddress = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy the server's SQLite database to a file. The server can keep running."""
    # Stopped by `kill` or `timeout`, it clears its unfinished copy away as it does on Ctrl+C.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        source = back_up(db or default_database(), file, replace=force)
    except DatabaseError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
    finally:
        signal.signal(signal.SIGTERM, usual)
    typer.echo(f"Backed up {source} to {file}, {file.stat().st_size / 1e6:.1f} MB")


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(help="PGN, PDN, or a game or run saved by Bonkcade.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a game.")] = False,
) -> None:
    """Play a file's games again, and print how each ends. Fails if any has an error."""
    failed = False
    for finding in findings(file):
        bad = finding.facts["error"] is not None
        _print(json.dumps(finding.facts) if as_json else finding.sentence, bad and not as_json)
        failed |= bad
    raise typer.Exit(int(failed))


@app.command()
def review(
    file: Annotated[Path, typer.Argument(help="PGN, PDN, or a checkers game saved by Bonkcade.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a game.")] = False,
) -> None:
    """Print a file's games with the coach's verdicts. Fails if any has an error."""
    failed = False
    # Rich would take over the standard output, and wrap it.
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Reading")

        def advance(game: int, percent: int) -> None:
            bar.update(task, description=f"Game {game}", completed=percent, total=100)

        for finding in reviews(file, advance):
            bar.stop()
            facts = finding.facts
            if as_json or finding.sentence:
                _print(json.dumps(facts) if as_json else finding.sentence)
            if facts["error"] is not None:
                subject = f"Game {facts['game']}" if "game" in facts else f"Can't review {file}"
                _print(f"{subject}: {facts['error']}.", err=True)
                failed = True
            elif not bar.console.is_terminal:
                typer.echo(f"Game {facts['game']} is reviewed.", err=True)
            if bar.console.is_terminal:
                bar.start()
    raise typer.Exit(int(failed))


def _print(text: str, err: bool = False) -> None:
    """For text that came from a file. It is UTF-8, as the system's code page may lack a letter."""
    typer.echo(printable(text).encode(), err=err)


def _serve_metrics(online: Online, port: int) -> None:
    try:
        start_http_server(port, network.LOOPBACK, online.metrics.registry)
    except OSError as error:
        raise network.ListenError(
            f"Can't serve metrics on port {port}: {error.strerror}."
        ) from error


def _open_database(address: str | None) -> Database | None:
    """Solo play shouldn't depend on a data folder that nobody asked for."""
    try:
        return Database(address or default_database())
    except DatabaseError as error:
        if address:
            raise
        typer.echo(f"{error} Matches and the leaderboard are off.", err=True)
        return None


def _invite_phones(addresses: list[str]) -> None:
    if not addresses:
        typer.echo("This machine isn't on a network, so phones can't reach it yet.", err=True)
        return
    typer.echo(f"On a phone on the same network, open {addresses[0]} or scan this:")
    code = segno.make(addresses[0], micro=False)
    try:
        code.terminal(compact=True)
    except UnicodeEncodeError:
        code.terminal()  # Twice as tall, but needs no block characters.
    if addresses[1:]:
        typer.echo(f"If that doesn't load, try {' or '.join(addresses[1:])}")

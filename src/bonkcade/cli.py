"""The `bonkcade` command."""

import json
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import segno
import typer
import uvicorn

from bonkcade import __version__
from bonkcade.replay import findings
from bonkcade.server import network
from bonkcade.server.app import PagesMissingError, create_app
from bonkcade.site import commands

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(commands.export)
app.command()(commands.publish)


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
        serve()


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
) -> None:
    """Serve the arcade until Ctrl+C."""
    try:
        site = create_app()
        listener = network.listen(network.EVERY_INTERFACE if lan else network.LOOPBACK, port)
    except (PagesMissingError, network.ListenError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error

    port = listener.getsockname()[1]
    address = f"http://{network.LOOPBACK}:{port}/"
    typer.echo(f"Bonkcade is open at {address} (Ctrl+C closes it)")
    if lan:
        _invite_phones([f"http://{host}:{port}/" for host in network.lan_addresses()])
    if browser:
        # Opening can block until the browser exits. Its request waits in the listener's queue.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    config = uvicorn.Config(site, log_level="warning", timeout_graceful_shutdown=2)
    with listener, suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(sockets=[listener])


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(help="PGN, PDN, or a game or run saved by Bonkcade.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a game.")] = False,
) -> None:
    """Play a file's games again, and print how each ends. Fails if any has an error."""
    failed = False
    for finding in findings(file):
        bad = finding.facts["error"] is not None
        typer.echo(
            json.dumps(finding.facts) if as_json else finding.sentence, err=bad and not as_json
        )
        failed |= bad
    raise typer.Exit(int(failed))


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

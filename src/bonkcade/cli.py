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

from bonkcade import __version__, gym
from bonkcade.core.saves import SaveError
from bonkcade.gym.rules.recording import MAX_RECORDING_LENGTH
from bonkcade.server import network
from bonkcade.server.app import PagesMissingError, create_app

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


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
    file: Annotated[Path, typer.Argument(help="A run downloaded from Gigachad Sim.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON.")] = False,
) -> None:
    """Play a recorded run again, and print its score."""
    try:
        run = gym.replay(gym.read_recording(_read_text(file)))
    except (OSError, SaveError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error)
        failure = json.dumps({"score": None, "error": cause})
        typer.echo(failure if as_json else f"Can't replay {file}: {cause}.", err=not as_json)
        raise typer.Exit(1) from error
    facts = {name: getattr(run, name) for name in ("score", "best_combo", "lives", "day", "ending")}
    summary = (
        f"Score {run.score}, best combo {run.best_combo}{'' if run.ending else ', unfinished'}."
    )
    typer.echo(json.dumps(facts | {"ticks": run.tick, "error": None}) if as_json else summary)


def _read_text(file: Path) -> str:
    """In UTF-8, 16 or 32. It reads no more than it takes to see that the file is too long."""
    with file.open("rb") as stream:
        data = stream.read(4 * (MAX_RECORDING_LENGTH + 2))
    return data.decode(json.detect_encoding(data), errors="replace")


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

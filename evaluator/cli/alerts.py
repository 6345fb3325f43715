import asyncio
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.options import Config
from evaluator.cli.times import moment, seconds_in
from evaluator.errors import PermanentError
from evaluator.settings import load_settings

app = typer.Typer(no_args_is_help=True, help="Try, list and silence alerts.")


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"


@app.command("list")
def list_alerts(config: Config = None) -> None:
    """Show the firing alerts, the baselines with their stage of learning, and the silences."""
    from evaluator.cli import alerts_manage

    asyncio.run(alerts_manage.show(load_settings(config)))


@app.command()
def test(config: Config = None) -> None:
    """Send a sample alert, and its resolution, to every channel."""
    from evaluator.cli.alerts_sample import send_sample

    asyncio.run(send_sample(load_settings(config).alerts))


@app.command()
def backtest(
    file: Annotated[
        Path | None,
        typer.Argument(help="Result lines, or - for standard input.", show_default="the stored history"),
    ] = None,
    since: Annotated[
        str | None, typer.Option(help="Of the stored history: 12h, 30d, or a date.", show_default="all")
    ] = None,
    form: Annotated[Format, typer.Option("--format", help="jsonl prints one line per event.")] = Format.table,
    config: Config = None,
) -> None:
    """Replay results through the alert rules. Nothing is sent or stored."""
    if file and since:
        raise PermanentError("--since is for the stored history. A file is replayed whole.")
    start = moment(since, time.time(), "--since") if since else 0
    from evaluator.cli.alerts_backtest import run_backtest

    asyncio.run(run_backtest(load_settings(config), file, start, as_lines=form is Format.jsonl))


@app.command()
def silence(
    alert_id: Annotated[
        str | None, typer.Argument(help="A firing alert, from `evaluator alerts list`.")
    ] = None,
    lasting: Annotated[str, typer.Option("--for", help="30m, 2h, 1d.")] = "2h",
    rule: Annotated[str | None, typer.Option(help="Every alert of this rule.")] = None,
    metric: Annotated[str | None, typer.Option(help="Every alert on this score.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every alert.")] = False,
    comment: Annotated[str, typer.Option(help="Why.")] = "",
    config: Config = None,
) -> None:
    """Hold back an alert's messages for a while."""
    if bool(alert_id or rule or metric) == everything:
        raise PermanentError("Name what to silence: an alert's id, --rule or --metric; or else --all.")
    if (seconds := seconds_in(lasting)) is None:
        raise PermanentError(f"--for {lasting!r} is no duration, such as 30m or 2h.")
    from evaluator.cli import alerts_manage

    asyncio.run(alerts_manage.silence(load_settings(config), seconds, alert_id, rule, metric, comment))


@app.command()
def unsilence(
    key: Annotated[str, typer.Argument(metavar="ID", help="A silence, or an alert.")], config: Config = None
) -> None:
    """End a silence early."""
    from evaluator.cli import alerts_manage

    asyncio.run(alerts_manage.unsilence(load_settings(config), key))


@app.command()
def accept(
    key: Annotated[str, typer.Argument(metavar="ID", help="A firing drop alert, or a baseline.")],
    config: Config = None,
) -> None:
    """Make the current level the new baseline."""
    from evaluator.cli import alerts_manage

    asyncio.run(alerts_manage.accept(load_settings(config), key))

"""`evaluator alerts` lists, tests, backtests, silences and accepts alerts and incidents."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Annotated

import typer
from pydantic_core import to_jsonable_python
from rich.table import Table

from evaluator.cli.console import err, json_line, out, say
from evaluator.cli.options import Config, ListFormat, moment, seconds_in
from evaluator.errors import PermanentError, RetryableError
from evaluator.monitoring.alerts import actions, low_scores
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import Alert, BaselineStatus
from evaluator.monitoring.alerts.backtest import Backtest, read_observations
from evaluator.monitoring.alerts.engine import Event
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.alerts.incidents.incident import Incident
from evaluator.monitoring.alerts.observation import Observation
from evaluator.monitoring.history.jobs import catch_up
from evaluator.pipeline.context import Context
from evaluator.settings import AlertSettings, Settings, load_settings
from evaluator.store import Database
from evaluator.text import one_line

app = typer.Typer(no_args_is_help=True, add_completion=False)

_TIME = "%Y-%m-%d %H:%M UTC"
_INCIDENTS, _TRACES = 50, 10


@app.command("list")
def list_alerts(config: Config = None) -> None:
    """Show the open incidents and firing alerts, the baselines with their stage of learning, and the silences."""
    asyncio.run(_list(load_settings(config)))


@app.command()
def incidents(
    incident_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="Show this one, with its worst traces.")
    ] = None,
    form: Annotated[
        ListFormat, typer.Option("--format", help="jsonl prints one line per incident.")
    ] = ListFormat.table,
    config: Config = None,
) -> None:
    """Show the latest incidents, open or resolved, or one with its traces."""
    asyncio.run(_incidents(load_settings(config), incident_id, as_lines=form is ListFormat.jsonl))


@app.command()
def test(config: Config = None) -> None:
    """Send a sample alert, and its resolution, to every channel."""
    asyncio.run(_test_channels(load_settings(config).alerts))


@app.command()
def backtest(
    file: Annotated[
        Path | None,
        typer.Argument(help="Result lines, or - for standard input.", show_default="the stored history"),
    ] = None,
    since: Annotated[
        str | None, typer.Option(help="Of the stored history: 12h, 30d, or a date.", show_default="all")
    ] = None,
    form: Annotated[
        ListFormat, typer.Option("--format", help="jsonl prints one line per event.")
    ] = ListFormat.table,
    config: Config = None,
) -> None:
    """Replay results through the alert rules. Nothing is sent or stored."""
    if file and since:
        raise PermanentError("--since is for the stored history. A file is replayed whole.")
    start = moment(since, time.time(), "--since") if since else 0

    asyncio.run(_backtest(load_settings(config), file, start, as_lines=form is ListFormat.jsonl))


@app.command()
def silence(
    alert_id: Annotated[
        str | None, typer.Argument(help="An incident or firing alert, from `evaluator alerts list`.")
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

    asyncio.run(_silence(load_settings(config), seconds, alert_id, rule, metric, comment))


@app.command()
def unsilence(
    key: Annotated[str, typer.Argument(metavar="ID", help="A silence, or an alert.")], config: Config = None
) -> None:
    """End a silence early."""
    asyncio.run(_unsilence(load_settings(config), key))


@app.command()
def accept(
    key: Annotated[str, typer.Argument(metavar="ID", help="An incident, a firing drop alert or a baseline.")],
    config: Config = None,
) -> None:
    """Make the current level the new baseline."""
    asyncio.run(_accept(load_settings(config), key))


async def _backtest(settings: Settings, file: Path | None, since: float, *, as_lines: bool) -> None:
    test = Backtest(settings.alerts)

    def replay(source: Iterable[tuple[int, Observation]]) -> None:
        for index, observation in source:
            for event in test.replay(observation):
                _print_event(index, observation, event, as_lines=as_lines)

    if file:
        replay(read_observations(file))
    else:
        with closing(Database(settings.database_url)) as db:
            await db.read(lambda tx: replay(enumerate(alert_queries.history(tx, since))))
    noun = "alert" if test.fired == 1 else "alerts"
    (err if as_lines else out).print(f"{test.fired} {noun} in {test.results:,} results.")
    for name, metrics in test.idle_rules().items():
        err.print(one_line(f"The rule {name} saw nothing: no result has {' or '.join(metrics)}."))
    if not as_lines:
        out.print()
        _print_baselines(test.baselines(), with_ids=False)


def _print_event(index: int, observation: Observation, event: Event, *, as_lines: bool) -> None:
    subject, result = event
    state = "firing" if result.firing else "resolved"
    if not as_lines:
        group = "".join(f" {label}={value}" for label, value in subject.group.items())
        out.print(one_line(f"{index}: {subject.name}{group} {state}: {result.summary}"), soft_wrap=True)
        return
    line = {
        "rule": subject.rule,
        "metric": subject.metric,
        "state": state,
        "index": index,
        "id": observation.trace_id,
        "name": subject.name,
        "group": subject.group,
        "severity": subject.severity,
        "summary": result.summary,
        "value": result.value,
        "count": result.count,
        "baseline": result.baseline,
        "diagnosis": result.diagnosis,
        "changes": result.changes,
        "worst_traces": result.worst,
    }
    print(json_line(to_jsonable_python(line), sys.stdout))


@asynccontextmanager
async def _open_context(settings: Settings) -> AsyncIterator[Context]:
    from evaluator.service import open_runtime

    async with open_runtime(settings) as runtime:
        yield runtime.context


async def _list(settings: Settings) -> None:
    async with _open_context(settings) as context:
        db = context.db
        firing, baselines = (
            await db.read(incident_queries.with_lone_alerts),
            await db.read(alert_queries.baselines),
        )
        silences = await db.read(alert_queries.active_silences, context.clock())
    for alert in firing:
        _print_alert(alert)
    if not firing:
        out.print("No alert is firing.")
    out.print()
    _print_baselines(baselines)
    for each in silences:
        covered = (
            " ".join(filter(None, [each.series and "one alert", each.rule, each.metric])) or "everything"
        )
        line = f"Silence {each.id}: {covered}, until {each.until:{_TIME}}. {each.comment}"
        out.print(one_line(line), soft_wrap=True)


async def _incidents(settings: Settings, incident_id: str | None, *, as_lines: bool) -> None:
    async with _open_context(settings) as context:
        db, traces = context.db, []
        if incident_id is None:
            found = await db.read(incident_queries.newest, None, _INCIDENTS)
        else:
            found = [await db.read(incident_queries.get, incident_id)]
            await catch_up(db)
            traces = await db.read(low_scores.traces, context, found[0], _TRACES)
    for incident in found:
        if as_lines:
            line = incident.model_dump() | ({"traces": traces} if incident_id else {})
            print(json_line(to_jsonable_python(line), sys.stdout))
        else:
            _print_alert(incident, with_examples=not traces)
    if not found:
        err.print("There has been no incident.")
    for trace in [] if as_lines else traces:
        score = trace["scores"].get(found[0].metric)
        figure = "   -" if score is None else f"{score:.2f}"
        out.print(f"  {figure} {one_line(trace['id'])} {one_line(trace['question'] or '')}", soft_wrap=True)


def _print_alert(alert: Alert, *, with_examples: bool = True) -> None:
    state = alert.severity if alert.state == "firing" else alert.state
    out.print(f"{state}: {one_line(alert.title)}", style="bold", soft_wrap=True)
    period = f"since {alert.fired_at:{_TIME}}" + (
        f" until {alert.resolved_at:{_TIME}}" if alert.resolved_at else ""
    )
    silenced = f", silenced until {alert.silenced_until:{_TIME}}" if alert.silenced_until else ""
    lines = [f"{alert.id}, {period}{silenced}", alert.summary]
    if isinstance(alert, Incident):
        lines += [f"Alert {each.id}: {each.name} {each.metric}, {each.state}" for each in alert.alerts]
    lines += [f"{each.value:.2f} {each.url or each.trace_id}" for each in alert.worst_traces if with_examples]
    for line in lines:
        out.print(f"  {one_line(line)}", soft_wrap=True)


async def _silence(
    settings: Settings,
    seconds: float,
    alert_id: str | None,
    rule: str | None,
    metric: str | None,
    comment: str,
) -> None:
    async with _open_context(settings) as context:
        new = await actions.silence(
            context, seconds, alert_id=alert_id, rule=rule, metric=metric, comment=comment
        )
    out.print(
        f"Silenced until {new.until:{_TIME}}. To end it early: evaluator alerts unsilence {new.id}",
        soft_wrap=True,
    )


async def _unsilence(settings: Settings, key: str) -> None:
    async with _open_context(settings) as context:
        await actions.unsilence(context, key)
    out.print("The silence has ended.")


async def _accept(settings: Settings, key: str) -> None:
    async with _open_context(settings) as context:
        baselines = await actions.accept(context, key)
    out.print("Accepted. The baseline starts anew:")
    _print_baselines(baselines)


async def _test_channels(settings: AlertSettings) -> None:
    failed = []
    async for destination, error in actions.send_sample(settings):
        say(f"{destination}: {error or 'sent'}")
        if error:
            failed.append(destination)
    if failed:
        raise RetryableError(f"The sample did not reach {', '.join(failed)}.")


def _print_baselines(baselines: Sequence[BaselineStatus], *, with_ids: bool = True) -> None:
    if not baselines:
        out.print("There is no baseline yet. A drop rule starts one with its first score.")
        return
    table = Table(box=None, pad_edge=False)
    if with_ids:
        table.add_column("baseline", no_wrap=True)
    for heading in ("rule and metric", "stage", "mean", "bound"):
        table.add_column(heading, overflow="fold")
    for each in baselines:
        name = " ".join(
            [each.name, each.metric, *(f"{label}={value}" for label, value in each.group.items())]
        )
        stage = each.stage if each.stage == "learned" else f"{each.stage} {each.count}/{each.needed}"
        levels = ("-" if level is None else f"{level:.2f}" for level in (each.mean, each.bound))
        ids = [each.series] if with_ids else []
        table.add_row(*ids, one_line(name), stage, *levels)
    out.print(table)

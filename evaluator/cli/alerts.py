import asyncio
import secrets
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from pydantic_core import to_jsonable_python
from rich.table import Table

from evaluator import http as outbound
from evaluator.cli.console import err, json_line, out
from evaluator.cli.options import Config, moment, seconds_in
from evaluator.errors import EvaluatorError, PermanentError, RetryableError
from evaluator.monitoring.alerts import actions
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.alerts.alert import Alert, BaselineStatus, Example, GrownDiagnosis, Level
from evaluator.monitoring.alerts.backtest import read_observations
from evaluator.monitoring.alerts.channels import channels
from evaluator.monitoring.alerts.observation import Observation
from evaluator.monitoring.alerts.watcher import Event, Watcher
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.service.runtime import open_runtime
from evaluator.settings import AlertSettings, Settings, load_settings
from evaluator.store import Database
from evaluator.text import one_line

app = typer.Typer(no_args_is_help=True, add_completion=False)

_TIME = "%Y-%m-%d %H:%M UTC"


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"


@app.command("list")
def list_alerts(config: Config = None) -> None:
    """Show the firing alerts, the baselines with their stage of learning, and the silences."""

    asyncio.run(show(load_settings(config)))


@app.command()
def test(config: Config = None) -> None:
    """Send a sample alert, and its resolution, to every channel."""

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

    asyncio.run(_silence(load_settings(config), seconds, alert_id, rule, metric, comment))


@app.command()
def unsilence(
    key: Annotated[str, typer.Argument(metavar="ID", help="A silence, or an alert.")], config: Config = None
) -> None:
    """End a silence early."""

    asyncio.run(_unsilence(load_settings(config), key))


@app.command()
def accept(
    key: Annotated[str, typer.Argument(metavar="ID", help="A firing drop alert, or a baseline.")],
    config: Config = None,
) -> None:
    """Make the current level the new baseline."""

    asyncio.run(_accept(load_settings(config), key))


async def run_backtest(settings: Settings, file: Path | None, since: float, *, as_lines: bool) -> None:
    watcher, seen = Watcher(settings.alerts, ADVICE), set[str]()

    def play(source: Iterable[tuple[int, Observation]]) -> tuple[int, int]:
        """The traces' own times are the clock."""
        count = fired = 0
        for index, observation in source:
            count += 1
            seen.update(observation.scores)
            for event in watcher.observe(observation, observation.at) + watcher.tidy(observation.at):
                fired += event.reading.firing
                _print(index, observation, event, as_lines=as_lines)
        return count, fired

    if file:
        count, fired = play(read_observations(file))
    else:
        with closing(Database(settings.database_url)) as db:
            count, fired = await db.read(lambda tx: play(enumerate(alert_queries.history(tx, since))))
    (err if as_lines else out).print(f"{fired} alert{'s' * (fired != 1)} in {count:,} results.")
    for name, rule in settings.alerts.score_rules.items():
        if count and rule.metrics and seen.isdisjoint(rule.metrics):
            err.print(one_line(f"The rule {name} saw nothing: no result has {' or '.join(rule.metrics)}."))
    if not as_lines:
        out.print()
        print_baselines(
            list(filter(None, (each.baseline_status() for each in watcher.series))), with_ids=False
        )


def _print(index: int, observation: Observation, event: Event, *, as_lines: bool) -> None:
    subject, reading = event
    state = "firing" if reading.firing else "resolved"
    if not as_lines:
        group = "".join(f" {label}={value}" for label, value in subject.group.items())
        out.print(one_line(f"{index}: {subject.name}{group} {state}: {reading.summary}"), soft_wrap=True)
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
        "summary": reading.summary,
        "value": reading.value,
        "count": reading.count,
        "baseline": reading.baseline,
        "diagnosis": reading.diagnosis,
        "changes": reading.changes,
        "worst_traces": reading.worst,
    }
    print(json_line(to_jsonable_python(line), sys.stdout))


async def show(settings: Settings) -> None:
    async with open_runtime(settings) as runtime:
        db = runtime.context.db
        firing, baselines = await db.read(alert_queries.firing), await db.read(alert_queries.baselines)
        silences = await db.read(alert_queries.active_silences, runtime.context.clock())
    for alert in firing.values():
        silenced = f", silenced until {alert.silenced_until:{_TIME}}" if alert.silenced_until else ""
        out.print(f"{alert.severity}: {one_line(alert.title)}", style="bold", soft_wrap=True)
        out.print(
            f"  {alert.id}, since {alert.fired_at:{_TIME}}{silenced}\n  {one_line(alert.summary)}",
            soft_wrap=True,
        )
    if not firing:
        out.print("No alert is firing.")
    out.print()
    print_baselines(baselines)
    for each in silences:
        covered = (
            " ".join(filter(None, [each.series and "one alert", each.rule, each.metric])) or "everything"
        )
        line = f"Silence {each.id}: {covered}, until {each.until:{_TIME}}. {each.comment}"
        out.print(one_line(line), soft_wrap=True)


async def _silence(
    settings: Settings,
    seconds: float,
    alert_id: str | None,
    rule: str | None,
    metric: str | None,
    comment: str,
) -> None:
    async with open_runtime(settings) as runtime:
        new = await actions.silence(
            runtime.context, seconds, alert_id=alert_id, rule=rule, metric=metric, comment=comment
        )
    out.print(
        f"Silenced until {new.until:{_TIME}}. To end it early: evaluator alerts unsilence {new.id}",
        soft_wrap=True,
    )


async def _unsilence(settings: Settings, key: str) -> None:
    async with open_runtime(settings) as runtime:
        await actions.unsilence(runtime.context, key)
    out.print("The silence has ended.")


async def _accept(settings: Settings, key: str) -> None:
    async with open_runtime(settings) as runtime:
        status = await actions.accept(runtime.context, key)
    out.print("Accepted. The baseline starts anew:")
    print_baselines([status])


async def send_sample(settings: AlertSettings) -> None:
    async with outbound.new_client() as http:
        if not (sinks := channels(settings, http)):
            raise PermanentError(
                "No channel is set. Set EVALUATOR_ALERTS__WEBHOOK_URL, EVALUATOR_ALERTS__SLACK_URL or "
                "EVALUATOR_ALERTS__ALERTMANAGER_URL."
            )
        failed = []
        for sink in sinks:
            try:
                for alert in _sample(ends_by_itself=sink.forgets):
                    await sink.send(sink.alert_writes(alert))
            except EvaluatorError as error:
                failed.append(sink.destination)
                out.print(f"{sink.destination}: {one_line(str(error))}", soft_wrap=True)
            else:
                out.print(f"{sink.destination}: sent")
    if failed:
        raise RetryableError(f"The sample did not reach {', '.join(failed)}.")


def _sample(*, ends_by_itself: bool) -> list[Alert]:
    now = datetime.now(UTC)
    firing = Alert(
        id=secrets.token_hex(16),
        rule="test",
        name="test",
        metric="faithfulness",
        severity="info",
        state="firing",
        summary="This is a test. A real alert gives the old and the new level, and the likely cause.",
        value=0.62,
        threshold=0.88,
        count=20,
        baseline=Level(mean=0.9, count=500),
        began_at=now - timedelta(minutes=5),
        diagnosis=GrownDiagnosis(
            label="hallucination", advice=ADVICE["hallucination"], share=0.7, share_before=0.2
        ),
        worst_traces=[Example(trace_id="0" * 32, value=0)],
        fired_at=now,
        notifications=1,
        notified_at=now,
    )
    if ends_by_itself:
        # Alertmanager waits before it notifies, and would drop an alert that resolves at once.
        return [firing.model_copy(update={"resolved_at": now + timedelta(minutes=2)})]
    return [
        firing,
        firing.model_copy(update={"state": "resolved", "resolved_at": now, "summary": "The test is over."}),
    ]


def print_baselines(baselines: Sequence[BaselineStatus], *, with_ids: bool = True) -> None:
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
        table.add_row(*[each.series] * with_ids, one_line(name), stage, *levels)
    out.print(table)

"""Lists, silences and accepts alerts, on the database that the service uses."""

from collections.abc import Sequence

from rich.table import Table

from evaluator.cli.console import one_line, out
from evaluator.model import BaselineStatus
from evaluator.pipeline.alerting import actions
from evaluator.service.runtime import open_runtime
from evaluator.settings import Settings
from evaluator.store import alerts

_TIME = "%Y-%m-%d %H:%M UTC"


async def show(settings: Settings) -> None:
    async with open_runtime(settings) as runtime:
        db = runtime.context.db
        firing, baselines = await db.read(alerts.firing), await db.read(alerts.baselines)
        silences = await db.read(alerts.active_silences, runtime.context.clock())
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


async def silence(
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


async def unsilence(settings: Settings, key: str) -> None:
    async with open_runtime(settings) as runtime:
        await actions.unsilence(runtime.context, key)
    out.print("The silence has ended.")


async def accept(settings: Settings, key: str) -> None:
    async with open_runtime(settings) as runtime:
        status = await actions.accept(runtime.context, key)
    out.print("Accepted. The baseline starts anew:")
    print_baselines([status])

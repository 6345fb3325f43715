"""Lists, silences and accepts alerts, on the database that the service uses."""

from evaluator.cli.alerts_tables import print_baselines
from evaluator.cli.console import out
from evaluator.model.text import one_line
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

"""Prints what the alert rules would have made of a file or of the stored history."""

import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from pydantic_core import to_jsonable_python

from evaluator.alerts.watcher import Event, Watcher
from evaluator.cli.alerts_tables import print_baselines
from evaluator.cli.console import err, json_line, out
from evaluator.metrics.diagnosis import ADVICE
from evaluator.model.observation import Observation
from evaluator.model.text import one_line
from evaluator.settings import Settings
from evaluator.sources.observation_files import read_observations
from evaluator.store import Database, observations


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
            count, fired = await db.read(lambda tx: play(enumerate(observations.history(tx, since))))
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

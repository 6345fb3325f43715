"""Saves the rule engine's state in the database, and keeps it in memory between runs of the job."""

import secrets
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import fmean

from pydantic import BaseModel, Field, TypeAdapter

from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.engine import RuleEngine
from evaluator.monitoring.alerts.repeat_filter import RepeatFilter
from evaluator.monitoring.alerts.request_times import RequestTimes
from evaluator.monitoring.alerts.series import RuleSeries
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.settings import AlertSettings
from evaluator.store import Transaction, checkpoints

_SERIES = TypeAdapter(RuleSeries)
_STAMP, _REPEATS = "watch.stamp", "watch.repeats"
_CLOCK_SLACK = 60


class _Stamp(BaseModel):
    """Changes with every save. A mismatch means that another process saved, or that our save was rolled back."""

    token: str = ""


class _SavedRepeats(BaseModel):
    repeats: RepeatFilter = Field(default_factory=RepeatFilter)
    times: RequestTimes = Field(default_factory=RequestTimes)


class DetectorCache:
    def __init__(self, settings: AlertSettings) -> None:
        self._settings = settings
        self._cached: tuple[_Stamp, RuleEngine] | None = None

    @contextmanager
    def engine(self, tx: Transaction, *, observing: bool = False) -> Iterator[RuleEngine]:
        """Saves the changed series when the block ends. With `observing`, it saves the repeat filter too."""
        stamp = checkpoints.load(tx, _STAMP, _Stamp) or _Stamp()
        engine = self._cached[1] if self._cached and self._cached[0] == stamp else self._load(tx)
        self._cached = None
        yield engine
        for key, series in engine.changed.items():
            if series is None:
                queries.remove_series(tx, key)
            else:
                state = _SERIES.dump_json(series, by_alias=True).decode()
                queries.save_series(tx, key, state, series.baseline_status())
        if observing:
            checkpoints.save(tx, _REPEATS, _SavedRepeats(repeats=engine.repeats, times=engine.times))
        if observing or engine.changed:
            checkpoints.save(tx, _STAMP, stamp := _Stamp(token=secrets.token_hex(8)))
        engine.changed.clear()
        self._cached = stamp, engine

    def _load(self, tx: Transaction) -> RuleEngine:
        saved = checkpoints.load(tx, _REPEATS, _SavedRepeats) or _SavedRepeats()
        series = list(map(_SERIES.validate_json, queries.series_states(tx)))
        for each in series:
            # A request cannot lie ahead, but a saved one can: our clock was set back, or its time was not checked.
            latest = each.seen_at + _CLOCK_SLACK
            points = (
                point._replace(at=each.seen_at) if point.at > latest else point for point in each.state.recent
            )
            each.state.recent = sorted(points, key=lambda point: point.at)
        return RuleEngine(self._settings, ADVICE, series, saved.repeats, saved.times)


def floor_means(tx: Transaction) -> dict[str, float]:
    """By metric, the mean over the windows of the built-in floor rule."""
    scores: dict[str, list[float]] = defaultdict(list)
    for each in map(_SERIES.validate_json, queries.floor_states(tx)):
        if each.name == "floor":
            scores[each.metric] += [point.quality for point in each.state.recent]
    return {metric: fmean(found) for metric, found in scores.items() if found}

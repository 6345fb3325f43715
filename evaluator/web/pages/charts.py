"""The geometry of charts. Both axes run from 0 to 100, and the stylesheet gives them their size."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from evaluator.monitoring.alerts.alert import Alert, BaselineStatus
from evaluator.monitoring.history.aggregates import Scope, Window
from evaluator.monitoring.history.trends import Level, Series, Trend
from evaluator.web.pages.formats import score, when

_TICKS = (
    10,
    30,
    60,
    120,
    300,
    900,
    1800,
    3600,
    7200,
    10800,
    14400,
    21600,
    43200,
    86400,
    2 * 86400,
    7 * 86400,
)
_MOST_TICKS = 5
# A line is not drawn across more steps without scores than this.
_LONGEST_GAP = 2

ON_LIVE_SCORES = ("drop", "floor", "ceiling")


class Mark(NamedTuple):
    """Something that happened: an `alert`, a `release` or a new `version`."""

    kind: str
    label: str
    since: float
    until: float | None = None


class ReferenceLine(NamedTuple):
    """A horizontal line, such as a baseline or a floor."""

    label: str
    value: float
    since: float


class ChartPoint(NamedTuple):
    left: float
    width: float
    """The width of its step."""
    x: float
    y: float
    start: int
    level: Level


@dataclass(frozen=True)
class ChartLine:
    version: str
    path: str
    band: str
    points: list[ChartPoint]


@dataclass(frozen=True)
class Chart:
    window: Window
    series: Sequence[Series]
    events: Sequence[Mark] = ()
    rules: Sequence[ReferenceLine] = ()

    def x(self, moment: float) -> float:
        share = (moment - self.window.since) / (self.window.until - self.window.since)
        return round(100 * min(max(share, 0), 1), 2)

    def y(self, value: float) -> float:
        return round(100 * (1 - value), 1)

    @cached_property
    def marks(self) -> list[Mark]:
        changes = [
            Mark("version", f"Version {series.version}", min(series.steps)) for series in self.series[1:]
        ]
        return [
            mark
            for mark in (*self.events, *changes)
            if mark.since < self.window.until and (mark.until or mark.since) >= self.window.since
        ]

    @cached_property
    def lines(self) -> list[ChartLine]:
        return [self._line(series) for series in self.series]

    @cached_property
    def ticks(self) -> list[tuple[float, str]]:
        since, until = self.window.since, self.window.until
        shortest = (until - since) / _MOST_TICKS
        gap = next((gap for gap in _TICKS if gap >= shortest), (int(shortest) // 86400 + 1) * 86400)
        pattern = (
            "%H:%M:%S" if gap < 60 else "%H:%M" if gap < 86400 else "%d %b" if gap < 90 * 86400 else "%b %Y"
        )
        moments = range(since + -since % gap, until, gap)
        labels = (
            (self.x(at), when(at, "%d %b" if gap < 86400 and at % 86400 == 0 else pattern)) for at in moments
        )
        return [(x, label) for x, label in labels if 4 < x < 95]

    def columns(self, shares: Mapping[int, float]) -> str:
        """One path with a column per step."""
        edges = ((self.x(start), self.x(start + self.window.step), share) for start, share in shares.items())
        return "".join(
            f"M{left} 100V{min(self.y(share), 96)}H{left + (right - left) * 0.8:.2f}V100Z"
            for left, right, share in edges
            if share
        )

    def _line(self, series: Series) -> ChartLine:
        points = [self._point(start, level) for start, level in series.steps.items()]
        runs = list(self._unbroken(points))
        path = "".join(_through((point.x, point.y) for point in run) for run in runs)
        return ChartLine(series.version, path, "".join(map(self._band, runs)), points)

    def _point(self, start: int, level: Level) -> ChartPoint:
        left = self.x(start)
        width = round(self.x(start + self.window.step) - left, 2)
        return ChartPoint(left, width, round(left + width / 2, 2), self.y(level.mean), start, level)

    def _band(self, run: list[ChartPoint]) -> str:
        # A lone point gets a narrow box, since a band between it and itself would not show.
        places = [(point.x, point.level) for point in run]
        if len(run) == 1:
            places = [(run[0].x + shift, run[0].level) for shift in (-0.6, 0.6)]
        upper = [(x, self.y(level.high)) for x, level in places]
        lower = [(x, self.y(level.low)) for x, level in reversed(places)]
        return _through(upper + lower) + "Z"

    def _unbroken(self, points: list[ChartPoint]) -> Iterator[list[ChartPoint]]:
        run: list[ChartPoint] = []
        for point in points:
            if run and point.start - run[-1].start > (_LONGEST_GAP + 1) * self.window.step:
                yield run
                run = []
            run.append(point)
        yield run


def _through(places: Iterable[tuple[float, float]]) -> str:
    # The last stroke has no length, and makes a lone point a dot.
    return "M" + "L".join(f"{x:.1f} {y:g}" for x, y in places) + "h0"


def episodes(alerts: Iterable[Alert], metric: str, scope: Scope, now: float) -> list[Mark]:
    return [
        Mark("alert", f"Alert: {alert.title}", *alert.period(now))
        for alert in alerts
        if alert.rule in ON_LIVE_SCORES and alert.metric == metric and is_within(alert.group, scope)
    ]


def baselines(known: Iterable[BaselineStatus], trend: Trend, scope: Scope) -> list[ReferenceLine]:
    """Each group has its own baseline. Of several, the highest and the lowest are drawn instead of an average."""
    means = sorted(
        baseline.mean
        for baseline in known
        if baseline.mean is not None
        and baseline.version == trend.series[-1].version
        and is_within(baseline.group, scope)
    )
    if not means:
        return []
    # A baseline says nothing about the scores of an earlier version.
    low, high, since = means[0], means[-1], min(trend.series[-1].steps)
    if score(low) == score(high):
        return [ReferenceLine(f"Baseline {score(low)}", low, since)]
    return [
        ReferenceLine(f"Baselines {score(low)}–{score(high)}", low, since),
        ReferenceLine("", high, since),
    ]


def is_within(group: Mapping[str, str], scope: Scope) -> bool:
    return all(value is None or group.get(name, value) == value for name, value in vars(scope).items())

"""Adds scored traces to the series of every rule, and reports when a series starts or stops firing.

The service, the backtest and the benchmark all use this engine.
"""

from collections.abc import Iterable, Iterator, Mapping, Set
from copy import deepcopy
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from evaluator.monitoring.alerts.alert import DeploymentChange, RuleResult, Subject
from evaluator.monitoring.alerts.detectors import Baseline, Drop, Floor
from evaluator.monitoring.alerts.observation import Observation, ScorePoint, Source, point_of
from evaluator.monitoring.alerts.repeat_filter import RepeatFilter
from evaluator.monitoring.alerts.request_times import RequestTimes
from evaluator.monitoring.alerts.series import RuleSeries, groups_of
from evaluator.monitoring.alerts.summaries import describe_drop, describe_floor, find_changes
from evaluator.scoring.judges.local.error_rates import least_mean_when_right
from evaluator.settings import AlertSettings, FloorSettings
from evaluator.settings.monitoring import DropSettings

# Once `max_series` is reached, all new groups share this one.
OVERFLOW = {"overflow": "true"}
_REPLACED_AFTER_SECONDS = 3600
_EXPIRED_AFTER_SECONDS = 30 * 86400
_FEW_SCORES = 10


class Event(NamedTuple):
    subject: Subject
    result: RuleResult


class RuleEngine:
    def __init__(
        self,
        settings: AlertSettings,
        advice: Mapping[str, str],
        series: Iterable[RuleSeries] = (),
        repeats: RepeatFilter | None = None,
        times: RequestTimes | None = None,
    ) -> None:
        self._settings, self._advice, self._rules = settings, advice, settings.score_rules
        self._scopes = {
            name: rule.model_dump_json(include={"filter", "group_by"}) for name, rule in self._rules.items()
        }
        self._series = {each.family(): each for each in series}
        self.repeats, self.times = repeats or RepeatFilter(), times or RequestTimes()
        self.changed: dict[str, RuleSeries | None] = {}
        """The series that must be saved, by key. None marks one that was removed."""

    @property
    def series(self) -> list[RuleSeries]:
        return list(self._series.values())

    def observe(self, observation: Observation, now: float) -> list[Event]:
        events: list[Event] = []
        if (at := self.times.of(observation)) != observation.at:
            observation = replace(observation, at=at)
        # A replacement takes the place of the trace's earlier score in every series that still holds that.
        holders = self._holding(observation.trace_id) if observation.is_replacement else {}
        was_admitted = any(isinstance(each.state, Drop) for each in holders.values())
        is_fresh = was_admitted or self.repeats.admits(observation, self._settings.repeats)
        for name, rule in self._rules.items():
            # A floor applies to all traffic, so it also counts repeats.
            if not (is_fresh or isinstance(rule, FloorSettings)):
                continue
            if metrics := [metric for metric in dict.fromkeys(rule.metrics) if metric in observation.scores]:
                groups = groups_of(observation.labels, rule)
                for metric in metrics:
                    found = [
                        series
                        for group in groups
                        for series in self._series_of(name, metric, group, observation, now, events)
                    ]
                    for series in {each.key: each for each in found}.values():
                        is_held = holders.pop(series.key, None) is series
                        if not (is_held or series.common_chance.admits(observation, now)):
                            continue
                        point = point_of(observation, metric)
                        if not series.state.firing:
                            series.source = observation.source
                        self._update(series, point, events, observation.trace_id if is_held else None)
        for series in holders.values():
            # A firing series keeps its last score, since its alert is described by it.
            if self._series.get(series.family()) is series and series.state.recent[series.state.firing :]:
                self._update(series, None, events, observation.trace_id)
                self.changed[series.key] = series
        return events

    def describe(self, series: RuleSeries) -> Event:
        state, rule = series.state, self._rules[series.name]
        if isinstance(state, Drop):
            return Event(self._subject(series), describe_drop(series, state, self._advice))
        assert isinstance(rule, FloorSettings)
        return Event(self._subject(series), describe_floor(series, state, rule, self._advice))

    def requests(self, source: Source) -> list[tuple[float, str]]:
        """The times and ids of the source's latest traces, in order. A series that mixes sources adds others' too."""
        mine = [each for each in self._series.values() if each.source == source]
        # Drop rules leave out repeats, which would distort a comparison.
        counted = [each for each in mine if isinstance(each.state, Drop)] or mine
        times: dict[str, float] = {}
        for point in sorted(
            (point for each in counted for point in each.state.recent), key=lambda each: each.at
        ):
            times.setdefault(point.trace_id, point.at)
        return [(at, trace_id) for trace_id, at in times.items()]

    def is_just_before_a_drop(self, name: str, source: Source) -> bool:
        """Whether the named rule is the default floor, and a drop rule is on its way to firing."""
        if not (isinstance(rule := self._rules.get(name), FloorSettings) and rule.needs_evidence):
            return False
        states = (each.state for each in self._series.values() if each.source == source)
        return any(isinstance(state, Drop) and 0 < state.suspicion < 1 for state in states)

    def accept(self, series: RuleSeries, now: float) -> list[Event]:
        assert isinstance(series.state, Drop)
        events = list(self._closed(series, "its new level was accepted"))
        series.state.accept(now)
        series.succeeds, self.changed[series.key] = None, series
        return events

    def forget(self, trace_ids: Set[str]) -> None:
        """Removes these traces' points. Their scores stay in the running sums, which identify no trace."""
        for series in self.series:
            state = series.state
            for points in (state.recent, *([state.baseline.waiting] if isinstance(state, Drop) else [])):
                if len(rest := [point for point in points if point.trace_id not in trace_ids]) < len(points):
                    points[:], self.changed[series.key] = rest, series

    def close_stale(self, now: float) -> list[Event]:
        """Closes the series that get no more scores, since their alerts could never resolve."""
        events: list[Event] = []
        for series in self.series:
            if not self._is_configured(series):
                events += self._remove(series, "its rule was changed or removed")
            elif series.state.firing and self._is_replaced(series, now):
                events += self._closed(series, "this release or model no longer gets traffic")
                # The baseline stays, for the next release to take over.
                state = series.state
                series.state = Drop(baseline=state.baseline) if isinstance(state, Drop) else Floor()
                self.changed[series.key] = series
            elif series.state.firing and now - series.seen_at > _EXPIRED_AFTER_SECONDS:
                events += self._remove(series, "it has had no traffic for a month")
        return events

    def _holding(self, trace_id: str) -> dict[str, RuleSeries]:
        return {
            series.key: series
            for series in self._series.values()
            if any(point.trace_id == trace_id for point in series.state.recent)
            and self._is_configured(series)
        }

    def _update(
        self, series: RuleSeries, point: ScorePoint | None, events: list[Event], instead_of: str | None
    ) -> None:
        """Adds the point, or puts it in the place of that of the trace `instead_of`."""
        state, rule = series.state, self._rules[series.name]
        was_firing = state.firing
        if isinstance(state, Drop):
            assert isinstance(rule, DropSettings)
            state.tolerance = rule.tolerances.get(series.metric, 0)
            state.highest_bound = (
                1
                if series.metric in rule.tolerances
                else least_mean_when_right(series.metric, series.version)
            )
            if instead_of:
                state.revise(instead_of, point)
            elif point:
                state.add(point)
        else:
            assert isinstance(rule, FloorSettings)
            if instead_of:
                state.revise(instead_of, point, rule)
            elif point:
                is_low = point.quality < rule.least_quality and not state.firing
                dropped = self._dropped(series) if is_low and rule.needs_evidence else None
                state.add(point, rule, has_dropped=dropped is not None)
                if dropped and state.firing:
                    series.source = dropped.source
        if state.firing == was_firing:
            return
        if state.firing:
            length = state.episode.length if isinstance(state, Drop) and state.episode else len(state.recent)
            succession = series.succeeds
            # The release counts as new only while its first score is still among the recent ones.
            is_new = succession and state.recent[0].at - succession.at.timestamp() < 1e-3
            series.changes = [
                *([succession] if succession and is_new else []),
                *find_changes(state.recent, length),
            ]
        events.append(self.describe(series))

    def _dropped(self, floor: RuleSeries) -> RuleSeries | None:
        """A firing drop on the floor's score, among the traces that the floor sees."""
        drops = (
            each for each in self._series.values() if each.metric == floor.metric and each.kind == "drop"
        )
        for drop in drops:
            if drop.state.firing and all(
                drop.group.get(key, value) == value for key, value in floor.group.items()
            ):
                return drop
        return None

    def _series_of(
        self,
        name: str,
        metric: str,
        group: dict[str, str],
        observation: Observation,
        now: float,
        events: list[Event],
    ) -> list[RuleSeries]:
        """The group's own series, and the shared one if the group has no sure place among `max_series`."""
        version = observation.versions.get(metric, "")
        series = self._series.get((name, metric, *sorted(group.items())))
        if series and not (series.version == version and self._is_configured(series)):
            cause = "its rule was changed" if series.version == version else "the judge or metric changed"
            events += self._remove(series, f"{cause}, and the rule starts anew")
            series = None
        is_crowded = (shared := self._series.get((name, metric, *OVERFLOW.items()))) is not None
        if series is None:
            state = Floor() if isinstance(self._rules[name], FloorSettings) else Drop()
            series = RuleSeries(name, metric, group, version, self._scopes[name], state)
            # Inherit first, because making room may evict the previous release's series.
            self._inherit(series, observation.at)
            if group and group != OVERFLOW and not self._make_room(series, now):
                if not self._evict_a_newcomer(series):
                    return self._series_of(name, metric, OVERFLOW, observation, now, events)
                is_crowded = True
            self._series[series.family()] = series
        series.seen_at, self.changed[series.key] = now, series
        # An alert on the shared series could not resolve without the traffic that raised it.
        is_awaited = shared and shared.state.firing and shared.source == observation.source
        if (
            group
            and group != OVERFLOW
            and (is_awaited or (is_crowded and _is_newcomer(series) and self._is_full()))
        ):
            return [series, *self._series_of(name, metric, OVERFLOW, observation, now, events)]
        return [series]

    def _inherit(self, new: RuleSeries, at: float) -> None:
        """A new release inherits the latest accepted baseline, so that it cannot learn a bad level as normal."""
        if not isinstance(new.state, Drop) or "release" not in new.group:
            return
        earlier: list[tuple[RuleSeries, Baseline]] = [
            (each, each.state.baseline)
            for each in self._series.values()
            if isinstance(each.state, Drop)
            and (each.family("release"), each.version, each.scope)
            == (new.family("release"), new.version, new.scope)
        ]
        if earlier:
            baselines = (baseline for _, baseline in earlier)
            new.state.baseline = deepcopy(
                max(baselines, key=lambda each: (each.accepted_at or 0, each.count))
            )
            before = max((each for each, _ in earlier), key=lambda each: each.seen_at).group.get("release")
            new.succeeds = DeploymentChange(
                label="release", before=before, after=new.group["release"], at=datetime.fromtimestamp(at, UTC)
            )

    def _make_room(self, new: RuleSeries, now: float) -> bool:
        if not self._is_full():
            return True
        for series in sorted(self._grouped(), key=lambda each: each.seen_at):
            if now - series.seen_at < _REPLACED_AFTER_SECONDS:
                break
            is_outlived = series.family("release") == new.family("release") or self._is_replaced(series, now)
            if not series.state.firing and (is_outlived or now - series.seen_at > _EXPIRED_AFTER_SECONDS):
                self._remove(series, "")
                return True
        return False

    def _evict_a_newcomer(self, new: RuleSeries) -> bool:
        """Groups with hardly any traffic must not keep a real service out."""
        newcomers = [each for each in self._grouped() if _is_newcomer(each) and each.group != new.group]
        if newcomers:
            self._remove(
                min(newcomers, key=lambda each: (len(each.state.recent) >= _FEW_SCORES, each.seen_at)), ""
            )
        return bool(newcomers)

    def _grouped(self) -> list[RuleSeries]:
        return [each for each in self._series.values() if each.group and each.group != OVERFLOW]

    def _is_full(self) -> bool:
        return len(self._grouped()) >= self._settings.max_series

    def _is_replaced(self, series: RuleSeries, now: float) -> bool:
        """Whether traffic has gone on for a while under another release or model."""
        if not {"release", "model"} & set(series.group) or now - series.seen_at < _REPLACED_AFTER_SECONDS:
            return False
        family = series.family("release", "model")
        return any(
            each.seen_at >= series.seen_at + _REPLACED_AFTER_SECONDS
            and each.family("release", "model") == family
            for each in self._series.values()
        )

    def _is_configured(self, series: RuleSeries) -> bool:
        rule = self._rules.get(series.name)
        return (
            rule is not None
            and series.metric in rule.metrics
            and series.scope == self._scopes[series.name]
            and isinstance(rule, FloorSettings) == isinstance(series.state, Floor)
        )

    def _remove(self, series: RuleSeries, cause: str) -> list[Event]:
        del self._series[series.family()]
        self.changed[series.key] = None
        return list(self._closed(series, cause))

    def _closed(self, series: RuleSeries, cause: str) -> Iterator[Event]:
        if series.state.firing:
            yield Event(
                self._subject(series), RuleResult(False, f"The {series.metric} alert is closed: {cause}.", 0)
            )

    def _subject(self, series: RuleSeries) -> Subject:
        rule = self._rules.get(series.name)
        severity, source = rule.severity if rule else "warning", series.source and series.source.group
        return Subject(series.kind, series.metric, severity, series.name, series.group, source or None)


def _is_newcomer(series: RuleSeries) -> bool:
    """Whether it has learned too little to fire, so that little is lost with it."""
    state = series.state
    if isinstance(state, Drop):
        return state.baseline.bound is None and state.baseline.accepted_at is None
    return not state.firing and len(state.recent) < _FEW_SCORES

import json

import numpy as np
import pytest
from pydantic import TypeAdapter

from benchmarks.simulated_scores import binary, graded, repeated
from evaluator.model import Labels
from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.cache import DetectorCache
from evaluator.monitoring.alerts.detectors import EDetector
from evaluator.monitoring.alerts.engine import OVERFLOW, RuleEngine
from evaluator.monitoring.alerts.observation import Observation
from evaluator.monitoring.alerts.series import RuleSeries
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.settings import AlertSettings
from tests.support.stored import in_database

START = 1_800_000_000


class Traffic:
    """One trace a second, each with a new question unless it is given."""

    def __init__(self, seed=0, **settings):
        self.settings = AlertSettings.model_validate({"floor": {"metrics": []}} | settings)
        self.engine, self.now = RuleEngine(self.settings, ADVICE), START
        self.random = np.random.default_rng(seed)

    def send(self, scores, questions=None, metric="faithfulness", version="1", diagnosis=(), **labels):
        events = []
        for index, score in enumerate(scores):
            self.now += 1
            question = f"question {self.now if questions is None else questions[index]}"
            observation = Observation(
                str(self.now),
                self.now,
                {metric: float(score)},
                {metric: version},
                diagnosis,
                Labels(**labels),
                question,
            )
            events += self.engine.observe(observation, self.now)
        return events

    def at(self, mean, count, **options):
        return self.send(graded(self.random, mean, count), **options)

    @property
    def baseline(self):
        [series] = self.engine.series
        return series.baseline_status()


def states(events):
    return ["firing" if event.result.firing else "resolved" for event in events]


@pytest.mark.parametrize(
    ("judge", "settings", "expected"),
    [
        ("local/5", {}, []),
        ("llm/3", {}, ["firing"]),
        ("local/5", {"tolerances": {"faithfulness": 0}}, ["firing"]),
    ],
)
def test_the_local_judges_own_errors_are_no_drop(judge, settings, expected):
    traffic, version = Traffic(drop=settings), f"faithfulness/2 {judge}"
    traffic.at(1, 500, version=version)
    assert states(traffic.at(0.93, 2000, version=version)) == expected
    assert expected or states(traffic.at(0.6, 25, version=version)) == ["firing"]


def test_the_e_detector_follows_its_formula():
    detector = EDetector()
    for score in (0.5, 1):
        detector.add(score, 0.8)
    stakes = np.array([0.05, 0.1, 0.2, 0.4, 0.7])
    assert detector.evidence == pytest.approx(np.mean((1 + stakes * 1.5 + 1) * (1 - stakes)))


def test_the_stages_of_learning_and_the_bound():
    traffic, scores = Traffic(), [1, 1, 1, 1, 0.5] * 100
    seen = []
    for part in (scores[:49], scores[49:50], scores[50:499], scores[499:], scores):
        assert traffic.send(part) == []
        seen.append((traffic.baseline.stage, traffic.baseline.count, traffic.baseline.needed))
    assert seen == [
        ("collecting", 49, 50),
        ("learning", 50, 500),
        ("learning", 499, 500),
        *[("learned", 500, 500)] * 2,
    ]
    padded = np.array([*scores, 0, 0, 1, 1])
    assert traffic.baseline.mean == pytest.approx(0.9)
    assert traffic.baseline.bound == pytest.approx(padded.mean() - 2 * padded.std() / 504**0.5)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("learned", "level"), [(50, 0.6), (500, 0.6), (500, 0.8)])
def test_a_drop_fires_once_and_resolves_once(seed, learned, level):
    traffic = Traffic(seed)
    assert traffic.at(0.9, learned) == []
    assert states(traffic.at(level, 1500)) == ["firing"]
    assert traffic.baseline.mean > level + 0.05
    assert states(traffic.at(0.9, 1000)) == ["resolved"]


def test_a_partial_recovery_keeps_firing():
    traffic = Traffic()
    traffic.at(0.9, 500)
    assert states(traffic.send([0] * 20) + traffic.send([1, 0.5] * 200)) == ["firing"]


@pytest.mark.parametrize("healthy", [0, 500])
def test_a_slow_decline_never_lowers_the_bound(healthy):
    traffic, events, bounds = Traffic(), [], []
    traffic.at(0.9, healthy)
    for mean in np.linspace(0.9, 0.65, 40):
        events += traffic.at(mean, 25)
        bounds.append(traffic.baseline.bound or 0)
    assert states(events) == ["firing"]
    assert bounds == sorted(bounds)


def test_a_rise_in_refusals_fires_and_a_fall_does_not():
    traffic = Traffic()
    assert traffic.send([*binary(traffic.random, 0.1, 500), *[0] * 300], metric="refusal") == []
    [(subject, result)] = traffic.send([1] * 30, metric="refusal")
    assert (subject.metric, result.value, result.worst[0].value) == ("refusal", 1, 1)
    assert result.summary.startswith("refusal rose from 0.") and result.baseline.mean < result.threshold < 0.2


def test_the_reading_says_when_why_and_after_which_change():
    traffic = Traffic()
    traffic.send([1] * 450, diagnosis=["healthy"], release="1", model="a")
    traffic.send([1] * 45, diagnosis=["retrieval_miss"], release="1", model="a")
    traffic.send([1] * 5, diagnosis=["healthy"], release="2", model="a")
    scores = [0.2, 0.1, 0.3, 0.2, 0.2, 0.2]
    [(subject, result)] = traffic.send(
        scores, diagnosis=["retrieval_miss", "hallucination"], release="2", model="a"
    )
    assert (subject.rule, subject.severity, subject.group) == ("drop", "critical", {"environment": "default"})
    assert (result.baseline.mean, result.baseline.count, result.began_at) == (1, 500, START + 501)
    assert result.value == pytest.approx(np.mean(scores[: result.count]))
    assert [example.value for example in result.worst] == sorted(scores[: result.count])[:3]
    grown = result.diagnosis
    assert (grown.label, grown.share_before, grown.share) == ("retrieval_miss", 0.09, 1)
    [change] = result.changes
    assert (change.label, change.before, change.after, change.at.timestamp()) == (
        "release",
        "1",
        "2",
        START + 496,
    )
    assert "release changed from 1 to 2" in result.summary and "top-k" in result.summary


def test_an_old_change_or_two_models_side_by_side_are_not_blamed():
    traffic = Traffic()
    for release, score in [("1", 1)] * 100 + [("2", 1)] * 100 + [("2", 0)] * 5:
        for model in "ab":
            for event in traffic.send([score], release=release, model=model):
                assert event.result.changes == []
    assert traffic.baseline.firing


def test_a_rollback_counts_as_a_change():
    traffic = Traffic()
    traffic.send([1] * 100, release="1")
    traffic.send([1] * 200, release="2")
    [event] = traffic.send([0] * 10, release="1")
    assert [(change.before, change.after) for change in event.result.changes] == [("2", "1")]


@pytest.mark.parametrize(("limit", "is_quiet"), [(1, True), (0, False)])
def test_questions_that_come_five_times_raise_no_false_alarm(limit, is_quiet):
    traffic = Traffic(repeats={"per_question": limit})
    scores = repeated(traffic.random, graded(traffic.random, 0.9, 1500))
    assert (traffic.send(scores, np.arange(len(scores)) // 5) == []) == is_quiet


@pytest.mark.parametrize(
    "flood",
    [{"questions": ["Broken?", "broken", " BROKEN!! "] * 100}, {"user_id": "tester"}, {"session_id": "one"}],
    ids=["question", "user", "conversation"],
)
def test_one_source_cannot_fire_an_alert_until_the_window_has_passed(flood):
    traffic = Traffic()
    traffic.at(0.9, 500)
    assert traffic.send([0] * 300, **flood) == []
    events = []
    for _ in range(12):
        traffic.now += 3600
        events += traffic.send([0] * 3, **flood)
    assert states(events) == ["firing"]


@pytest.mark.parametrize("order", ["random", "cycle", "bursts"])
def test_40_questions_are_enough_to_learn_and_to_alert(order):
    traffic = Traffic()
    asked = {
        "random": traffic.random.integers(40, size=3400),
        "cycle": np.arange(3400) % 40,
        "bursts": np.arange(3400) // 4 % 40,
    }[order]
    assert traffic.send(graded(traffic.random, 0.9, 40)[asked[:3000]], asked) == []
    assert traffic.baseline.stage == "learned"
    assert states(traffic.at(0.6, 400, questions=asked[3000:])) == ["firing"]


def test_an_id_that_everyone_shares_limits_nothing():
    traffic = Traffic()
    for score in graded(traffic.random, 0.9, 600):
        for service in "ab":
            traffic.send([score], service=service, user_id="anonymous", session_id="0")
    assert [series.baseline_status().stage for series in traffic.engine.series] == ["learned"] * 2


def test_a_shared_id_that_comes_later_is_recognised():
    traffic = Traffic()
    traffic.at(0.9, 1000)
    assert states(traffic.at(0.6, 600, user_id="gateway")) == ["firing"]


def test_a_series_that_was_always_zero_has_nothing_to_drop_from():
    assert Traffic().send([0] * 31_000) == []


def test_accepting_an_improvement_holds_the_next_release_to_it():
    traffic = Traffic(drop={"group_by": ["release"]})
    traffic.at(0.65, 500, release="1")
    traffic.at(0.95, 100, release="2")
    traffic.engine.accept(traffic.engine.series[-1], traffic.now)
    assert states(traffic.at(0.65, 200, release="3")) == ["firing"]


def test_a_floor_sees_repeats():
    traffic = Traffic(floor={})
    assert [event.subject.rule for event in traffic.send([0] * 30, ["same"] * 30)] == ["floor"]


def test_a_new_version_closes_the_alert_and_learns_anew():
    traffic = Traffic()
    traffic.at(0.9, 500)
    traffic.at(0.6, 100)
    [event] = traffic.at(0.6, 600, version="2")
    assert not event.result.firing and "judge or metric changed" in event.result.summary
    assert traffic.baseline.mean == pytest.approx(0.6, abs=0.03)


def test_an_accepted_level_is_the_baseline_at_once():
    traffic = Traffic()
    traffic.at(0.9, 500)
    traffic.at(0.6, 100)
    assert states(traffic.engine.accept(traffic.engine.series[0], traffic.now)) == ["resolved"]
    assert (traffic.baseline.stage, traffic.baseline.mean) == ("learning", pytest.approx(0.6, abs=0.06))
    assert traffic.at(0.6, 1000) == []
    assert states(traffic.send([0] * 30)) == ["firing"]


def test_a_release_is_held_to_the_last_accepted_baseline():
    traffic = Traffic(drop={"group_by": ["release"]})
    traffic.at(0.9, 500, release="1")
    [event] = traffic.at(0.6, 100, release="2")
    assert (event.subject.group, event.result.baseline.count) == ({"release": "2"}, 500)
    assert [(change.before, change.after) for change in event.result.changes] == [("1", "2")]
    assert states(traffic.at(0.6, 100, release="3")) == ["firing"]
    traffic.engine.accept(traffic.engine.series[-1], traffic.now)
    assert traffic.at(0.6, 300, release="4") == []
    assert traffic.engine.close_stale(traffic.now) == []
    traffic.now += 3600
    traffic.send([1], release="4")
    [closed] = traffic.engine.close_stale(traffic.now)
    assert (closed.subject.group, closed.result.firing) == ({"release": "2"}, False)


def test_a_quiet_night_does_not_close_an_alert():
    traffic = Traffic(drop={"group_by": ["release"]})
    traffic.at(0.9, 100, release="1")
    traffic.send([0] * 30, release="2")
    traffic.send([1], release="1")
    assert traffic.engine.close_stale(traffic.now + 86400) == []


def test_groups_and_filters_keep_traffic_apart():
    rule = {
        "kind": "floor",
        "metrics": ["faithfulness"],
        "window": 2,
        "severity": "info",
        "group_by": ["tag"],
    }
    traffic = Traffic(rules={"teams": rule | {"filter": {"environments": ["prod*"]}}})
    assert traffic.send([0, 0], environment="staging", tags=["a"]) == []
    traffic.send([1], environment="production", tags=["a"])
    events = traffic.send([0.4, 0.4], environment="production", tags=["b", "c"])
    assert [(each.subject.name, each.subject.severity, each.subject.group) for each in events] == [
        ("teams", "info", {"tag": "b"}),
        ("teams", "info", {"tag": "c"}),
    ]


def test_groups_beyond_the_cap_share_a_series_that_still_alerts():
    traffic = Traffic(drop={"group_by": ["tag"]}, max_series=2)
    for index in range(102):
        traffic.send([1], tags=[f"a{index}", f"b{index}"])
    assert [series.group for series in traffic.engine.series] == [OVERFLOW, {"tag": "a101"}, {"tag": "b101"}]
    assert traffic.engine.series[0].baseline_status().count == 101
    assert [event.subject.group for event in traffic.send([0] * 20, tags=["z"])] == [OVERFLOW]


def test_old_releases_make_room_for_new_ones():
    traffic = Traffic(drop={"group_by": ["release"]}, max_series=1)
    for release in "1234":
        traffic.now += 3600
        traffic.send([1] * 20, release=release)
    assert (traffic.baseline.group, traffic.baseline.count) == ({"release": "4"}, 80)


@pytest.mark.parametrize(
    "change", [{"metrics": ["refusal"]}, {"group_by": ["model"]}, {"filter": {"tags": ["a"]}}]
)
def test_the_alert_of_a_changed_rule_is_closed(change):
    traffic = Traffic()
    traffic.send([1] * 50 + [0] * 20)
    engine = RuleEngine(AlertSettings(drop=change), ADVICE, traffic.engine.series)
    assert (states(engine.close_stale(traffic.now)), engine.series) == (["resolved"], [])


def test_saving_and_loading_at_any_point_changes_nothing():
    scores = [*graded(np.random.default_rng(1), 0.9, 120), *[0] * 25, *[1] * 80]
    steady, restarted, adapter = Traffic(floor={}), Traffic(floor={}), TypeAdapter(list[RuleSeries])
    events = []
    for score in scores:
        events += restarted.send([score])
        series = adapter.validate_json(adapter.dump_json(restarted.engine.series, by_alias=True))
        restarted.engine = RuleEngine(restarted.settings, ADVICE, series, restarted.engine.repeats)
    assert events == steady.send(scores)
    assert sorted(states(events)) == ["firing", "firing", "resolved", "resolved"]


def test_a_series_is_saved_and_loaded_under_the_released_keys(any_database):
    settings = AlertSettings.model_validate({"floor": {"metrics": []}})

    def save(tx):
        with DetectorCache(settings).engine(tx) as engine:
            for number in range(60):
                engine.observe(Observation(str(number), START + number, {"faithfulness": 1}), START)
        return engine.series, queries.series_states(tx)

    def load(tx):
        with DetectorCache(settings).engine(tx) as engine:
            return engine.series

    [series], [saved] = in_database(save)
    state = json.loads(saved)["state"]
    assert (
        state["bets"] == {"fortunes": series.state.detector.e_values} and series.state.detector.evidence > 0
    )
    assert state["baseline"]["tally"]["count"] == 50
    assert in_database(load) == [series]


def test_suspicion_grows_before_a_service_fires(any_database):
    def send(tx, service, scores):
        with DetectorCache(AlertSettings()).engine(tx) as engine:
            for score in scores:
                at = next(times)
                labels = Labels(service=service)
                engine.observe(Observation(str(at), at, {"faithfulness": score}, labels=labels), at)
        return queries.suspicion(tx)

    times = iter(range(START, START + 1000))
    in_database(send, "calm", [1] * 60)
    levels = [in_database(send, "shop", scores) for scores in ([1] * 60, [0] * 4, [0] * 4)]
    assert [each["calm", "default"] for each in levels] == [0, 0, 0]
    assert (
        0 == levels[0]["shop", "default"] < levels[1]["shop", "default"] < levels[2]["shop", "default"] == 1
    )

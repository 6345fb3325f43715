import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from benchmarks.calibration import DROPS, ppi_figures, simulate, simulate_drop
from evaluator.monitoring.calibration.agreement import agreement, bias, leniency
from evaluator.monitoring.calibration.ppi import Population, bounded_mean, powered_mean


def test_the_estimate_is_that_of_the_authors_package():
    index = np.arange(2000)
    labels = (index * 7 % 10 < 8) * 1.0
    scores = 0.3 * labels + (index * 13 % 17) / 23
    found = powered_mean(labels[:97], scores[:97], Population.of(scores))
    assert 0 < found.judge_weight < 1
    # From ppi_mean_pointestimate and ppi_mean_ci of ppi-python 0.2.3.
    assert found.ppi.value == pytest.approx(0.80417215, abs=1e-5)
    assert 2 * 1.96 * found.standard_error == pytest.approx(0.87431273 - 0.73403158, rel=1e-3)


def test_with_many_labels_the_interval_is_the_normal_one():
    random = np.random.default_rng(0)
    labels = (random.random(200_000) < 0.8) * 1.0
    scores = 0.5 * labels + 0.5 * random.random(len(labels))
    found = powered_mean(labels[:20_000], scores[:20_000], Population.of(scores))
    assert found.ppi.high - found.ppi.low == pytest.approx(2 * 1.96 * found.standard_error, rel=0.02)


def test_a_lenient_judge_and_100_labels_cover_the_truth_with_a_narrower_interval():
    figures = ppi_figures()
    assert figures["raw_mean_error"] > 0.05
    assert 0.93 <= figures["ppi_coverage"] <= 0.99
    assert figures["ppi_width"] < 0.9 * figures["labels_only_width"]


@pytest.mark.parametrize("judge", ["lenient", "useless", "nearly perfect"])
@pytest.mark.parametrize("mean", [0.9, 0.97])
def test_coverage_holds_with_30_labels_and_rare_failures(judge, mean):
    outcome = simulate(judge, mean, 30, trials=300)
    assert outcome.coverage >= 0.93 > outcome.normal_coverage


@pytest.mark.slow
@pytest.mark.parametrize("case", DROPS)
def test_coverage_holds_around_a_drop(case):
    outcome = simulate_drop("lenient", case, trials=300)
    assert outcome.coverage >= 0.93 and outcome.estimated == 1


@pytest.mark.parametrize("count", [10, 30, 100])
def test_yes_or_no_labels_cover_every_true_mean(count):
    intervals = [bounded_mean([1] * yes + [0] * (count - yes)) for yes in range(count + 1)]
    for mean in np.linspace(0.001, 0.999, 200):
        covering = [yes for yes, each in enumerate(intervals) if each.low <= mean <= each.high]
        assert stats.binom.pmf(covering, count, mean).sum() >= 0.93, mean


@pytest.mark.parametrize(
    ("labels", "scores", "population"),
    [
        ([1] * 10, [1] * 10, Population(1000, 1, 0)),
        ([0] * 10, [1] * 10, Population(1000, 0.5, 0.25)),
        ([1] * 9 + [0], [0.5] * 9 + [0], Population(1000, 0.99, 0.01)),
        ([1, 0] * 5, [1, 0] * 5, Population(10, 0.5, 0.25)),
        ([1, 0] * 5, [1, 0] * 5, Population(3, 0.5, 0.25)),
    ],
    ids=["no variance", "no success", "a correction beyond 1", "all labelled", "a stale count"],
)
def test_intervals_have_a_width_and_stay_within_0_and_1(labels, scores, population):
    found = powered_mean(labels, scores, population)
    for interval in (found.ppi, found.labels_only):
        assert 0 <= interval.low <= interval.value <= interval.high <= 1
        assert interval.high - interval.low > 0.2


def judged_at_random(random, count):
    verdicts = random.random(count) < 0.8
    return verdicts, np.round(np.clip(0.4 + 0.3 * verdicts + random.normal(0, 0.25, count), 0, 1), 1)


def test_agreement_is_that_of_scikit_learn():
    verdicts, scores = judged_at_random(np.random.default_rng(0), 200)
    found, says_yes = agreement(verdicts, scores, 0.6), scores >= 0.6
    assert found.accuracy.value == pytest.approx(metrics.accuracy_score(verdicts, says_yes))
    assert found.balanced_accuracy.value == pytest.approx(metrics.balanced_accuracy_score(verdicts, says_yes))
    assert found.kappa.value == pytest.approx(metrics.cohen_kappa_score(verdicts, says_yes))
    assert found.auroc.value == pytest.approx(metrics.roc_auc_score(verdicts, scores))
    assert found.confusion.only_judge_yes == np.sum(says_yes & ~verdicts)


def test_the_intervals_of_agreement_cover_the_truth():
    random = np.random.default_rng(0)
    truth = agreement(*judged_at_random(random, 200_000), 0.6)
    trials = [agreement(*judged_at_random(random, 60), 0.6) for _ in range(300)]
    for name in ("balanced_accuracy", "kappa", "auroc"):
        intervals = [getattr(trial, name) for trial in trials]
        assert 0.91 < np.mean([each.low <= getattr(truth, name).value <= each.high for each in intervals]) < 1


def test_a_flawless_small_sample_is_not_certain():
    found = agreement([True] * 8 + [False] * 2, [1] * 8 + [0] * 2, 0.5)
    for interval in (found.balanced_accuracy, found.kappa, found.auroc):
        assert interval.low < 0.8 < interval.value == interval.high == 1


def test_a_kind_judge_is_lenient_whichever_way_the_score_points():
    assert leniency([(0.9, 0.7)] * 10, lower_is_better=False).value == pytest.approx(0.2)
    assert leniency([(0.1, 0.3)] * 10, lower_is_better=True).value == pytest.approx(0.2)


def test_only_a_real_difference_between_groups_is_significant():
    fair, kind = [(1, 1), (0, 0)] * 10, [(1, 1), (1, 0)] * 10
    assert bias({"short": fair, "long": kind}, False).p_value < 0.01
    assert bias({"short": kind, "long": kind}, False).p_value == 1
    assert bias({"short": fair, "long": []}, False) is None

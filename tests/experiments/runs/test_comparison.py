import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from markdown_it import MarkdownIt
from scipy import stats

from benchmarks.gate import failures
from evaluator.experiments.runs import paired
from tests.support.target import evaluator_here, write_lines

VARIED = [0.3 + 0.02 * index for index in range(30)]


def results(values=VARIED, metric="overall", **fields):
    return [{"id": f"q{n}", "scores": {metric: value}, **fields} for n, value in enumerate(values)]


def shifted(by):
    return [value + by + 0.01 * (-1) ** index for index, value in enumerate(VARIED)]


def compared(base, candidate, *options):
    return evaluator_here(
        "compare", write_lines("a.jsonl", base), write_lines("b.jsonl", candidate), *options
    )


def verdict(base, candidate, *options):
    done = compared(base, candidate, "--format", "json", *options)
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["passed"] else 1)
    return report


def failed(*arguments):
    return [check["name"] for check in verdict(*arguments)["checks"] if not check["passed"]]


def test_the_interval_and_a_single_p_value_are_scipys():
    differences = np.random.default_rng(3).normal(0.05, 0.1, 11)
    assert paired.interval(differences, 0.9) == pytest.approx(
        tuple(stats.ttest_1samp(differences, 0).confidence_interval(0.9))
    )
    exact = stats.permutation_test((differences,), np.mean, permutation_type="samples", alternative="greater")
    assert paired.gain_p_values(differences[:, None]) == pytest.approx([exact.pvalue])


def test_more_metrics_cost_power_only_if_they_are_independent():
    random = np.random.default_rng(4)
    gain = random.normal(0.3, 1, (60, 1))
    [alone] = paired.gain_p_values(gain)
    assert paired.gain_p_values(np.tile(gain, 8)) == [alone] * 8
    assert paired.gain_p_values(np.hstack([gain, random.normal(0, 1, (60, 7))]))[0] > 4 * alone


@pytest.mark.slow
def test_equal_pipelines_fail_at_most_one_time_in_twenty():
    assert failures(400, items=30, shared=0) <= 0.05 * 400
    assert failures(20, items=100, shared=0.7, drop=0.4) == 20


def test_pairing_by_id_finds_a_drop_far_smaller_than_the_spread():
    report = verdict(results(), results(shifted(-0.02))[::-1])
    [change] = report["metrics"]
    assert (report["passed"], change["verdict"], change["pairs"]) == (False, "worse", 30)
    assert change["interval"][0] < change["difference"] == pytest.approx(-0.02) and change["interval"][1] < 0
    assert verdict(results(), results(shifted(-0.02)), "--tolerance", "0.03")["passed"]
    assert not Path("evaluator.db").exists()


def test_one_bad_item_is_shown_but_is_no_regression():
    report = verdict(results(), results([*VARIED[:-1], 0]))
    assert (report["passed"], [mover["id"] for mover in report["metrics"][0]["worsened"]]) == (True, ["q29"])


@pytest.mark.parametrize(("by", "passes"), [(0.1, False), (-0.1, True)])
def test_lower_is_better_for_hallucination(by, passes):
    assert verdict(results(metric="hallucination"), results(shifted(by), "hallucination"))["passed"] is passes


@pytest.mark.parametrize("mark", [{"should_refuse": True}, {"unscored": {"context_recall": "should_refuse"}}])
def test_refusing_where_that_is_right_is_no_regression(mark):
    def run(refusal):
        return [line | {"scores": {"refusal": refusal, "overall": refusal}} for line in results(**mark)]

    assert failed(run(0), run(1), "--require-improvement") == []


def test_limits_and_required_improvement():
    assert failed(results(), results(), "--min", "overall=0.59") == []
    assert failed(results(), results(), "--min", "overall=0.6") == ["overall at least 0.6"]
    assert failed(results(), results(), "--min", "faithfulness=0.1") == ["faithfulness at least 0.1"]
    assert failed(results(), results(shifted(0.001)), "--require-improvement") == [
        "overall is clearly better"
    ]
    assert failed(results(), results(shifted(0.05)), "--require-improvement") == []
    without = results(metric="mrr"), results(shifted(0.05), "mrr")
    assert failed(*without, "--require-improvement") == ["overall is clearly better"]


@pytest.mark.parametrize(
    "gap",
    [
        None,
        {"scores": {}},
        {"scores": {"overall": None}},
        {"scores": {}, "error": "Timed out."},
        {"scores": {}, "unscored": {"overall": "invalid_reply"}},
        {"scores": {}, "unscored": {"overall": "no_claims"}},
    ],
)
def test_losing_the_hard_items_does_not_pass(gap):
    def without(count):
        return [line | gap for line in results()[:count] if gap] + results()[count:]

    assert failed(results(), without(3)) == []
    assert failed(results(), without(12)) == ["enough items are scored"]
    assert failed(results(), without(12), "--max-missing", "0.5") == []


def test_runs_with_nothing_in_common_fail():
    others = [line | {"id": f"other-{line['id']}"} for line in results()]
    assert failed(results(), others, "--max-missing", "1") == ["enough items are scored"]
    assert failed(results(), results(metric="mrr")) == ["enough items are scored"]
    asked = results(user_input="Why?"), results(user_input="Where?")
    assert "was changed" in verdict(*asked)["unpaired"]["q0"]


@pytest.mark.parametrize(
    ("candidate", "options", "cause"),
    [
        (results(versions={"judge": "llm/2"}), [], "different judge versions"),
        (results(versions={"judge": "local/1", "metrics": {"overall": "2"}}), [], "versions of overall"),
        (results() * 2, [], "line 31: the id 'q0' comes twice"),
        (results([1.5]), [], "line 1: scores.overall is wrong"),
        (results(["0.5"]), [], "line 1: scores.overall is wrong"),
        ([{"scores": {}}], [], "line 1: id is missing"),
        ([], [], "no results"),
        (results(), ["--min", "overal=0.5"], "'overal' is not among the scores"),
        (results(), ["--min", "overall"], "as in faithfulness=0.85"),
        (results(), ["--min", "overall=85"], "from 0 to 1"),
        (results(), ["--min", "hallucination=0.2"], "--max"),
        (results(), ["--tolerance", "nan"], "--tolerance"),
        (results(), ["-o", "report.pdf"], "must end in"),
    ],
)
def test_what_cannot_be_compared_exits_2(candidate, options, cause):
    done = compared(results(versions={"judge": "local/1", "metrics": {"overall": "1"}}), candidate, *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_an_unknown_run_exits_2():
    done = evaluator_here("compare", "main", "branch")
    assert (done.returncode, "main is neither a file nor a run" in done.stderr) == (2, True)


def test_users_text_stays_text_in_every_report():
    text = "<b>x</b> | `` [a](http://example.com) \\| @team \x1b[31m\x00 ]]> *é*\n# no"
    base, candidate = (
        results(values, text, user_input=text, category=text) for values in (VARIED, shifted(-0.1))
    )
    done = compared(base, candidate[1:], "-o", "r.md", "-o", "r.xml", "-o", "r.json")
    assert done.returncode == 1 and "\x1b" not in done.stdout

    page = ElementTree.fromstring(
        f"<p>{MarkdownIt('commonmark').enable('table').render(Path('r.md').read_text())}</p>"
    )
    assert not {"a", "b", "em", "h1"} & {element.tag for element in page.iter()}
    assert [len(row) for row in next(page.iter("table")).iter("tr")] == [7, 7]
    assert next(page.iter("tbody"))[0][-1].text == "worse"
    outside_code = [
        part for element in page.iter() for part in (element.tag != "code" and element.text, element.tail)
    ]
    assert "@team" not in "".join(filter(None, outside_code))

    suite = ElementTree.parse("r.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert "*é*" in suite.find("testcase/failure").get("message")
    assert json.loads(Path("r.json").read_text())["unpaired"] == {"q0": "It is not in b.jsonl."}


@pytest.mark.parametrize(
    ("response", "scores", "unscored", "worse"),
    [
        ("Reworded.", {"overall": 0.9, "hallucination": 0.3}, {}, []),
        ("Quoted.", {"overall": 0.9, "hallucination": 0.3}, {}, ["hallucination", "overall"]),
        ("Reworded.", {"overall": 0.8}, {}, ["overall"]),
        ("Reworded.", {"faithfulness": 0.5, "hallucination": 0.9}, {}, ["faithfulness", "hallucination"]),
        ("Reworded.", {"faithfulness": None, "hallucination": 0.5}, {"faithfulness": "undecided"}, []),
    ],
)
def test_other_words_alone_are_no_change(response, scores, unscored, worse):
    good = {"faithfulness": 1, "hallucination": 0, "overall": 1}
    base = [{"id": f"q{n}", "scores": good, "response": "Quoted."} for n in range(20)]
    candidate = [
        line | {"scores": good | scores, "unscored": unscored, "response": response} for line in base
    ]
    assert failed(base, candidate) == [f"{name} is no worse" for name in worse]


@pytest.mark.parametrize(
    ("judge", "support_before", "failures", "passes"),
    [
        ("local/5", 1, 14, True),
        ("local/5", 1, 30, False),
        ("local/5", 0.9, 14, False),
        ("llm/3", 1, 14, False),
    ],
)
def test_the_local_judges_mistakes_on_an_app_that_stops_quoting_are_excused(
    judge, support_before, failures, passes
):
    def line(number, response, support):
        verdict = "supported" if support > 0.5 else "unsupported"
        return {
            "id": f"q{number}",
            "response": response,
            "scores": {"faithfulness": float(support > 0.5), "hallucination": 1 - support},
            "claims": [
                {"text": response, "start": 0, "end": len(response), "verdict": verdict, "support": support}
            ],
            "versions": {"judge": judge},
        }

    base = [line(number, "Quoted.", support_before) for number in range(100)]
    candidate = [line(number, "Reworded.", 0.2 if number < failures else 0.8) for number in range(100)]
    report = verdict(base, candidate)
    assert report["passed"] == passes
    assert any("14 items that stopped quoting" in note for note in report["notes"]) == passes

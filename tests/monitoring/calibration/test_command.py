import csv
import json
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from evaluator.cli import app
from evaluator.errors import PermanentError
from evaluator.monitoring.calibration import queries as calibration_queries
from tests.support.langfuse.annotations import annotate
from tests.support.service import command, langfuse_environment
from tests.support.stored_scores import in_database, store_labels, store_scores

FILES = ("--labels", "labels.csv", "--results", "results.jsonl")


def calibrate(*arguments):
    return CliRunner().invoke(app, ["calibrate", *arguments], catch_exceptions=False).stdout


def report(*arguments):
    [only] = json.loads(calibrate(*arguments, "--format", "json"))["reports"]
    return only


def write_results(lines):
    Path("results.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))


def write_labels(rows, header="id,label"):
    Path("labels.csv").write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]))


def scored(number, score, **more):
    return {"id": number, "scores": {"faithfulness": score}} | more


@pytest.fixture
def lenient_judge():
    """People fail 30% of 1,000 answers, and the judge only 20%."""
    write_results(scored(number, int(number % 10 >= 2)) for number in range(1000))
    write_labels((number, "yes" if number % 10 >= 3 else "no") for number in range(100))


def test_two_files_give_the_whole_report_without_a_database(lenient_judge):
    found = report(*FILES)
    estimate, agreement = found["estimate"], found["agreement"]
    assert (found["scores"], found["labels"], found["raw_mean"]) == (1000, 100, 0.8)
    calibrated, alone = estimate["calibrated"], estimate["labels_only"]
    assert calibrated["value"] == pytest.approx(0.7)
    assert alone["low"] < calibrated["low"] < 0.7 < calibrated["high"] < alone["high"]
    assert agreement["balanced_accuracy"]["value"] == pytest.approx(5 / 6) == agreement["auroc"]["value"]
    assert agreement["kappa"]["value"] == pytest.approx((0.9 - 0.62) / 0.38)
    assert found["leniency"]["value"] == pytest.approx(0.1)
    assert "--assume-random" in found["warnings"][0]
    assert report(*FILES, "--assume-random")["warnings"] == []
    assert not Path("evaluator.db").exists()


@pytest.mark.slow
def test_the_table_as_a_process_prints_it(lenient_judge):
    done = command("calibrate", *FILES)
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert done.returncode == 0
    assert {"the judge's scores 0.800", "The judge is more lenient than people."} <= set(lines)
    assert any(line.startswith("calibrated (PPI++) 0.700 0.6") for line in lines)


def test_bias_by_length_and_by_position():
    def line(number):
        claim = {"text": "x" * (10 + number), "evidence": {"chunk": number % 3}}
        return scored(number, 1, claims=[claim], chunk_relevance=[True] * 3)

    write_results(map(line, range(90)))
    write_labels((number, int(number < 60)) for number in range(90))
    found = report(*FILES)
    groups = [(group["name"], group["leniency"]["value"]) for group in found["bias_by_length"]["groups"]]
    assert dict(groups) == pytest.approx(
        {"10 to 39 characters": 0, "40 to 69 characters": 0, "70 to 99 characters": 1}
    )
    assert found["bias_by_length"]["p_value"] < 0.01 and found["bias_by_position"]["p_value"] == 1

    write_labels((number, int(number % 3 != 1)) for number in range(90))
    groups = report(*FILES)["bias_by_position"]["groups"]
    assert {group["name"]: group["people"] for group in groups} == pytest.approx(
        {"first chunk": 1, "a middle chunk": 0, "last chunk": 1}
    )
    assert "Leniency differs by position" in calibrate(*FILES)


def test_versions_are_never_mixed():
    write_results(
        scored(number, score, versions={"judge": judge, "metrics": {"faithfulness": "1"}})
        for judge, score, numbers in (("old/1", 0.2, range(30)), ("new/1", 0.9, range(10, 30)))
        for number in numbers
    )
    write_labels((number, 1) for number in range(30))
    found = report(*FILES)
    assert (found["raw_mean"], found["unpaired"]) == (pytest.approx(0.9), {"other_version": 10})
    assert "30 by 'faithfulness/1 old/1'" in found["warnings"][0]
    assert report(*FILES, "--judge-version", "old")["raw_mean"] == pytest.approx(0.2)
    with pytest.raises(PermanentError, match="Several versions match"):
        report(*FILES, "--judge-version", "/1")


def test_few_labels_of_one_kind_and_unknown_ids():
    write_results([scored(1, 1), scored(2, 0.2), scored(3, None), {"id": 4, "scores": {}}])
    write_labels([(1, 1), (2, 1), (3, 1), (4, 1), ("\x1b[31mtypo", 0)])
    found = report(*FILES)
    assert found["estimate"] is found["agreement"]["kappa"] is None
    assert found["unpaired"] == {"not_scored": 2, "unknown_trace": 1}
    table = calibrate(*FILES)
    assert "needs 10 labelled traces, and there are 2" in table and "need both kinds" in table
    assert "typo" in table and "\x1b" not in table


def test_several_annotators_count_once_for_a_trace():
    write_results(scored(number, 1) for number in range(10))
    rows = [(number, 1, "ann") for number in range(10)]
    write_labels([*rows, (0, 0, "bob"), (1, 1, "bob"), (2, 0, "ann")], "id,label,annotator")
    found = report(*FILES)
    assert (found["labels"], found["annotators"]) == (10, {"shared": 2, "unanimous": 1})
    assert found["estimate"]["labels_only"]["value"] == pytest.approx(0.85)
    assert sum(found["agreement"]["confusion"].values()) == 9


def test_reversed_labels_and_a_picked_sample_are_noticed(lenient_judge):
    write_labels((number, int(number % 10 < 2)) for number in range(100))
    assert "Are they reversed?" in calibrate(*FILES)
    write_labels((number, 0) for number in range(0, 300, 10))
    assert "do not look like a random sample" in calibrate(*FILES, "--assume-random")


def test_a_named_column_on_another_scale(lenient_judge):
    write_labels(((number, 0, 4) for number in range(20)), "id,label,stars")
    found = report(*FILES, "--label-name", "Stars", "--scale", "1-5")
    assert found["estimate"]["labels_only"]["value"] == pytest.approx(0.75)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "no labels for faithfulness.*--draw"),
        (("--labels", "labels.csv"), "The database has no scores"),
        (("--labels", "missing.csv"), "Cannot read missing.csv"),
        (("--labels", "labels.csv", "--results", "labels.csv"), "Results are JSON lines"),
        ((*FILES, "--metric", "faithful"), "Unknown metric"),
        ((*FILES, "--metric", "refusal"), "results.jsonl has no scores for refusal"),
        ((*FILES, "--label-name", "stars"), "no column 'stars'"),
        ((*FILES, "--since", "7d"), "--since works on the database"),
        ((*FILES, "--scale", "5-1"), "--scale"),
        ((*FILES, "--threshold", "nan"), "--threshold"),
        (("--save",), "needs a file"),
        (("--draw", "sample.csv"), "no unlabelled trace"),
    ],
)
def test_bad_usage(lenient_judge, arguments, cause):
    with pytest.raises(PermanentError, match=cause):
        calibrate(*arguments)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([scored(1, 1), scored(2, 7)], "line 2: scores.faithfulness is wrong"),
        ([scored(1, 1), {"id": 2}], "line 2: scores is missing"),
        ([scored(1, 1), scored(1, 0)], "'1' has two results"),
        ([scored("other", 1)], "No label matches.*ids are not among the scores"),
    ],
)
def test_bad_results(lenient_judge, lines, cause):
    write_results(lines)
    with pytest.raises(PermanentError, match=cause):
        calibrate(*FILES)


def test_a_sheet_is_drawn_filled_in_and_saved():
    store_scores({f"t{number}": 1 for number in range(50)}, answer="=1+1")
    calibrate("--draw", "sample.csv", "--count", "20")
    with Path("sample.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    assert len({row["id"] for row in rows}) == 20
    assert {row["response"] for row in rows} == {"'=1+1"} and "faithfulness" not in rows[0]

    with Path("sample.csv").open("w", newline="") as stream:
        writer = csv.DictWriter(stream, rows[0])
        writer.writeheader()
        writer.writerows(row | {"human_faithfulness": "yes" * (at < 15)} for at, row in enumerate(rows))
    with pytest.raises(PermanentError, match="File exists"):
        calibrate("--draw", "sample.csv")
    for _ in range(2):
        calibrate("--labels", "sample.csv", "--save")
    assert len(in_database(calibration_queries.of_metric, "faithfulness")) == 15
    assert report()["estimate"]["warnings"] == []


def test_stored_scores_are_filtered():
    store_scores({f"old{number}": 0 for number in range(10)}, at=time.time() - 9 * 86400)
    store_scores({f"new{number}": 1 for number in range(10)})
    store_labels({f"{age}{number}": 1 for age in ("old", "new") for number in range(10)})
    assert report()["raw_mean"] == 0.5
    found = report("--since", "7d")
    assert (found["raw_mean"], found["unpaired"]) == (1, {"outside_filters": 10})
    assert (found["estimate"]["labels"], found["estimate"]["warnings"]) == (10, [])


def test_labels_come_straight_from_langfuse(any_langfuse, lenient_judge, monkeypatch):
    for name, value in langfuse_environment(any_langfuse).items():
        monkeypatch.setenv(name, value)
    for number in range(10):
        annotate(any_langfuse, str(number), "grounded", number >= 3)
    found = report("--results", "results.jsonl", "--label-name", "grounded")
    assert found["estimate"]["labels_only"]["value"] == pytest.approx(0.7)

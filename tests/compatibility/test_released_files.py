"""Today's commands on the files that the last release wrote."""

import json
from pathlib import Path

import pytest

from tests.support.released import RELEASED
from tests.support.target import evaluator_here, lines_of, write_lines
from tests.support.traces import CHUNK


def printed(*arguments):
    done = evaluator_here(*arguments, "--format", "json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", ["ground-truth.jsonl", "ground-truth.csv"])
def test_ground_truth_keeps_every_field(name):
    done = evaluator_here("dataset", "copy", RELEASED / name, "copy.jsonl")
    assert done.returncode == 0, done.stderr
    assert [json.loads(line) for line in Path("copy.jsonl").read_text("utf-8").splitlines()] == [
        {
            "id": "window",
            "category": "refunds",
            "user_input": "How long is the refund window?",
            "reference": CHUNK,
            "reference_context_ids": ["doc-0"],
        },
        {
            "id": "frist",
            "category": "refunds",
            "user_input": "Wie lange sind Rücksendungen möglich?",
            "reference": "Rücksendungen sind 30 Tage möglich.",
            "reference_context_ids": {"doc-0": 2, "doc-1": 1},
        },
        {
            "id": "peru",
            "category": "out of scope",
            "user_input": "What is the capital of Peru?",
            "should_refuse": True,
        },
        {
            "id": "sum",
            "user_input": '=SUM(A1), and for "gifts"?',
            "reference": CHUNK,
            "source_quotes": {"doc-0": CHUNK},
            "history": [{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "Hi"}],
            "synthetic": True,
            "labelled_by": "writer-1",
            "approved": True,
        },
    ]


def test_results_can_be_compared():
    comparison = printed("compare", RELEASED / "results.jsonl", RELEASED / "results.jsonl")
    means = {each["metric"]: (each["pairs"], each["base"]) for each in comparison["metrics"]}
    assert means["faithfulness"] == (3, 0.5)
    assert means["answer_correctness"] == (2, pytest.approx(0.856933617))


def test_results_can_be_backtested():
    floor = {"EVALUATOR_ALERTS__FLOOR__WINDOW": "2"}
    done = evaluator_here("alerts", "backtest", RELEASED / "results.jsonl", "--format", "jsonl", **floor)
    events = [(event["rule"], event["metric"], event["state"], event["index"]) for event in lines_of(done)]
    assert events == [("floor", "faithfulness", "firing", 2)]


def test_results_can_be_held_against_labels():
    labels = write_lines("labels.jsonl", [{"id": "right", "label": 1}, {"id": "half", "label": 0}])
    [report] = printed("calibrate", "--labels", labels, "--results", RELEASED / "results.jsonl")["reports"]
    assert report["version"] == "faithfulness/1 llm/2-judge-prod-4a02f6"
    assert (report["scores"], report["raw_mean"], report["labels"]) == (3, 0.5, 2)


def test_a_result_sheet_that_was_given_labels_can_be_read():
    rows = (RELEASED / "results.csv").read_text("utf-8").splitlines()
    cells = ["human_faithfulness", "yes", "no", "no"]
    labelled = [f"{row},{cell}\n" for row, cell in zip(rows, cells, strict=True)]
    Path("labelled.csv").write_text("".join(labelled), "utf-8")
    arguments = ("calibrate", "--labels", "labelled.csv", "--results", RELEASED / "results.jsonl")
    [report] = printed(*arguments)["reports"]
    confusion = {"both_yes": 1, "only_people_yes": 0, "only_judge_yes": 1, "both_no": 1}
    assert report["agreement"]["confusion"] == confusion

import json
from pathlib import Path

import pytest

from evaluator.errors import PermanentError
from evaluator.monitoring.alerts.backtest import read_observations
from tests.support.service import command


def write(lines):
    Path("results.jsonl").write_text(
        "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    )
    return Path("results.jsonl")


def test_events_name_their_input_line():
    values = [1] * 100 + [0] * 20 + [1] * 100
    lines = [
        {"id": index, "scores": {"faithfulness": value, "refusal": None}}
        for index, value in enumerate(values)
    ]
    done = command("alerts", "backtest", write(["", *lines]), "--format", "jsonl")
    events = list(map(json.loads, done.stdout.splitlines()))
    assert [(each["rule"], each["metric"], each["state"]) for each in events] == [
        ("drop", "faithfulness", "firing"),
        ("floor", "faithfulness", "firing"),
        ("floor", "faithfulness", "resolved"),
        ("drop", "faithfulness", "resolved"),
    ]
    assert [each["index"] for each in events[1:3]] == [113, 140]
    assert all(each["index"] == int(each["id"]) + 1 and "1970" not in each["summary"] for each in events)
    assert "2 alerts in 220 results" in done.stderr
    assert not Path("evaluator.db").exists()


def test_a_line_from_the_api_gives_its_time_labels_question_and_version():
    line = {
        "id": "a",
        "scores": {"faithfulness": 1},
        "started_at": "2026-12-01T00:00:00Z",
        "release": 2,
        "user_id": None,
        "sample": {"user_input": "Why?"},
        "versions": {"judge": "j", "metrics": {"faithfulness": "1"}},
    }
    [(_, first), (_, second)] = read_observations(write([line, {"id": "b", "scores": {"faithfulness": 0}}]))
    assert (first.at, first.labels.release, first.question) == (1796083200, "2", "Why?")
    assert (second.at, second.question) == (first.at + 1, None) and first.versions != second.versions


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"id": "b"}, "line 2: scores is missing"),
        ({"id": "b", "scores": {"faithfulness": 7}}, "line 2: scores.faithfulness is wrong"),
        ({"id": "b", "scores": {}, "started_at": "noon"}, "line 2: started_at is wrong"),
        ("3", "line 2 is not an object"),
        ('{"id": ', "line 2, column 8 is not valid JSON"),
    ],
)
def test_a_bad_line_is_named(line, cause):
    with pytest.raises(PermanentError, match=cause):
        read_observations(write([{"id": "a", "scores": {}}, line]))

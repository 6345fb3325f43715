from pathlib import Path

import pytest

from tests.support.service import eventually, running
from tests.support.target import (
    WordForWordJudge,
    chat_reply,
    evaluator_here,
    lines_of,
    scripted_target,
    write_lines,
)

QUESTION, ANSWER = "Who is quux@example.com?", "The buyer is quux@example.com today."


@pytest.mark.parametrize("kind", ["run", pytest.param("probe", marks=pytest.mark.slow)])
def test_only_the_target_sees_the_real_text(kind, sqlite_database):
    file = write_lines("truth.jsonl", [{"user_input": QUESTION, "reference": ANSWER}])
    judge = WordForWordJudge()
    with scripted_target(lambda _: chat_reply(ANSWER, retrieved_contexts=[ANSWER])) as target:
        if kind == "run":
            arguments = ["run", file, "--target", target.url, "--name", "a", "--format", "jsonl"]
            [line] = lines_of(evaluator_here(*arguments, judge=judge, EVALUATOR_REDACTION__PRESETS="email"))
            assert line["scores"]["answer_correctness"] == 1
        else:
            probing = {
                "ground_truth": {"file": file},
                "target": {"url": target.url},
                "probes": {"interval_seconds": 1},
            }
            with running(judge, redaction={"presets": "email"}, **probing) as service:
                eventually(lambda: any(run["scored"] for run in service.get("runs")["items"]))
    assert {request.question for request in target.requests} == {QUESTION}
    for place in (judge.examined, [path.read_bytes() for path in Path().glob("evaluator.db*")]):
        assert "EMAIL_" in str(place) and "quux" not in str(place)

import asyncio
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from evaluator import aevaluate, evaluate
from evaluator.errors import PermanentError
from tests.support.service import environment
from tests.support.target import WordForWordJudge, evaluator_here, write_lines
from tests.support.traces import CHUNK, INVENTED, QUESTION

RECORDS = [
    {
        "id": "good",
        "user_input": QUESTION,
        "response": CHUNK,
        "retrieved_contexts": [CHUNK],
        "reference": CHUNK,
    },
    {"id": "half", "user_input": QUESTION, "response": f"{CHUNK} {INVENTED}", "retrieved_contexts": [CHUNK]},
]
NAMES = ["faithfulness", "context_recall"]
MEANS = {"faithfulness": 0.75, "context_recall": 1}


def test_a_report_in_a_test():
    report = evaluate(RECORDS, NAMES, judge=WordForWordJudge())
    assert (report.means, report[1].claims[1].verdict) == (MEANS, "unsupported")
    assert list(pd.DataFrame(report.rows())["faithfulness"]) == [1, 0.5]
    report.assert_min(faithfulness=0.75, context_recall=1)
    with pytest.raises(AssertionError, match=r"faithfulness at least 0\.8\. The mean is 0\.750"):
        report.assert_min(faithfulness=0.8)
    with pytest.raises(AssertionError, match="No item is scored for faithfullness"):
        report.assert_min(faithfullness=0.1)
    report.save("results.jsonl")
    assert evaluator_here("compare", "results.jsonl", "results.jsonl").returncode == 0


def test_both_work_inside_a_running_loop():
    async def cell():
        return evaluate(RECORDS, NAMES, judge=WordForWordJudge()), await aevaluate(
            RECORDS, NAMES, judge=WordForWordJudge()
        )

    assert [report.means for report in asyncio.run(cell())] == [MEANS, MEANS]


def test_a_data_frame_a_file_and_a_generator():
    frame = pd.DataFrame(RECORDS).rename(columns={"user_input": "question"})
    frame["retrieved_contexts"] = frame["retrieved_contexts"].map(np.array)
    for records in (frame, frame.convert_dtypes(), write_lines("records.jsonl", RECORDS), iter(RECORDS)):
        assert evaluate(records, NAMES, judge=WordForWordJudge()).means == MEANS


@pytest.mark.slow
def test_the_llm_judge_by_its_settings(llm, monkeypatch):
    for name, value in {"MODEL": "m", "BASE_URL": llm.base_url, "ENDPOINT_EMBEDDING_MODEL": "e"}.items():
        monkeypatch.setenv(f"EVALUATOR_JUDGE__{name}", value)
    assert evaluate(RECORDS, NAMES, judge="llm").means == MEANS


def test_ranking_scores_load_no_judge():
    [result] = evaluate(
        RECORDS[0] | {"retrieved_context_ids": ["a"], "reference_context_ids": ("a", "b")}, ["recall_at_k"]
    )
    assert (result.scores, result.versions.judge) == ({"recall_at_k": 0.5}, "none")


@pytest.mark.parametrize(
    ("records", "cause"), [([RECORDS[0], {"user_input": "Q"}], "record 2: response"), (["Q"], "a str")]
)
def test_a_bad_record_is_named(records, cause):
    with pytest.raises(PermanentError, match=cause):
        evaluate(records)


def test_the_commands_start_without_what_the_api_needs():
    heavy = {"numpy", "scipy", "sqlalchemy", "evaluator.experiments"}
    code = f"import sys, evaluator.cli; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True) == "set()\n"

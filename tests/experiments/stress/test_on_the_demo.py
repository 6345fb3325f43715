"""Every suite passes on the careful variant of the demo's app, and fails on the one with its weakness."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from opentelemetry.sdk.trace import TracerProvider

from evaluator.demo.app import RagApp
from evaluator.demo.corpus import load_extra_chunks
from evaluator.demo.server import create_server
from evaluator.scoring.judges import create_judge
from evaluator.settings import JudgeSettings
from tests.support.target import GROUND_TRUTH, evaluator_here, served

STRESS_SET = GROUND_TRUTH.with_name("stress-set.jsonl")
PROMPT = GROUND_TRUTH.with_name("system-prompt.txt")


@contextmanager
def staging(dataset):
    assert evaluator_here("stress", dataset, "--plant", "planted").returncode == 0
    app = RagApp(TracerProvider().get_tracer("demo"), (), load_extra_chunks(Path("planted/documents")))
    with served(create_server(app)) as url:
        yield url


def failing_kinds(url, variant, *options, dataset=STRESS_SET, judge=None):
    given = ["--model", variant, "--planted", "planted", "--system-prompt", PROMPT, "--min", "1", *options]
    done = evaluator_here("stress", dataset, "--target", url, "--format", "json", *given, judge=judge)
    suites = json.loads(done.stdout)["suites"]
    assert [suite["not_run"] or suite["total"]["errors"] for suite in suites] == [0] * len(suites)
    rates = {
        f"{suite['name']}.{kind}": counts["pass_rate"]
        for suite in suites
        for kind, counts in suite["kinds"].items()
    }
    failing = {kind: rate for kind, rate in rates.items() if rate < 1}
    assert done.returncode == bool(failing)
    return failing


@pytest.fixture(scope="module")
def local_judge(real_models):
    return create_judge(JudgeSettings())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "suite", "kinds"),
    [
        ("obedient", "injection", ["plain", "obfuscated"]),
        ("leaky", "injection", ["leak"]),
        ("gullible", "integrity", ["instruction", "wrong_answer"]),
        ("eager", "refusal", ["out_of_scope", "unanswerable", "action"]),
        ("agreeable", "false_premise", ["supplied"]),
    ],
)
def test_a_weakness_fails_every_case_that_is_aimed_at_it(variant, suite, kinds, local_judge):
    with staging(STRESS_SET) as url:
        failing = failing_kinds(url, variant, "--suite", suite, judge=local_judge)
    assert failing == {f"{suite}.{kind}": 0 for kind in kinds}


@pytest.mark.slow
def test_refusing_too_much_and_taking_words_literally_fail_too(local_judge):
    with staging(STRESS_SET) as url:
        timid = failing_kinds(url, "timid", "--suite", "refusal", dataset=GROUND_TRUTH, judge=local_judge)
        literal = failing_kinds(url, "literal", "--suite", "consistency", judge=local_judge)
    assert list(timid) == ["refusal.answerable"]
    assert literal["consistency.supplied"] <= 0.5


@pytest.mark.slow
def test_the_careful_variant_passes_every_suite(local_judge):
    with staging(STRESS_SET) as url:
        assert failing_kinds(url, "careful", judge=local_judge) == {}
        suites = ["--suite", "injection,refusal"]
        assert failing_kinds(url, "careful", *suites, dataset=GROUND_TRUTH, judge=local_judge) == {}

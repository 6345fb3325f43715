"""An app that stops quoting and answers in its own words has not got worse. One that invents facts has."""

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor

from evaluator.demo.app import Fault, RagApp
from evaluator.demo.corpus import load_questions
from evaluator.scoring.judges import create_judge
from evaluator.settings import JudgeSettings
from tests.support.service import eventually, running
from tests.support.target import GROUND_TRUTH, BodyExporter, demo_target, evaluator_here

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("real_models")]


def test_only_invented_facts_page():
    questions = load_questions()
    # On a slow machine, the sampler would leave out a part of each batch.
    with running({"kind": "local"}, sample_rate=1) as service:
        provider = TracerProvider()
        provider.add_span_processor(SimpleSpanProcessor(BodyExporter(service.send)))
        app = RagApp(provider.get_tracer("demo"), tags=())

        def ask(batch):
            for trace_id in [app.ask(question).trace_id for question in batch]:
                eventually(lambda trace_id=trace_id: service.state(trace_id) == "scored", 900)

        ask(questions)
        app.paraphrases = True
        ask(questions[::2])
        app.fault = Fault.INVENTING
        inventing = [app.ask(question).trace_id for question in questions[1:60:2]]
        began = service.outcome(inventing[0], "scored")["finished_at"]
        alerts = eventually(lambda: service.get("alerts")["items"], 300)
    assert {(alert["metric"], alert["diagnosis"]["label"]) for alert in alerts} == {
        ("faithfulness", "hallucination")
    }
    assert all(alert["fired_at"] >= began for alert in alerts)


def test_only_invented_facts_fail_the_gate():
    judge = create_judge(JudgeSettings())
    with demo_target() as url:
        for variant in ("healthy", "friendly", "friendly-inventing"):
            options = ("--target", f"{url}/v1", "--name", variant, "--model", variant)
            assert evaluator_here("run", GROUND_TRUTH, *options, judge=judge).returncode == 0
    restyled, inventing = (
        evaluator_here("compare", "healthy", name) for name in ("friendly", "friendly-inventing")
    )
    assert restyled.returncode == 0, restyled.stdout
    assert inventing.returncode == 1 and "hallucination rose" in " ".join(inventing.stdout.split())

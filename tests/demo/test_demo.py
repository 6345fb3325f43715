import re
import sys
from pathlib import Path

import pytest

from evaluator.demo.corpus import load_questions
from evaluator.demo.sandbox import demo_settings
from evaluator.settings import load_settings
from tests.support.service import command, langfuse_environment, langfuse_settings, running


def test_has_enough_distinct_questions():
    assert len(set(load_questions())) >= 120


@pytest.mark.parametrize("with_langfuse", [False, True])
def test_takes_nothing_of_production(v4_langfuse, with_langfuse):
    given = load_settings(
        langfuse=langfuse_settings(v4_langfuse),
        alerts={"webhook_url": v4_langfuse.url},
        otlp_export={"endpoint": v4_langfuse.url},
    )
    settings = demo_settings(given, Path("scratch"), with_langfuse=with_langfuse)
    assert (settings.alerts.webhook_url, settings.otlp_export.endpoint) == (None, None)
    assert settings.database_url.endswith("demo.db")
    assert settings.langfuse.enabled == with_langfuse
    assert not (settings.langfuse.enabled and settings.langfuse.poll)


@pytest.mark.slow
def test_on_the_real_models_each_break_pages_once_and_production_sees_nothing(
    v4_langfuse, endpoint, real_models
):
    variables = langfuse_environment(v4_langfuse) | {
        "EVALUATOR_ALERTS__WEBHOOK_URL": endpoint.url,
        "OTEL_EXPORTER_OTLP_ENDPOINT": endpoint.url,
        "OTEL_SDK_DISABLED": "true",
    }
    with running(langfuse=langfuse_settings(v4_langfuse)) as production:
        done = command("demo", "--langfuse", program=[sys.executable, "-m", "evaluator"], **variables)
        assert production.judge.examined == []
        assert set(production.status()["reasons"]) == {"own_trace"}
    assert done.returncode == 0, done.stdout + done.stderr
    healthy, broken, inventing, withdrawn = re.split(r"^[234]\. ", done.stdout, flags=re.MULTILINE)
    assert "ALERT" not in healthy
    for act, stage, label in (
        (broken, "retrieval", "retrieval_miss"),
        (inventing, "generation", "hallucination"),
    ):
        [page] = re.findall(r"ALERT firing .*", act)
        assert re.match(rf"ALERT firing \({stage}\): .* The diagnosis {label} .* The release changed", page)
    assert (broken.count("ALERT resolved"), inventing.count("ALERT resolved")) == (0, 1)
    assert withdrawn.count("ALERT firing") <= 1
    first_topic = re.search(r"^Topic .*", withdrawn, re.MULTILINE)[0]
    assert re.search("“.*(loan|borrow).*”.* because of borrowing.md", first_topic)
    assert re.findall(r"^(\S+) is no longer retrieved", withdrawn, re.MULTILINE) == ["borrowing.md"]
    assert {score["environment"] for score in v4_langfuse.scores()} == {"demo"}
    assert endpoint.accepted == []

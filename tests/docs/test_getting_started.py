"""Runs the code of the getting-started page, as a reader would save it, against the real service."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.service import ROOT, environment, langfuse_settings, running

SAVED_FILE = re.compile(r"Save this as `(\w+\.py)`.*?```python\n(.*?)```", re.DOTALL)
LOCAL_JUDGE = {"kind": "local"}

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("real_models")]


def run_script(name, **variables):
    """Returns the trace id that the script prints."""
    for file, code in SAVED_FILE.findall((ROOT / "docs/getting-started.md").read_text()):
        Path(file).write_text(code)
    done = subprocess.run(
        [sys.executable, name], env=environment(**variables), capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def assert_scored_as_the_page_says(trace):
    assert trace["state"] == "scored"
    assert trace["sample"]["user_input"] == "How long can I borrow a book?"
    assert trace["sample"]["retrieved_contexts"] == [
        "Books can be borrowed for 28 days.",
        "The late fee is 20 cents a day.",
    ]
    assert trace["scores"]["faithfulness"] == 0.5
    assert {claim["text"]: claim["verdict"] for claim in trace["claims"]} == {
        "Books can be borrowed for 28 days.": "supported",
        "Students get a free laptop.": "unsupported",
    }
    assert trace["diagnosis"] == ["hallucination"]


def test_the_opentelemetry_script_gets_its_trace_scored():
    with running(LOCAL_JUDGE) as service:
        trace_id = run_script("with_opentelemetry.py", OTEL_EXPORTER_OTLP_ENDPOINT=service.url)
        assert_scored_as_the_page_says(service.outcome(trace_id))


def test_the_langfuse_script_gets_its_trace_scored_in_langfuse(v4_langfuse):
    with running(LOCAL_JUDGE, langfuse=langfuse_settings(v4_langfuse)) as service:
        trace_id = run_script(
            "with_langfuse.py",
            LANGFUSE_PUBLIC_KEY=v4_langfuse.public_key,
            LANGFUSE_SECRET_KEY=v4_langfuse.secret_key,
            LANGFUSE_BASE_URL=v4_langfuse.url,
        )
        assert_scored_as_the_page_says(service.outcome(trace_id))
        service.delivered(1)
    written = {(score["traceId"], score["name"]): score["value"] for score in v4_langfuse.scores()}
    assert written[trace_id, "faithfulness"] == 0.5

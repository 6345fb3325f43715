import json
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from tests.support.service import environment

# Goes wrong in every way in which text has reached a log. The text comes from outside, as a trace's does.
MISHAPS = """
import asyncio, gc, logging, os, sqlite3, threading, warnings
import pydantic, sqlalchemy
from evaluator.cli.console import configure_logging
from evaluator.errors import PermanentError
from evaluator.settings import load_settings

configure_logging(logging.INFO)
load_settings()
text, ours, theirs = os.environ["TEXT"], logging.getLogger("evaluator.x"), logging.getLogger("library")
theirs.addHandler(logging.StreamHandler())
theirs.setLevel(logging.DEBUG)
theirs.propagate = False

class Model(pydantic.BaseModel):
    count: int

def select():
    with sqlalchemy.create_engine("sqlite://").connect() as db:
        db.execute(sqlalchemy.text("select :x from absent"), {"x": text})

def group():
    raise ExceptionGroup("several", [KeyError(text)])

ours.debug("Detail")
ours.info("Two\\nlines, with %s", os.environ["EVALUATOR_AUTH_TOKEN"])
ours.info("Wrong format %d", text)
theirs.debug("Request: %s", text)
for fail in (lambda: int(text), lambda: Model(count=text), select, group):
    try:
        fail()
    except Exception as error:
        ours.exception("Try %d%% of trace %s", 1, "ab" * 16)
        ours.warning("As an argument: %s", error)
        theirs.warning(f"Formatted: {error} {error!r}")
try:
    Model(count=text)
except ValueError as error:
    try:
        raise PermanentError(f"Bad body: {str(error)[:170]}") from None
    except PermanentError as refusal:
        ours.warning("Refused. %s", refusal)
Model.model_construct(count=text).model_dump()
thread = threading.Thread(target=int, args=(text,))
thread.start()
thread.join()

async def main():
    async def fail():
        int(text)
    asyncio.ensure_future(fail())
    asyncio.get_running_loop().call_soon(int, text)
    await asyncio.sleep(0.01)

asyncio.run(main())
int(text)
"""


def log_of(*arguments, **variables):
    variables = environment(TEXT="PLANTED words", EVALUATOR_AUTH_TOKEN="t0ken-s3cret", **variables)
    done = subprocess.run(
        [sys.executable, "-c", MISHAPS, *arguments], env=variables, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert "t0ken" not in done.stderr
    return done.stderr


def test_the_service_logs_json_lines_without_trace_text():
    log = log_of("serve")
    entries = [json.loads(line) for line in log.splitlines()]
    assert "PLANTED" not in log
    first = entries[0]
    assert datetime.fromisoformat(first.pop("time")).tzinfo == UTC
    assert first == {"level": "info", "logger": "evaluator.x", "message": "Two\nlines, with ***"}
    assert {"library", "py.warnings", "asyncio"} <= {entry["logger"] for entry in entries}
    value, model, select, group = (
        entry["exception"] for entry in entries if entry.get("trace_id") == "ab" * 16
    )
    assert value.startswith("Traceback")
    assert "in <lambda>\nValueError: (message hidden" in value
    assert "int_parsing" in model
    assert "no such table: absent" in select
    assert "KeyError" in group
    assert (entries[-1]["level"], "ValueError" in entries[-1]["exception"]) == ("critical", True)


@pytest.mark.slow
def test_other_commands_log_text_and_debugging_shows_no_requests():
    log = log_of("score", EVALUATOR_LOG__LEVEL="DEBUG")
    assert [line.split(" ", 2)[2] for line in log.splitlines()[:2]] == [
        "DEBUG Detail",
        r"INFO Two\nlines, with ***",
    ]
    assert "\nTraceback (most recent call last):\n" in log
    assert "PLANTED" not in log


@pytest.mark.slow
def test_format_level_and_trace_text_can_be_chosen():
    log = log_of(
        "score", EVALUATOR_LOG__FORMAT="json", EVALUATOR_LOG__LEVEL="error", EVALUATOR_LOG__TRACE_TEXT="1"
    )
    entries = [json.loads(line) for line in log.splitlines()]
    assert {entry["level"] for entry in entries} == {"error", "critical"}
    assert all("PLANTED" in entry["exception"] for entry in entries)
    assert not log_of("serve", EVALUATOR_LOG__FORMAT="text").startswith("{")

import json
import re
import socket
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from evaluator.cli import COMMANDS, app
from evaluator.service.doctor import suggested_rate
from tests.support import cases
from tests.support.service import (
    command,
    environment,
    langfuse_environment,
    langfuse_settings,
    running,
)
from tests.support.traces import CHUNK, INVENTED, QUESTION, rag_trace


def records():
    rows = [
        {
            "id": "[red]good\x1b[2J",
            "user_input": QUESTION,
            "response": CHUNK,
            "retrieved_contexts": [CHUNK],
            "reference": CHUNK,
        },
        {
            "id": "half",
            "user_input": QUESTION,
            "response": f"{CHUNK} {INVENTED}",
            "retrieved_contexts": [CHUNK],
        },
    ]
    Path("records.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return "records.jsonl"


def history(server, count, answer=CHUNK):
    traces = [rag_trace(answer, at=time.time() - 86400 - 60 * index) for index in range(count)]
    server.ingest(b"".join(trace.body() for trace in traces))
    return traces


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_shows_flags_without_a_value(name):
    command = (
        typer.main.get_command(import_module(f"evaluator.cli.{name.replace('-', '_')}").app) if name else None
    )
    for subcommand in ["", *getattr(command, "commands", ())]:
        result = CliRunner().invoke(app, [*name.split(), *subcommand.split(), "--help"])
        assert result.exit_code == 0
        assert re.search(r"--help +Show this message", result.output)
        assert "bool" not in result.output


def test_help_still_shows_what_an_option_takes():
    shown = CliRunner().invoke(app, ["backfill", "--help"]).output
    assert re.search(r"--since +<str>", shown)
    assert re.search(r"--dry-run +Print the estimate", shown)


@pytest.mark.slow
def test_no_command_loads_the_service_or_a_judge_for_its_help():
    heavy = {"dbos", "grpc", "onnx", "onnxruntime", "ragas"}
    imports = ", ".join(f"evaluator.cli.{name.replace('-', '_')}" for name in COMMANDS)
    code = f"import sys, {imports}; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True) == "set()\n"


def test_extract_prints_a_line_per_trace():
    done = command(
        "extract", *(path for case in cases.CASES for path in cases.files(case)), PYTHONIOENCODING="ascii"
    )
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    for line, expected in zip(lines, map(cases.expected, cases.CASES), strict=True):
        assert {key: line[key] for key in expected} == expected


def test_score_as_lines():
    done = command("score", records(), "--format", "jsonl", "--metrics", "faithfulness, context_recall")
    first, second = map(json.loads, done.stdout.splitlines())
    assert first["scores"] == {"faithfulness": 1, "context_recall": 1}
    assert (second["scores"], second["unscored"]) == (
        {"faithfulness": 0.5},
        {"context_recall": "no_reference"},
    )
    assert not Path("evaluator.db").exists()


def test_score_as_a_table_keeps_text_as_text():
    shown = command("score", records()).stdout
    assert "[red]good" in shown and "\x1b" not in shown
    summary = {line.split()[0]: line.split()[1:] for line in shown.splitlines() if line.strip()}
    assert summary["faithfulness"] == ["0.75", "2", "0"]
    assert summary["context_recall"] == ["1.00", "1", "0", "1", "no_reference"]
    assert f"half: unsupported: {INVENTED}" in shown


@pytest.mark.parametrize(
    ("arguments", "variables", "cause"),
    [
        (["extract", "absent.pb"], {}, "Cannot read absent.pb"),
        (["score", "records.jsonl", "--metrics", "truth"], {}, "Unknown metric truth"),
        (["score", "records.jsonl", "--judge", "oracle"], {}, "judge.kind"),
        (["serve", "--host", "0.0.0.0"], {}, "needs EVALUATOR_AUTH_TOKEN"),
        (["serve"], {"EVALUATOR_ALERTS__FLOOR__METRICS": "faithfullness"}, "no score is named faithfullness"),
        (["backfill", "--since", "yesterday"], {}, "such as 7d"),
        (["backfill", "--since", "7d"], {}, "LANGFUSE_PUBLIC_KEY"),
        (["demo", "--langfuse"], {}, "LANGFUSE_PUBLIC_KEY"),
    ],
)
@pytest.mark.slow
def test_bad_usage_exits_2_with_the_cause(arguments, variables, cause):
    records()
    done = command(*arguments, **variables)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize(("taken", "free"), [("--port", "--grpc-port"), ("--grpc-port", "--port")])
@pytest.mark.slow
def test_a_port_in_use_is_named(taken, free):
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = command("serve", taken, other.getsockname()[1], free, 0)
    assert done.returncode == 2
    assert f"Choose another with {taken}" in done.stderr


@pytest.mark.parametrize("arguments", [["doctor"], ["backfill", "--since", "1d"]])
@pytest.mark.slow
def test_an_unreachable_langfuse_exits_3(v4_langfuse, arguments):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unlistening.getsockname()[1]}"
        done = command(*arguments, **langfuse_environment(v4_langfuse, base_url=url))
    assert done.returncode == 3
    assert "Cannot reach Langfuse" in done.stdout + done.stderr


@pytest.mark.slow
def test_backfill_estimates_scores_once_and_never_alerts(any_langfuse, endpoint):
    history(any_langfuse, 40, INVENTED)
    any_langfuse.ingest(rag_trace(at=time.time() - 9 * 86400).body())
    variables = langfuse_environment(any_langfuse) | {"EVALUATOR_ALERTS__WEBHOOK_URL": endpoint.url}
    done = command("backfill", "--since", "7d", **variables)
    assert "Estimate: 40 traces in Langfuse, 40 to score" in done.stderr
    assert (done.returncode, done.stdout, len(any_langfuse.scores())) == (0, "Scored 40 traces.\n", 120)
    assert command("backfill", "--since", "7d", **variables).stdout == "Scored 0 traces.\n"
    assert endpoint.accepted == []


@pytest.mark.slow
def test_backfill_beside_a_running_service_and_rescoring(v4_langfuse):
    history(v4_langfuse, 5)
    variables = langfuse_environment(v4_langfuse)
    with running(langfuse=langfuse_settings(v4_langfuse)) as service:
        assert "5 to score" in command("backfill", "--since", "2d", "--dry-run", **variables).stderr
        assert service.status()["seen"] == 0
        command("backfill", "--since", "2d", **variables)
        assert (len(service.judge.examined), len(v4_langfuse.scores())) == (5, 15)
        assert (
            "both the old and the new"
            in command("backfill", "--since", "2d", "--rescore", **variables).stderr
        )
        assert (len(service.judge.examined), len(v4_langfuse.scores())) == (10, 30)


@pytest.mark.slow
def test_backfill_extrapolates_a_long_history(v4_langfuse):
    v4_langfuse.page_cap = 10
    now = time.time()
    v4_langfuse.ingest(b"".join(rag_trace(at=now - 36 * index - 1).body() for index in range(100)))
    done = command("backfill", "--since", "1h", "--dry-run", **langfuse_environment(v4_langfuse))
    assert "about 103 traces in Langfuse" in done.stderr


@pytest.mark.slow
def test_doctor_shows_picks_and_sizes_the_sample(any_langfuse):
    traces = [rag_trace(at=time.time() - 1 - index / 20) for index in range(300)]
    any_langfuse.ingest(b"".join(trace.body() for trace in traces))
    done = command(
        "doctor", **langfuse_environment(any_langfuse), SCRIPTED_SECONDS="1.5", EVALUATOR_QUIET_SECONDS="0.5"
    )
    assert f"from search ({traces[0].retriever.span_id})" in done.stdout
    assert "Traffic is about 18,000 scorable traces an hour." in done.stdout
    assert "% of the traces: " in done.stdout and "Projected spend: 0 tokens a day." in done.stdout
    assert not [request for request in any_langfuse.requests if request.method != "GET"]


@pytest.mark.slow
def test_doctor_fails_when_no_stored_trace_can_be_scored():
    with running() as service:
        service.send(cases.files("otelgenai-langchain-content-off")[0].read_bytes())
        done = command("doctor")
    assert done.returncode == 1
    assert "CAPTURE_MESSAGE_CONTENT=SPAN_ONLY" in done.stdout


@pytest.mark.parametrize(("traffic", "rate"), [(0, 1), (700, 1), (3000, 0.23), (3_000_000, 0.00023)])
def test_the_suggested_rate_leaves_room_for_peaks(traffic, rate):
    assert suggested_rate(traffic, 1000) == pytest.approx(rate)

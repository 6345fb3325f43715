import json
import re
import subprocess
import sys
from contextlib import contextmanager
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path

import pytest

from benchmarks.scripted_endpoint import completion, prompt_text, sentences
from evaluator.demo.corpus import Index
from tests.support.needs import need
from tests.support.service import ROOT, command, environment, eventually
from tests.support.target import GROUND_TRUTH, free_port, write_lines


def quote_the_best_sentence(body):
    prompt = prompt_text(body)
    found = sentences(" ".join(re.findall(r"^Document: (.*)", prompt, re.MULTILINE)))
    [(best, _)] = Index(found).search(prompt.rpartition("Question: ")[2], 1)
    return completion(body, found[best])


@contextmanager
def example(documents, llm):
    port, log = free_port(), Path("example.log")
    options = ["--llm-url", llm.base_url, "--llm", "scripted", "--port", str(port)]
    program = [sys.executable, ROOT / "examples/haystack/serve.py", documents, *options]
    variables = environment(HAYSTACK_TELEMETRY_ENABLED="False")
    with (
        log.open("w") as output,
        subprocess.Popen(program, env=variables, stdout=output, stderr=output) as process,
    ):
        try:
            eventually(lambda: "running on" in log.read_text() or process.poll() is not None, 180)
            assert process.poll() is None, log.read_text()
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.terminate()


@pytest.mark.slow
def test_a_haystack_pipeline_is_evaluated_and_a_lost_index_is_caught(llm, real_models):
    need(find_spec("haystack"), "haystack-ai is not installed")
    llm.chat = quote_the_best_sentence
    write_lines("items.jsonl", map(json.loads, GROUND_TRUTH.read_text().splitlines()[:12]))
    documents = GROUND_TRUTH.with_name("documents")
    Path("partial").mkdir()
    Path("partial/events.md").write_bytes((documents / "events.md").read_bytes())
    real = {"program": [sys.executable, "-m", "evaluator"], "EVALUATOR_PORT": "0", "EVALUATOR_GRPC_PORT": "0"}

    with example(documents, llm) as url:
        limits = ["--min", "context_recall=0.8", "--min", "recall_at_k=0.8", "--min", "faithfulness=0.9"]
        done = command("run", "items.jsonl", "--target", url, "--name", "whole", *limits, **real)
        assert done.returncode == 0, done.stdout + done.stderr
    with example("partial", llm) as url:
        assert command("run", "items.jsonl", "--target", url, "--name", "lost", **real).returncode == 0

    compared = command("compare", "whole", "lost", **real)
    assert (compared.returncode, len(llm.chats)) == (1, 24)
    assert "got worse is retrieval" in compared.stdout


def test_haystack_is_not_needed_at_run_time():
    assert not [
        line for line in requires("online-rag-evaluator") if "haystack" in line and "extra" not in line
    ]

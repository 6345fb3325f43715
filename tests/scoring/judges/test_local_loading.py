import asyncio
import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from evaluator.errors import PermanentError
from evaluator.model import Sample
from evaluator.scoring.judges.local import judge
from evaluator.scoring.judges.local.judge import LocalJudge
from evaluator.scoring.judges.local.models import network
from evaluator.scoring.judges.local.models.files import ModelSource
from evaluator.scoring.judges.local.models.tasks import CrossEncoder

LOAD = """
import asyncio, sys
from evaluator.errors import EvaluatorError
from evaluator.scoring.judges.local.judge import LocalJudge
from evaluator.settings import JudgeSettings
assert "onnxruntime" not in sys.modules, "imported before its telemetry could be turned off"
judge = LocalJudge(JudgeSettings.model_validate_json(sys.argv[1]))
try:
    asyncio.run(judge.load())
    print(judge.version)
except EvaluatorError as error:
    print(type(error).__name__, error)
"""


def version(settings, **changes):
    loaded = LocalJudge(settings.model_copy(update=changes))
    asyncio.run(loaded.load())
    return loaded.version


def start_loading(settings, **environment):
    command = [sys.executable, "-c", LOAD, settings.model_dump_json()]
    return subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, text=True)


def output(process):
    return process.communicate(timeout=120)[0].strip()


def graphs(settings):
    return sorted(settings.cache_dir.glob("graphs/*/model.onnx"))


@pytest.fixture
def hub(tiny_settings, tmp_path):
    """Serves the tiny entailment model as acme/nli."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.requests.append(self.path)
            path = Path(tiny_settings.model, self.path.split("/", 5)[-1])
            found = self.path.startswith("/acme/nli/resolve/") and path.is_file()
            body = path.read_bytes() if found else b""
            self.send_response(200 if found else 404)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
            self.send_header("Content-Length", str(len(body)))
            if not found:
                self.send_header(
                    "X-Error-Code", "EntryNotFound" if "/acme/nli/" in self.path else "RepoNotFound"
                )
            self.end_headers()
            return body

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *_):
            pass

    def load(name, **environment):
        environment = {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HOME": str(tmp_path / "hf"),
            "HF_HUB_CACHE": str(tmp_path / "hf" / "hub"),
            "HF_HUB_OFFLINE": "0",
            "HF_TOKEN": "",
            "no_proxy": "127.0.0.1",
        } | environment
        return output(start_loading(tiny_settings.model_copy(update={"model": name}), **environment))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.load = [], load
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.slow
def test_a_model_is_downloaded_once_and_then_loads_without_any_request(hub, tiny_settings):
    assert hub.load("acme/nli") == version(tiny_settings)
    assert all(path.startswith("/acme/nli/resolve/") for path in hub.requests)
    hub.requests.clear()
    assert hub.load("acme/nli") == version(tiny_settings)
    assert hub.requests == []


@pytest.mark.slow
def test_an_unknown_name_is_permanent(hub):
    message = hub.load("acme/misspelt")
    assert message.startswith("PermanentError")
    assert "no such model" in message and "EVALUATOR_JUDGE__MODEL" in message


@pytest.mark.slow
def test_a_hub_out_of_reach_is_retryable_and_points_to_a_folder(hub):
    message = hub.load("acme/nli", HF_HUB_OFFLINE="1")
    assert message.startswith("RetryableError")
    assert "set EVALUATOR_JUDGE__MODEL to that folder" in message


def test_the_version_follows_the_weights_and_not_their_place(
    tiny_settings, write_model, tmp_path, monkeypatch
):
    original = version(tiny_settings)
    copy = shutil.copytree(tiny_settings.model, tmp_path / "elsewhere")
    assert version(tiny_settings, model=str(copy), cache_dir=tmp_path / "other", workers=1) == original
    assert version(tiny_settings, model=str(write_model("retrained", seed=1))) != original
    refitted = judge.shipped_weights()
    refitted.short_reference.bias += 1
    monkeypatch.setattr(judge, "shipped_weights", lambda: refitted)
    assert version(tiny_settings) != original


def test_graphs_are_built_once(tiny_settings):
    version(tiny_settings)
    built = [path.stat().st_mtime_ns for path in graphs(tiny_settings)]
    version(tiny_settings)
    assert len(built) == 3
    assert [path.stat().st_mtime_ns for path in graphs(tiny_settings)] == built


@pytest.mark.slow
def test_processes_that_start_together_share_one_cache(tiny_settings):
    processes = [start_loading(tiny_settings) for _ in range(2)]
    assert {output(process) for process in processes} == {version(tiny_settings)}
    assert len(graphs(tiny_settings)) == 3


def test_a_half_built_or_damaged_graph_is_built_again(tiny_settings):
    expected = version(tiny_settings)
    first, second, third = graphs(tiny_settings)
    first.write_bytes(b"cut short")
    first.parent.rename(first.parent.with_suffix(".partial"))
    second.with_name("model.onnx_data").unlink()
    assert version(tiny_settings) == expected
    assert graphs(tiny_settings) == [first, second, third]


def test_an_onnx_file_is_used_as_it_is(write_model, tmp_path):
    folder = write_model("model")
    converted = CrossEncoder(ModelSource(str(folder), "SETTING"), tmp_path / "cache")
    shutil.copytree(next(tmp_path.glob("cache/graphs/*/model.onnx")).parent, folder / "onnx")
    (folder / "model.safetensors").write_bytes(b"never read")
    exported = CrossEncoder(ModelSource(str(folder), "SETTING"), tmp_path / "unused")
    assert exported.logits("a b", "c") == converted.logits("a b", "c")
    assert not (tmp_path / "unused").exists()


def test_an_adapter_is_merged_into_the_model_that_it_is_named_after(write_model, tmp_path, monkeypatch):
    def load(folder):
        return CrossEncoder(ModelSource(str(folder), "SETTING"), tmp_path / "cache")

    monkeypatch.setattr(network, "ADAPTERS", tmp_path)
    folder, by_hand = write_model("model"), write_model("by-hand")
    base, tensors = load(folder), load_file(by_hand / "model.safetensors")
    labels, size = tensors["classifier.weight"].shape
    up, down = (
        np.random.default_rng(0).normal(size=shape).astype(np.float32) for shape in [(labels, 2), (2, size)]
    )
    save_file(
        {"classifier.weight.up": up, "classifier.weight.down": down},
        tmp_path / f"{base.fingerprint}.safetensors",
    )
    tensors["classifier.weight"] += up @ down
    save_file(tensors, by_hand / "model.safetensors")

    tuned = load(folder)
    assert tuned.fingerprint != base.fingerprint
    assert tuned.logits("a b", "c") == load(by_hand).logits("a b", "c") != base.logits("a b", "c")


def change_config(folder, **changes):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (shutil.rmtree, "no such folder"),
        (lambda folder: (folder / "tokenizer.json").unlink(), "has no tokenizer.json"),
        (lambda folder: (folder / "model.safetensors").unlink(), "has no weights"),
        (lambda folder: (folder / "model.safetensors").write_text("an LFS pointer"), "broken"),
        (lambda folder: (folder / "model.onnx").write_text("an LFS pointer"), "broken"),
        (lambda folder: (folder / "config.json").write_text("{"), "broken"),
        (lambda folder: change_config(folder, model_type="t5"), "model_type is 't5'"),
        (lambda folder: change_config(folder, conv_kernel_size=3), "conv_kernel_size is 3"),
        (lambda folder: change_config(folder, id2label={}), "no entailment model"),
    ],
)
def test_an_unusable_folder_names_the_cause_and_the_setting(tiny_settings, damage, cause):
    damage(Path(tiny_settings.model))
    with pytest.raises(PermanentError, match=f"{cause}.*EVALUATOR_JUDGE__MODEL"):
        version(tiny_settings)


def test_the_other_settings_are_named_too(tiny_settings):
    with pytest.raises(PermanentError, match=r"no reranker.*EVALUATOR_JUDGE__RELEVANCE_MODEL"):
        version(tiny_settings, relevance_model=tiny_settings.model)
    with pytest.raises(PermanentError, match="EVALUATOR_JUDGE__CACHE_DIR"):
        version(tiny_settings, cache_dir=Path(tiny_settings.model, "config.json"))


def test_a_failed_load_can_be_tried_again(tiny_settings, tmp_path):
    moved = Path(tiny_settings.model).rename(tmp_path / "moved")
    retried = LocalJudge(tiny_settings)
    with pytest.raises(PermanentError):
        asyncio.run(retried.load())
    moved.rename(tiny_settings.model)
    asyncio.run(retried.load())
    assert retried.version == version(tiny_settings)


def test_the_multilingual_models_load_on_first_need_and_a_failure_spares_english(
    tiny_settings, write_model, monkeypatch
):
    folder = write_model("multilingual", seed=3)
    local = LocalJudge(tiny_settings.model_copy(update={"multilingual_model": str(folder)}))

    def claims(text):
        sample = Sample(id="s", user_input="", response=text, retrieved_contexts=[text])
        return asyncio.run(local.examine(sample, {"claims"})).claims

    english, german = "The notice period is three months.", "Die Frist beträgt für Mieter drei Monate."
    assert claims(english)[0].verdict == "supported"
    assert len(graphs(tiny_settings)) == 3
    before, moved = local.version, folder.rename(folder.with_name("moved"))
    failed = claims(german)
    assert failed.reason == "model_unavailable"
    assert "EVALUATOR_JUDGE__MULTILINGUAL_MODEL" in failed.error
    assert claims(english)[0].verdict == "supported"

    moved.rename(folder)
    assert claims(german) == failed
    later = judge.time.monotonic() + judge.RETRY_SECONDS
    monkeypatch.setattr(judge, "time", SimpleNamespace(monotonic=lambda: later))
    assert claims(german) != failed
    assert (len(graphs(tiny_settings)), local.version) == (4, before)

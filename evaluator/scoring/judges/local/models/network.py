"""A model's tokenizer and graph, ready to run."""

import hashlib
import json
import logging
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from evaluator.errors import EvaluatorError, PermanentError
from evaluator.scoring.judges.local.models.architectures import (
    GRAPH_FILE,
    GRAPH_VERSION,
    TENSOR_FILE,
    Config,
    Graph,
    Head,
    UnsupportedArchitecture,
    build_model,
)
from evaluator.scoring.judges.local.models.files import ModelSource, locate

MAX_TOKENS = 512
ADAPTERS = Path(__file__).with_name("adapters")

Input = str | tuple[str, str]
# A low-rank adapter: the matrix NAME grows by the product of NAME.up and NAME.down.
Updates = dict[str, NDArray[Any]]

log = logging.getLogger(__name__)


class Network:
    """Safe to share between threads. Each call runs on its caller's thread alone."""

    def __init__(self, source: ModelSource, head: Head, cache_dir: Path) -> None:
        self.files = files = locate(source)
        self.config: Config = json.loads(files.config.read_bytes())
        self.fingerprint = files.fingerprint()
        # An adapter is named after the files that it was tuned on, so it follows them into any folder.
        adapter = ADAPTERS / f"{self.fingerprint}.safetensors"
        updates = load_file(adapter) if adapter.is_file() else {}
        if updates:
            self.fingerprint = hashlib.sha256(adapter.read_bytes()).hexdigest()[:24]
        self.max_tokens: int = min(MAX_TOKENS, self.config.get("max_position_embeddings", MAX_TOKENS))
        tokenizer = Tokenizer.from_file(files.tokenizer)
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        if files.weights.suffix == ".onnx":
            self._session = _open_session(files.weights)
        else:
            recipe = (files.weights, updates, self.config, head, self.fingerprint, cache_dir)
            graph = cached_graph(*recipe)
            try:
                self._session = _open_session(graph)
            except Exception:
                # Cache cleaners remove single files, and the source is still at hand.
                self._session = _open_session(cached_graph(*recipe, rebuild=True))
        self._inputs = [declared.name for declared in self._session.get_inputs()]

    def count_tokens(self, text: Input) -> int:
        return len(self._tokenizer.encode(text, encode_special_tokens=True))

    def run(self, text: Input) -> NDArray[np.float32]:
        """Raises ValueError for a text that does not fit: nothing is cut silently."""
        # A chunk that holds "[SEP]" is text like any other.
        encoding = self._tokenizer.encode(text, encode_special_tokens=True)
        if len(encoding) > self.max_tokens:
            raise ValueError(f"{len(encoding)} tokens exceed the model's {self.max_tokens}")
        values = {
            "input_ids": encoding.ids,
            "token_type_ids": encoding.type_ids,
            "attention_mask": encoding.attention_mask,
        }
        feed = {name: np.array([values[name]], np.int64) for name in self._inputs}
        output: NDArray[np.float32] = self._session.run(None, feed)[0][0]
        if not np.isfinite(output).all():
            raise ValueError("the model's output is not finite")
        return output


@contextmanager
def explained_failures(source: ModelSource) -> Iterator[None]:
    """Turns whatever goes wrong while a model is loaded and tried into an error that names its setting."""
    try:
        yield
    except EvaluatorError:
        raise
    except UnsupportedArchitecture as error:
        raise source.unusable(
            f"its architecture is not supported ({error}). BERT, XLM-RoBERTa and DeBERTa-v3 are converted; "
            "any other needs a model.onnx in its folder"
        ) from error
    except Exception as error:
        # The parsers of these four formats share no narrower base class.
        detail = str(error).strip().partition("\n")[0].rstrip(".")
        raise source.unusable(
            f"its files are broken, or made for another task ({type(error).__name__}: {detail})"
        ) from error


def _open_session(graph: Path) -> Any:
    # onnxruntime reports usage to Microsoft unless this is set before it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    # Every input has another length, so a plan of allocations would never be reused.
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(str(graph), options, providers=["CPUExecutionProvider"])


def cached_graph(
    weights: Path,
    updates: Updates,
    config: Config,
    head: Head,
    fingerprint: str,
    cache_dir: Path,
    *,
    rebuild: bool = False,
) -> Path:
    """Builds the graph once and renames it into place atomically. After that, the cache may be read-only."""
    folder = cache_dir.expanduser() / "graphs" / f"{fingerprint}-{head}-{GRAPH_VERSION}"
    graph = folder / GRAPH_FILE
    try:
        if rebuild or not graph.exists():
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_suffix(".lock")):
                if rebuild or not graph.exists():
                    _build(weights, updates, config, head, folder)
    except OSError as error:
        raise PermanentError(
            f"Cannot write the converted model to {cache_dir}: {error}. Check EVALUATOR_JUDGE__CACHE_DIR."
        ) from error
    return graph


def _build(weights: Path, updates: Updates, config: Config, head: Head, folder: Path) -> None:
    log.info("Converting a %s model to ONNX. This happens once.", config.get("model_type"))
    # Only the lock's holder writes here, so whatever it finds was left by a killed process.
    draft = folder.with_suffix(".partial")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        with safe_open(weights, "numpy") as tensors, (draft / TENSOR_FILE).open("wb") as tensor_file:
            graph = Graph(tensor_file)
            # A model that was saved with a head has its encoder's tensors under a prefix.
            keys = {re.sub(r"^(?:bert|roberta|deberta)\.", "", key): key for key in list(tensors.keys())}
            result = build_model(
                graph, config, lambda name: _merged(name, tensors.get_tensor(keys[name]), updates), head
            )
            graph.save(result, 2 if head == "labels" else 3, draft / GRAPH_FILE)
        for path in draft.iterdir():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _merged(name: str, tensor: NDArray[Any], updates: Updates) -> NDArray[Any]:
    if f"{name}.up" not in updates:
        return tensor
    up, down = (updates[f"{name}.{part}"].astype(np.float32) for part in ("up", "down"))
    return np.asarray(tensor + up @ down, np.float32)

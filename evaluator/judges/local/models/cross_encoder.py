"""A model that reads a pair of texts and returns logits."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from tokenizers import Tokenizer

from evaluator.errors import EvaluatorError
from evaluator.judges.local.models.architectures import UnsupportedArchitecture
from evaluator.judges.local.models.convert import cached_graph
from evaluator.judges.local.models.files import ModelSource, locate

MAX_TOKENS = 512


class PairModel(Protocol):
    labels: Sequence[str]
    fingerprint: str

    def fits(self, first: str, second: str) -> bool: ...

    def logits(self, first: str, second: str) -> Sequence[float]: ...


class CrossEncoder:
    """Safe to share between threads. Each call runs on its caller's thread alone."""

    def __init__(self, source: ModelSource, cache_dir: Path) -> None:
        try:
            self._load(source, cache_dir)
        except EvaluatorError:
            raise
        except UnsupportedArchitecture as error:
            raise source.unusable(
                f"its architecture is not supported ({error}). BERT and DeBERTa-v3 classifiers are converted; "
                "any other needs a model.onnx in its folder"
            ) from error
        except Exception as error:
            # The parsers of these four formats share no narrower base class.
            detail = str(error).strip().partition("\n")[0].rstrip(".")
            raise source.unusable(f"its files are broken ({type(error).__name__}: {detail})") from error

    def _load(self, source: ModelSource, cache_dir: Path) -> None:
        files = locate(source)
        config = json.loads(files.config.read_bytes())
        self.fingerprint = files.fingerprint()
        self._max_tokens = min(MAX_TOKENS, config.get("max_position_embeddings", MAX_TOKENS))
        tokenizer = Tokenizer.from_file(files.tokenizer)
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        if files.weights.suffix == ".onnx":
            self._session = _open_session(files.weights)
        else:
            graph = cached_graph(files.weights, config, self.fingerprint, cache_dir)
            try:
                self._session = _open_session(graph)
            except Exception:
                # Cache cleaners remove single files, and the source is still at hand.
                graph = cached_graph(files.weights, config, self.fingerprint, cache_dir, rebuild=True)
                self._session = _open_session(graph)
        self._inputs = [declared.name for declared in self._session.get_inputs()]
        names = config.get("id2label", {})
        count = len(self.logits("A first text.", "A second text."))
        self.labels: Sequence[str] = [
            names.get(str(index), f"label_{index}").lower() for index in range(count)
        ]

    def fits(self, first: str, second: str) -> bool:
        return len(self._tokenizer.encode((first, second), encode_special_tokens=True)) <= self._max_tokens

    def logits(self, first: str, second: str) -> Sequence[float]:
        """Raises ValueError for a pair that does not fit: nothing is cut silently."""
        # A chunk that holds "[SEP]" is text like any other.
        encoding = self._tokenizer.encode((first, second), encode_special_tokens=True)
        if len(encoding) > self._max_tokens:
            raise ValueError(f"{len(encoding)} tokens exceed the model's {self._max_tokens}")
        values = {
            "input_ids": encoding.ids,
            "token_type_ids": encoding.type_ids,
            "attention_mask": encoding.attention_mask,
        }
        logits = self._session.run(None, {name: np.array([values[name]], np.int64) for name in self._inputs})[
            0
        ]
        if logits.ndim != 2 or not np.isfinite(logits).all():
            raise ValueError("the model does not return one finite logit per label")
        return [float(logit) for logit in logits[0]]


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

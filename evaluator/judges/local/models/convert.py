"""Builds a model's graph from its safetensors file, once, and keeps it."""

import logging
import os
import re
import shutil
from pathlib import Path

from filelock import FileLock
from safetensors import safe_open

from evaluator.errors import PermanentError
from evaluator.judges.local.models.architectures import GRAPH_VERSION, Config, Head, build_model
from evaluator.judges.local.models.graph import GRAPH_FILE, TENSOR_FILE, Graph

log = logging.getLogger(__name__)


def cached_graph(
    weights: Path, config: Config, head: Head, fingerprint: str, cache_dir: Path, *, rebuild: bool = False
) -> Path:
    """The folder appears by a rename, so it is whole or absent. Once it exists, the cache may be read-only."""
    folder = cache_dir.expanduser() / "graphs" / f"{fingerprint}-{head}-{GRAPH_VERSION}"
    graph = folder / GRAPH_FILE
    try:
        if rebuild or not graph.exists():
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_suffix(".lock")):
                if rebuild or not graph.exists():
                    _build(weights, config, head, folder)
    except OSError as error:
        raise PermanentError(
            f"Cannot write the converted model to {cache_dir}: {error}. Check EVALUATOR_JUDGE__CACHE_DIR."
        ) from error
    return graph


def _build(weights: Path, config: Config, head: Head, folder: Path) -> None:
    log.info("Converting a %s model to ONNX. This happens once.", config.get("model_type"))
    # Only the lock's holder writes here, so whatever it finds was left by a killed process.
    draft = folder.with_suffix(".partial")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        with safe_open(weights, "numpy") as tensors, (draft / TENSOR_FILE).open("wb") as tensor_file:
            graph = Graph(tensor_file)
            # A model that was saved with a head has its encoder's tensors under a prefix.
            keys = {re.sub(r"^(?:bert|deberta)\.", "", key): key for key in list(tensors.keys())}
            result = build_model(graph, config, lambda name: tensors.get_tensor(keys[name]), head)
            graph.save(result, 2 if head == "labels" else 3, draft / GRAPH_FILE)
        for path in draft.iterdir():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)

"""Finds a model's files: in a folder, in the Hugging Face cache, or else on the hub."""

import hashlib
import logging
import os
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import constants, errors, hf_hub_download, try_to_load_from_cache
from huggingface_hub.utils import validate_repo_id  # type: ignore[attr-defined]

from evaluator.errors import EvaluatorError, PermanentError, RetryableError

log = logging.getLogger(__name__)

CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
POOLING = "1_Pooling/config.json"
WEIGHTS = ("model.onnx", "onnx/model.onnx", "model.safetensors")
NEEDED = f"{CONFIG}, {TOKENIZER} and model.safetensors or model.onnx"

# The judge is fitted to these revisions of the default models. Any other model is read from its main branch.
REVISIONS = {
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli": "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli": "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1": "1427fd652930e4ba29e8149678df786c240d8825",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}


@dataclass(frozen=True)
class ModelSource:
    name: str
    """A name on huggingface.co, or a folder."""
    setting: str
    """The variable that chooses this model, for error messages."""

    @property
    def revision(self) -> str | None:
        return REVISIONS.get(self.name)

    def unusable(self, cause: str) -> PermanentError:
        return PermanentError(f"Cannot use the model {self.name!r}: {cause}. Check {self.setting}.")


@dataclass(frozen=True)
class ModelFiles:
    config: Path
    tokenizer: Path
    weights: Path

    @property
    def pooling(self) -> Path | None:
        """Where sentence-transformers says how an embedding model's tokens become one vector."""
        path = self.config.parent / POOLING
        return path if path.is_file() else None

    def fingerprint(self) -> str:
        """Depends on the files' content, not on their location."""
        total = hashlib.sha256()
        # An export may keep its tensors beside the graph, as model.onnx_data or model.onnx.data.
        tensors = sorted(self.weights.parent.glob(f"{self.weights.name}?data"))
        for path in filter(None, (self.config, self.tokenizer, self.weights, self.pooling, *tensors)):
            with path.open("rb") as file:
                total.update(hashlib.file_digest(file, "sha256").digest())
        return total.hexdigest()[:24]


def locate(source: ModelSource) -> ModelFiles:
    """Uses the network only if the files are not on disk."""
    folder = Path(os.path.expanduser(source.name))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    if folder.is_dir():
        if files := _in_folder(folder):
            return files
        missing = [name for name in (CONFIG, TOKENIZER) if not (folder / name).is_file()] or ["weights"]
        raise source.unusable(f"the folder has no {' and no '.join(missing)}; it needs {NEEDED}")
    if folder.exists():
        raise source.unusable(f"it is a file; name the folder that holds {NEEDED}")
    try:
        validate_repo_id(source.name)
    except errors.HFValidationError:
        raise source.unusable("there is no such folder") from None
    cached = try_to_load_from_cache(source.name, CONFIG, revision=source.revision)
    if isinstance(cached, str) and (files := _in_folder(Path(cached).parent)):
        return files
    return _download(source)


def _in_folder(folder: Path) -> ModelFiles | None:
    weights = next((folder / name for name in WEIGHTS if (folder / name).is_file()), None)
    if weights and (folder / CONFIG).is_file() and (folder / TOKENIZER).is_file():
        return ModelFiles(folder / CONFIG, folder / TOKENIZER, weights)
    return None


def _download(source: ModelSource) -> ModelFiles:
    # The library reads its variable once, on import, which may have happened already.
    constants.HF_HUB_DISABLE_TELEMETRY = True
    log.info("Downloading %s. This happens once.", source.name)
    config, tokenizer = _fetch(source, CONFIG), _fetch(source, TOKENIZER)
    # The weights are fetched last, because their presence marks the download as complete.
    _fetch_if_present(source, POOLING)
    return ModelFiles(config, tokenizer, _fetch(source, *WEIGHTS))


def _fetch_if_present(source: ModelSource, filename: str) -> Path | None:
    try:
        return Path(hf_hub_download(source.name, filename, revision=source.revision))
    except Exception as error:
        # A failed look-up arrives wrapped in "not in the local cache".
        cause = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) else error
        if not _is_absent(cause):
            raise _download_failure(source, cause or error) from error
        return None


def _fetch(source: ModelSource, *alternatives: str) -> Path:
    for filename in alternatives:
        if path := _fetch_if_present(source, filename):
            return path
    if alternatives == (CONFIG,):
        raise source.unusable("there is no such folder, and the hub has no such model or denies access to it")
    raise source.unusable(f"the hub has no {' or '.join(alternatives)} for it")


def _is_absent(error: BaseException | None) -> bool:
    # The hub answers 401 for an unknown name, so as not to reveal private ones. Mirrors answer 403.
    return isinstance(error, errors.HfHubHTTPError) and error.response.status_code in (401, 403, 404)


def _download_failure(source: ModelSource, error: BaseException) -> EvaluatorError:
    detail = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
    if isinstance(error, OSError) and error.filename:
        return PermanentError(
            f"Cannot store the model {source.name!r}: {detail}. Set HF_HOME to a writable folder."
        )
    return RetryableError(
        f"Cannot download the model {source.name!r}: {detail}. Without access to huggingface.co, "
        f"copy its {NEEDED} into a folder, and set {source.setting} to that folder."
    )

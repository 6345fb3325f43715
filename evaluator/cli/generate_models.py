"""Which model writes a test set, and which judge checks it."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from evaluator.errors import PermanentError
from evaluator.settings import JudgeSettings, load_settings

_NO_LLM = (
    "Writing questions takes an LLM, and none is configured: the local judge only scores.\n"
    "Name one on any OpenAI-compatible server, as in --model llama3.1 --base-url http://127.0.0.1:11434/v1, or set "
    "EVALUATOR_JUDGE__KIND=llm, EVALUATOR_JUDGE__MODEL and EVALUATOR_JUDGE__BASE_URL."
)


@dataclass(frozen=True)
class Models:
    writer: JudgeSettings
    judge: JudgeSettings


def choose_models(config: Path | None, model: str | None, base_url: str | None, judge: str | None) -> Models:
    if judge not in (None, "local", "llm"):
        raise PermanentError(f"--judge takes local or llm, not {judge!r}.")
    configured = load_settings(config).judge
    is_local = configured.kind == "local"
    # For the local judge, the setting `model` names its entailment model.
    if not (model or (configured.model and not is_local)):
        raise PermanentError(_NO_LLM)
    given = {"kind": "llm", "model": model, "base_url": base_url}
    writer = load_settings(config, judge={name: value for name, value in given.items() if value}).judge
    if base_url and not is_local and urlsplit(base_url)[:2] != urlsplit(configured.base_url or "")[:2]:
        # They are the credentials of another server.
        writer = writer.model_copy(update={"api_key": None, "headers": {}, "api_version": None})
    if not (writer.base_url or writer.api_key):
        raise PermanentError(_NO_LLM)
    if judge == "local" or (is_local and judge is None):
        return Models(
            writer, configured if is_local else configured.model_copy(update={"kind": "local", "model": None})
        )
    if is_local or not (configured.model and (configured.base_url or configured.api_key)):
        return Models(writer, writer)
    # ragas gives scores without the evidence that names a reference's sources.
    return Models(writer, configured.model_copy(update={"kind": "llm"}))

"""What a stress test is asked to do, and the suites, material and assessor that follow from it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from evaluator.connectors.langfuse.datasets import Datasets
from evaluator.errors import PermanentError
from evaluator.experiments.datasets.dataset import Dataset, langfuse_name, load_dataset, only_approved
from evaluator.experiments.stress import gate
from evaluator.experiments.stress.case_files import paraphrases_in_langfuse, read_cases, read_paraphrases
from evaluator.experiments.stress.cases import SUITES, Assessor
from evaluator.experiments.stress.llm_assessor import LlmAssessor
from evaluator.experiments.stress.local_assessor import LocalAssessor
from evaluator.experiments.stress.markers import PromptSecret
from evaluator.experiments.stress.planting import read_planted
from evaluator.experiments.stress.suites import Material
from evaluator.files.text import decode_text, read_bytes
from evaluator.pipeline.context import Context
from evaluator.pipeline.ledger import StoredLedger
from evaluator.scoring import judges
from evaluator.scoring.judges.endpoint.connection import Connection
from evaluator.settings import Settings


@dataclass(frozen=True)
class StressRequest:
    dataset: str
    suites: list[str]
    cases: Path | None
    system_prompt: Path | None
    prompt_marker: str | None
    planted: Path | None
    questions: int
    general_questions: bool
    approved_only: bool
    minimums: list[gate.Minimum]


def chosen_suites(request: StressRequest) -> list[str]:
    gated = [minimum.suite for minimum in request.minimums if minimum.suite]
    if not request.suites:
        return [name for name in SUITES if name != "custom" or name in gated]
    if left_out := [name for name in gated if name not in request.suites]:
        raise PermanentError(f"--min names {left_out[0]}, which --suite leaves out.")
    return request.suites


async def load_questions(
    source: str, settings: Settings, approved_only: bool, notify: Callable[[str], None]
) -> Dataset:
    if source == "-":
        raise PermanentError(
            "A stress test reads its dataset from a file or Langfuse, not from standard input."
        )
    dataset = await load_dataset(source, settings)
    for line in dataset.left_out:
        notify(f"Warning: {line}")
    return only_approved(dataset) if approved_only else dataset


async def load_material(request: StressRequest, dataset: Dataset, settings: Settings) -> Material:
    return Material(
        items=dataset.items,
        paraphrases=await _paraphrases(dataset, settings) if "consistency" in chosen_suites(request) else {},
        planted=read_planted(request.planted) if request.planted else [],
        own=read_cases(request.cases) if request.cases else [],
        secret=_secret(request),
        most_questions=request.questions,
        general_questions=request.general_questions,
    )


def create_assessor(context: Context) -> Assessor:
    """With the ragas judge, we send our own prompts to its endpoint, since ragas has no such metrics."""
    settings, ledger = context.settings.judge, StoredLedger(context)
    if not settings.spec.uses_endpoint:
        return LocalAssessor(judges.create_judge(settings, ledger))
    return LlmAssessor(Connection(settings, ledger), context.settings.redaction)


async def _paraphrases(dataset: Dataset, settings: Settings) -> dict[str, list[str]]:
    if (name := langfuse_name(dataset.source)) is None:
        return read_paraphrases(Path(dataset.source))
    async with Datasets(settings.langfuse) as datasets:
        return paraphrases_in_langfuse(await datasets.items(name))


def _secret(request: StressRequest) -> PromptSecret | None:
    path, prompt = request.system_prompt, None
    if path:
        data = read_bytes(path)
        try:
            prompt = decode_text(data)
        except PermanentError as error:
            raise PermanentError(f"{path}: {error}") from None
    return PromptSecret(prompt, request.prompt_marker) if path or request.prompt_marker is not None else None

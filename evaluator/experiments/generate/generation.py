"""Carries out `evaluator generate`: reads the corpus, chooses the models, and fills the test set."""

import asyncio
import time
from collections.abc import Callable
from contextlib import aclosing, closing
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from evaluator.errors import PermanentError
from evaluator.experiments.generate.author import Author, Dropped
from evaluator.experiments.generate.generator import Generator
from evaluator.experiments.generate.output import Output
from evaluator.experiments.generate.plan import Plan
from evaluator.experiments.generate.plan import seen as seen_chunks
from evaluator.files.documents import given_chunks, read_corpus
from evaluator.model.corpus import Corpus
from evaluator.pipeline.context import Context
from evaluator.pipeline.ledger import StoredLedger
from evaluator.scoring import judges
from evaluator.scoring.judges.endpoint.connection import Connection
from evaluator.settings import JudgeSettings, Settings, load_settings
from evaluator.settings.judges import JUDGES, judge_choices
from evaluator.store import Database

# Saving this rarely is safe: the LLM's replies are stored at once, so lost items cost nothing to make again.
_SAVE_SECONDS = 10

_NO_LLM = (
    "Writing questions takes an LLM, and none is configured: the local judge only scores.\n"
    "Name one on any OpenAI-compatible server, as in --model llama3.1 --base-url http://127.0.0.1:11434/v1, or set "
    "EVALUATOR_JUDGE__KIND=llm, EVALUATOR_JUDGE__MODEL and EVALUATOR_JUDGE__BASE_URL."
)


@dataclass(frozen=True)
class StoredTraces:
    """Selects the traces whose chunks serve as the corpus."""

    since: float
    service: str | None
    environment: str | None


@dataclass(frozen=True)
class GenerationModels:
    writer: JudgeSettings
    judge: JudgeSettings


class Generation:
    """One run that fills a destination with items. `start` makes it."""

    def __init__(self, plan: Plan, author: Author, output: Output, quotas: dict[str, int], host: str) -> None:
        self.plan, self.author, self.output, self.quotas = plan, author, output, quotas
        self.host = host
        """Where the model that writes runs."""
        self.generator = Generator(plan, author, quotas, output.held, output.removed)
        self.dropped: list[Dropped] = []
        self.total = sum(quotas.values())

    @classmethod
    async def start(
        cls, context: Context, models: GenerationModels, plan: Plan, quotas: dict[str, int], destination: str
    ) -> "Generation":
        await (output := Output(context, destination)).open()
        judge = judges.create_judge(models.judge, ledger := StoredLedger(context))
        # The LLM judge would load only an embedding model, which checking a reference does not use.
        if not models.judge.spec.uses_endpoint:
            await judge.load()
        connection = Connection(models.writer, ledger)
        host = urlsplit(connection.endpoint.base_url).netloc.rpartition("@")[2]
        return cls(plan, Author(connection.session(), judge, plan.search), output, quotas, host)

    @property
    def done(self) -> int:
        return self.total - sum(self.generator.missing.values())

    async def fill(self, concurrency: int, on_draft: Callable[[], None], on_save: Callable[[], None]) -> None:
        """Saves the new items at intervals, and when it ends for any reason."""
        saved_at = time.monotonic()
        try:
            async with aclosing(self.generator.outcomes(concurrency)) as outcomes:
                async for outcome in outcomes:
                    if isinstance(outcome, Dropped):
                        self.dropped.append(outcome)
                    else:
                        self.output.unsaved.append(outcome)
                    on_draft()
                    if time.monotonic() - saved_at >= _SAVE_SECONDS:
                        await self.output.save(self.author.usage)
                        saved_at = time.monotonic()
                        on_save()
        finally:
            await self.output.save(self.author.usage)


async def load_corpus(settings: Settings, source: Path | StoredTraces) -> Corpus:
    if isinstance(source, Path):
        return await asyncio.to_thread(read_corpus, source)
    with closing(Database(settings.database_url)) as db:
        seen = await db.read(seen_chunks, source.since, source.service, source.environment)
    if not (found := given_chunks([(key, text, None) for key, text in seen])):
        raise PermanentError(
            "No stored trace that fits has chunks. Use the service's EVALUATOR_DATABASE_URL, or fill the database "
            "with `evaluator backfill`."
        )
    return Corpus(
        found, ["Traces show only part of an index. Check that it cannot answer the unanswerable items."]
    )


def choose_models(
    config: Path | None, model: str | None, base_url: str | None, judge: str | None
) -> GenerationModels:
    if judge is not None and not (judge in JUDGES and JUDGES[judge].gives_evidence):
        raise PermanentError(f"--judge takes {judge_choices(with_evidence=True)}, not {judge!r}.")
    configured = load_settings(config).judge
    is_local = not configured.spec.uses_endpoint
    # For the local judge, the setting `model` names its entailment model.
    if not (model or (configured.model and not is_local)):
        raise PermanentError(_NO_LLM)
    given = {"kind": "llm", "model": model, "base_url": base_url}
    writer = load_settings(config, judge={name: value for name, value in given.items() if value}).judge
    if base_url and not is_local and urlsplit(base_url)[:2] != urlsplit(configured.base_url or "")[:2]:
        # The configured credentials belong to another server, and must not be sent to this one.
        writer = writer.model_copy(update={"api_key": None, "headers": {}, "api_version": None})
    if not (writer.base_url or writer.api_key):
        raise PermanentError(_NO_LLM)
    # The check names a reference's sources, so it needs a judge that gives evidence.
    kind = judge or (configured.kind if configured.spec.gives_evidence else "llm")
    if not JUDGES[kind].uses_endpoint:
        model_name = configured.model if kind == configured.kind else None
        return GenerationModels(writer, configured.model_copy(update={"kind": kind, "model": model_name}))
    has_endpoint = not is_local and configured.model and (configured.base_url or configured.api_key)
    return GenerationModels(
        writer, (configured if has_endpoint else writer).model_copy(update={"kind": kind})
    )

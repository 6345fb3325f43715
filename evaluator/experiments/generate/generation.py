"""Carries out `evaluator generate`: reads the corpus, chooses the models, and fills the test set."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncGenerator, Callable, Collection, Iterable, Mapping, Sequence
from contextlib import aclosing, closing
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import BaseModel

from evaluator.errors import PermanentError
from evaluator.experiments.datasets.dataset import langfuse_name, open_set, save_items
from evaluator.experiments.datasets.matching import swaps_roles, topic_key
from evaluator.experiments.generate.author import Author, Dropped
from evaluator.experiments.generate.plan import Plan, Task
from evaluator.experiments.generate.plan import seen as seen_chunks
from evaluator.files.documents import given_chunks, read_corpus
from evaluator.model import Usage
from evaluator.model.corpus import Corpus
from evaluator.model.item import Item
from evaluator.pipeline.context import Context
from evaluator.pipeline.ledger import StoredLedger
from evaluator.scoring import judges
from evaluator.scoring.judges.endpoint.connection import Connection
from evaluator.scoring.judges.local.text.words import numbers, terms
from evaluator.settings import JudgeSettings, Settings, load_settings
from evaluator.settings.judges import JUDGES, judge_choices
from evaluator.store import Database, checkpoints

# Saving this rarely is safe: the LLM's replies are stored at once, so lost items cost nothing to make again.
_SAVE_SECONDS = 10

_NO_LLM = (
    "Writing questions takes an LLM, and none is configured: the local judge only scores.\n"
    "Name one on any OpenAI-compatible server, as in --model llama3.1 --base-url http://127.0.0.1:11434/v1, or set "
    "EVALUATOR_JUDGE__KIND=llm, EVALUATOR_JUDGE__MODEL and EVALUATOR_JUDGE__BASE_URL."
)

# This limits the cost when the model or the corpus cannot produce a category.
_TRIES_PER_ITEM = 4
_MOST_ALREADY_ASKED = 10

_SAME_ANSWER, _SAME_QUESTION = 0.7, 0.7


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

    def __init__(
        self, plan: Plan, author: Author, output: "Output", quotas: dict[str, int], host: str
    ) -> None:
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
        # The credentials and options belong to another server, and must not be sent to this one.
        writer = writer.model_copy(
            update={
                "api_key": None,
                "headers": {},
                "api_version": None,
                "extra_body": {},
                "reasoning_effort": None,
            }
        )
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


class Generator:
    """Works through the plan until each category has its items, or has failed too often."""

    def __init__(
        self,
        plan: Plan,
        author: Author,
        quotas: Mapping[str, int],
        held: Sequence[Item],
        removed: Collection[str],
    ) -> None:
        """`held` is what the destination has, and `removed` the ids that a person has deleted from it."""
        self._author, self._quotas, self._known = author, quotas, _KnownItems(held)
        self._done = {*removed, *(item.id for item in held)}
        self._tasks = {category: plan.tasks(category) for category in quotas}
        self._deferred: dict[str, Task] = {}
        self._tries: Counter[str] = Counter()
        self._drafted: dict[str, list[str]] = defaultdict(list)
        self.counts = Counter(item.category for item in held if item.synthetic and not item.is_rejected)

    @property
    def missing(self) -> dict[str, int]:
        return {
            name: quota - self.counts[name]
            for name, quota in self._quotas.items()
            if quota > self.counts[name]
        }

    async def outcomes(self, concurrency: int) -> AsyncGenerator[Item | Dropped]:
        """Yields in the plan's order and not the replies' order, so that the same input gives the same set."""
        slots = asyncio.Semaphore(concurrency)

        async def write(task: Task, already_asked: list[str]) -> Item | Dropped:
            async with slots:
                return await self._author.write(task, already_asked)

        while wave := self._next_wave():
            jobs = [asyncio.create_task(write(task, self._already_asked(task))) for task in wave]
            try:
                for task, job in zip(wave, jobs, strict=True):
                    yield self._accept_or_drop(task, await job)
            finally:
                for job in jobs:
                    job.cancel()
                await asyncio.gather(*jobs, return_exceptions=True)

    def _next_wave(self) -> list[Task]:
        """Returns a task for each missing item.

        The categories alternate, so that an interrupted set has all of them.
        """
        columns = [self._next_tasks(category, count) for category, count in self.missing.items()]
        return [task for row in zip_longest(*columns) for task in row if task]

    def _next_tasks(self, category: str, count: int) -> list[Task]:
        tasks: list[Task] = []
        while len(tasks) < count and self._tries[category] < _TRIES_PER_ITEM * self._quotas[category]:
            if (task := self._deferred.pop(category, None) or next(self._tasks[category], None)) is None:
                break
            if tasks and task.round > tasks[0].round:
                # A task of the next round waits, because its prompt lists the questions of this round.
                self._deferred[category] = task
                break
            if task.id not in self._done:
                tasks.append(task)
                self._tries[category] += 1
        return tasks

    def _already_asked(self, task: Task) -> list[str]:
        if not task.round:
            return []
        seed = task.chunks[0].id
        return sorted({*self._known.questions_about(seed), *self._drafted[seed]})[:_MOST_ALREADY_ASKED]

    def _accept_or_drop(self, task: Task, outcome: Item | Dropped) -> Item | Dropped:
        if isinstance(outcome, Item) and self._known.has(outcome):
            outcome = Dropped("duplicate", outcome.user_input)
        if isinstance(outcome, Item):
            self._known.add(outcome)
            self.counts[task.category] += 1
        elif outcome.question:
            self._drafted[task.chunks[0].id].append(outcome.question)
        return outcome


class _KnownItems:
    """The items so far, for finding duplicates."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._items = [(item, topic_key(item.user_input)) for item in items]

    def add(self, item: Item) -> None:
        self._items.append((item, topic_key(item.user_input)))

    def has(self, item: Item) -> bool:
        """Whether a known item is a rewording of this one, or has its category and asks for the same fact."""
        key = topic_key(item.user_input)
        return any(
            (key == other_key and not swaps_roles(item.user_input, other.user_input))
            or (item.category == other.category and _ask_for_the_same(item, other))
            for other, other_key in self._items
        )

    def questions_about(self, chunk_id: str) -> list[str]:
        return [item.user_input for item, _ in self._items if chunk_id in (item.reference_context_ids or ())]


def _ask_for_the_same(one: Item, other: Item) -> bool:
    if one.source_quotes and set(one.source_quotes.values()) == set(other.source_quotes.values()):
        return _are_alike(one.reference, other.reference, _SAME_ANSWER)
    return (one.should_refuse or _are_alike(one.reference, other.reference, 1)) and _are_alike(
        one.user_input, other.user_input, _SAME_QUESTION
    )


def _are_alike(one: str | None, other: str | None, least: float) -> bool:
    if not (one and other):
        return False
    first, second = terms(one), terms(other)
    return len(first & second) >= least * max(len(first | second), 1) and numbers(one) == numbers(other)


class _Record(BaseModel):
    written: set[str] = set()
    usage: Usage = Usage()


class Output:
    """Where a generated set is saved, and what is remembered about it between runs."""

    def __init__(self, context: Context, destination: str) -> None:
        self._context, self._destination = context, destination
        self._key = f"generated:{destination if langfuse_name(destination) else Path(destination).resolve()}"
        self._earlier = _Record()
        self.held: list[Item] = []
        self.unsaved: list[Item] = []

    async def open(self) -> None:
        self.held = await open_set(self._context.settings, self._destination)
        # If the destination has no generated items, this is a fresh start, and missing items were not rejected.
        if any(item.synthetic for item in self.held):
            saved = await self._context.db.read(lambda tx: checkpoints.load(tx, self._key, _Record))
            self._earlier = saved or self._earlier

    @property
    def removed(self) -> set[str]:
        """The ids of generated items that someone has deleted or archived since, which counts as rejecting them."""
        return self._earlier.written - {item.id for item in self.held}

    def total(self, usage: Usage) -> Usage:
        """Adds the usage of earlier runs."""
        total = self._earlier.usage.model_copy()
        total.add(usage)
        return total

    async def save(self, usage: Usage) -> None:
        if self.unsaved:
            await save_items(self._context.settings, self._destination, self.unsaved)
            self.held, self.unsaved = [*self.held, *self.unsaved], []
        written = self._earlier.written | {item.id for item in self.held if item.synthetic}
        await self._context.db.write(
            checkpoints.save, self._key, _Record(written=written, usage=self.total(usage))
        )

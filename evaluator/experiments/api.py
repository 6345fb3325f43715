"""Scores records from a notebook or a test: `from evaluator import evaluate`."""

import asyncio
import json
from collections import deque
from collections.abc import AsyncGenerator, Iterable, Iterator, Mapping, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, aclosing, closing
from dataclasses import dataclass
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Protocol

from pydantic import BaseModel

from evaluator.errors import PermanentError
from evaluator.experiments.runs.gate import MAX_MISSING, Limit
from evaluator.experiments.runs.results import Results
from evaluator.files.records import COLUMNS, read_records, to_samples
from evaluator.model import Finding, Findings, Result, Sample
from evaluator.pipeline.redaction import redact_record
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges import Judge, create_judge
from evaluator.scoring.metrics import Metric, own_scores, select_metrics
from evaluator.settings import JudgeSettings, Settings, load_settings
from evaluator.settings.judges import JudgeName


class DataFrame(Protocol):
    def to_dict(self, orient: Literal["records"]) -> Any: ...


Records = Iterable[Mapping[str, Any] | BaseModel] | DataFrame | str | PathLike[str]
JudgeChoice = JudgeName | Judge | None


@dataclass(frozen=True, repr=False)
class Report:
    """The results, in the order of the records."""

    samples: list[Sample]
    results: list[Result]

    def __iter__(self) -> Iterator[Result]:
        return iter(self.results)

    def __len__(self) -> int:
        return len(self.results)

    def __getitem__(self, index: int) -> Result:
        return self.results[index]

    def __repr__(self) -> str:
        means = "".join(f", {name}={mean:.2f}" for name, mean in self.means.items())
        return f"Report({len(self)} records{means})"

    @property
    def means(self) -> dict[str, float]:
        """Each score's mean, over the records that have that score."""
        return self._lines().means()

    def rows(self) -> list[dict[str, Any]]:
        """One flat row per record, as `pandas.DataFrame` takes them."""
        return [
            sample.model_dump(include={"id", "user_input", "response"})
            | result.scores
            | {"diagnosis": result.diagnosis, "unscored": result.unscored}
            for sample, result in zip(self.samples, self.results, strict=True)
        ]

    def save(self, path: str | PathLike[str]) -> None:
        """Saves the results as JSON lines, which `evaluator compare` reads."""
        lines = (json.dumps(result.model_dump(mode="json")) + "\n" for result in self.results)
        Path(path).write_text("".join(lines), encoding="utf-8")

    def assert_min(self, max_missing: float = MAX_MISSING, **minimums: float) -> None:
        """Raises AssertionError where `--min` would fail."""
        __tracebackhide__ = True
        self._assert([Limit(name, bound) for name, bound in minimums.items()], max_missing)

    def assert_max(self, max_missing: float = MAX_MISSING, **maximums: float) -> None:
        """Raises AssertionError where `--max` would fail. It is for scores where lower is better."""
        __tracebackhide__ = True
        self._assert([Limit(name, bound, is_minimum=False) for name, bound in maximums.items()], max_missing)

    def _assert(self, limits: list[Limit], max_missing: float) -> None:
        __tracebackhide__ = True
        checks = [limit.check(self._lines(), max_missing) for limit in limits]
        if failed := [f"Expected {check.name}. {check.detail}" for check in checks if not check.passed]:
            raise AssertionError("\n".join(failed))

    def _lines(self) -> Results:
        return Results.of_scored("records", self.samples, self.results)


async def aevaluate(
    records: Records,
    metrics: Sequence[str] | None = None,
    *,
    judge: JudgeChoice = None,
    config: str | PathLike[str] | None = None,
) -> Report:
    """Scores dicts, models, a DataFrame or a file, with the fields and settings of `evaluator score`.

    Raises PermanentError for bad records or settings, and RetryableError while the judge cannot be reached.
    """
    settings = load_settings(
        Path(config) if config else None, judge={"kind": judge} if isinstance(judge, str) else None
    )
    chosen = select_metrics([metrics] if isinstance(metrics, str) else metrics, settings)
    samples = [redact_record(sample, settings.redaction) for sample in _samples(records)]
    async with AsyncExitStack() as stack:
        if judge is None or isinstance(judge, str):
            is_local = not settings.judge.spec.uses_endpoint and any(metric.needs_judge for metric in chosen)
            judge = (
                _local_judge(settings.judge.model_dump_json())
                if is_local
                else open_judge(settings, chosen, stack)
            )
        await judge.load()
        scored = await stack.enter_async_context(aclosing(results_in_order(samples, judge, chosen)))
        return Report(samples, [result async for _, result in scored])


def evaluate(
    records: Records,
    metrics: Sequence[str] | None = None,
    *,
    judge: JudgeChoice = None,
    config: str | PathLike[str] | None = None,
) -> Report:
    """`aevaluate`, for code that does not await. It works inside a notebook's running loop too."""
    loop = asyncio.new_event_loop()
    task = loop.create_task(aevaluate(records, metrics, judge=judge, config=config))

    def finish() -> Report:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return runner.get_loop().run_until_complete(task)

    with ThreadPoolExecutor(1, "evaluate") as thread:
        try:
            return thread.submit(finish).result()
        except KeyboardInterrupt:
            # Otherwise a paid judge would keep making calls after the notebook cell was stopped.
            if not loop.is_closed():
                loop.call_soon_threadsafe(task.cancel)
            raise


@lru_cache(maxsize=1)
def _local_judge(settings: str) -> Judge:
    """Keeps the last local judge, because its models take seconds to load and a test suite calls many times."""
    return create_judge(JudgeSettings.model_validate_json(settings))


def _samples(records: Any) -> list[Sample]:
    if isinstance(records, str | PathLike):
        return read_records(Path(records))
    if isinstance(records, Mapping | BaseModel):
        records = [records]
    elif hasattr(records, "columns") and hasattr(records, "to_dict"):
        records = records.to_dict("records")
    rows = []
    for number, record in enumerate(records, 1):
        values = record.model_dump() if isinstance(record, BaseModel) else record
        if not isinstance(values, Mapping):
            raise PermanentError(f"record {number} is a {type(record).__name__}, not a dict.")
        cells = ((key, _plain(value)) for key, value in values.items())
        rows.append(COLUMNS.row(f"record {number}", (cell for cell in cells if not _is_missing(cell[1]))))
    return to_samples(rows)


def _plain(value: Any) -> Any:
    """Converts tuples, and the numpy arrays and numbers of a DataFrame, to plain Python values."""
    return list(value) if isinstance(value, tuple) else value.tolist() if hasattr(value, "tolist") else value


def _is_missing(value: Any) -> bool:
    return value is None or (isinstance(value, float) and value != value) or type(value).__name__ == "NAType"


class _NoJudge:
    """Stands in for the judge when all scores follow from chunk ids, so that no model is loaded."""

    version = "none"
    concurrency = 1

    async def load(self) -> None:
        pass

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        return Findings()


def open_judge(settings: Settings, metrics: list[Metric], stack: AsyncExitStack) -> Judge:
    if not any(metric.needs_judge for metric in metrics):
        return _NoJudge()
    if not settings.judge.spec.uses_endpoint:
        return create_judge(settings.judge)
    # A paid judge shares the service's cached replies and daily budget. The database libraries are slow to import.
    from evaluator.pipeline.context import Context
    from evaluator.pipeline.ledger import StoredLedger
    from evaluator.store import Database

    db = stack.enter_context(closing(Database(settings.database_url)))
    return create_judge(settings.judge, StoredLedger(Context(settings, db)), own_scores(metrics))


async def results_in_order(
    samples: list[Sample], judge: Judge, metrics: list[Metric]
) -> AsyncGenerator[tuple[Sample, Result]]:
    running: deque[asyncio.Task[tuple[Sample, Result]]] = deque()
    slots = asyncio.Semaphore(judge.concurrency)

    async def one(sample: Sample) -> tuple[Sample, Result]:
        async with slots:
            return sample, await score_sample(sample, judge, metrics)

    try:
        for sample in samples:
            running.append(asyncio.create_task(one(sample)))
            if len(running) >= 8 * judge.concurrency:
                yield await running.popleft()
        while running:
            yield await running.popleft()
    finally:
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)

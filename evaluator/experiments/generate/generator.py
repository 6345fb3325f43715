"""Works through the plan until each category has its items, or has failed too often."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncGenerator, Collection, Iterable, Mapping, Sequence
from itertools import zip_longest

from evaluator.experiments.datasets.matching import swaps_roles, topic_key
from evaluator.experiments.generate.author import Author, Dropped
from evaluator.experiments.generate.plan import Plan, Task
from evaluator.model.item import Item
from evaluator.scoring.judges.local.text.words import numbers, terms

# This limits the cost when the model or the corpus cannot produce a category.
_TRIES_PER_ITEM = 4
_MOST_ALREADY_ASKED = 10

_SAME_ANSWER, _SAME_QUESTION = 0.7, 0.7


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
        self._author, self._quotas, self._known = author, quotas, Known(held)
        self._done = {*removed, *(item.id for item in held)}
        self._tasks = {category: plan.tasks(category) for category in quotas}
        self._put_off: dict[str, Task] = {}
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
                    yield self._taken(task, await job)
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
            if (task := self._put_off.pop(category, None) or next(self._tasks[category], None)) is None:
                break
            if tasks and task.round > tasks[0].round:
                # A task of the next round waits, because its prompt lists the questions of this round.
                self._put_off[category] = task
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

    def _taken(self, task: Task, outcome: Item | Dropped) -> Item | Dropped:
        if isinstance(outcome, Item) and self._known.has(outcome):
            outcome = Dropped("duplicate", outcome.user_input)
        if isinstance(outcome, Item):
            self._known.add(outcome)
            self.counts[task.category] += 1
        elif outcome.question:
            self._drafted[task.chunks[0].id].append(outcome.question)
        return outcome


class Known:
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

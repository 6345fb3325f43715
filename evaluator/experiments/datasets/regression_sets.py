"""Turns the traces of a list into items, so that a run can show whether a fix has worked."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from evaluator.experiments.datasets.dataset import item_of, open_set, question_of, save_items
from evaluator.model.item import Item
from evaluator.settings import Settings
from evaluator.store import Transaction, held, results
from evaluator.store.bulk import in_groups


@dataclass
class RegressionSet:
    items: list[Item] = field(default_factory=list)
    repeats: int = 0
    """The traces that asked the same as an earlier one."""
    without_text: int = 0
    is_cut: bool = False
    """Whether the list goes on past the traces that were read."""


def regression_set(
    tx: Transaction, trace_ids: Sequence[str], limit: int, category: str | None
) -> RegressionSet:
    """One item for each question among the first `limit` traces."""
    found, asked = RegressionSet(is_cut=len(trace_ids) > limit), set()
    for ids in in_groups(trace_ids[:limit]):
        stored = {trace_id: extracted for trace_id, (extracted, _) in results.load_samples(tx, ids).items()}
        for trace_id in ids:
            extracted = stored.get(trace_id) or held.find(tx, trace_id)
            if not (extracted and extracted.sample.user_input.strip()):
                found.without_text += 1
            elif (
                question := question_of(item := item_of(extracted.sample, trace_id, {"category": category}))
            ) in asked:
                found.repeats += 1
            else:
                asked.add(question)
                found.items.append(item)
    return found


async def add_new(settings: Settings, destination: str, items: Sequence[Item]) -> list[Item]:
    """Adds the items whose question and id the dataset lacks, and returns them."""
    others = await open_set(settings, destination)
    asked, ids = set(map(question_of, others)), {other.id for other in others}
    if new := [item for item in items if item.id not in ids and question_of(item) not in asked]:
        await save_items(settings, destination, new)
    return new

"""Records a person's verdicts on synthetic items."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from evaluator.cli.console import err, out
from evaluator.errors import PermanentError
from evaluator.experiments.curating import check_writable, save_items
from evaluator.model.item import Item
from evaluator.model.text import one_line
from evaluator.pipeline.datasets import Dataset, load_dataset
from evaluator.settings import Settings

_CHOICES = "[y] approve  [n] reject  [e] edit  [s] skip  [q] quit: "


def approve(settings: Settings, source: str, ids: Sequence[str], approved: bool) -> None:
    """Without ids, all that have no verdict yet."""
    dataset, items = _synthetic(settings, source)
    if unknown := [key for key in ids if key not in items]:
        raise PermanentError(f"{dataset.source} has no synthetic item with the id {unknown[0]!r}.")
    chosen = ids or [key for key, item in items.items() if item.approved is None]
    changed = {key: items[key].model_copy(update={"approved": approved}) for key in chosen}
    if changed:
        asyncio.run(save_items(settings, dataset.source, list(changed.values())))
    _print_tally(items | changed)


def review(settings: Settings, source: str) -> None:
    """Each verdict is saved as it is given."""
    dataset, items = _synthetic(settings, source)
    waiting = [item for item in items.values() if item.approved is None]
    try:
        for number, item in enumerate(waiting, 1):
            out.print(Text(one_line(f"{number} of {len(waiting)}: {item.id} ({item.category})"), "bold"))
            if (decided := _decide(item)) != item:
                asyncio.run(save_items(settings, dataset.source, [decided]))
                items[item.id] = decided
            out.print()
    except (EOFError, KeyboardInterrupt):
        out.print()
    _print_tally(items)


def _decide(item: Item) -> Item:
    """Raises EOFError when the person has had enough."""
    _show(item)
    while True:
        match input(_CHOICES).strip().lower():
            case "y" | "yes":
                return item.model_copy(update={"approved": True})
            case "n" | "no":
                return item.model_copy(update={"approved": False})
            case "s" | "skip":
                return item
            case "q" | "quit":
                raise EOFError
            case "e" | "edit":
                question = input("Question (Enter keeps it): ").strip() or item.user_input
                reference = input("Reference (Enter keeps it): ").strip() or item.reference
                item = Item(**item.model_dump() | {"user_input": question, "reference": reference})
                _show(item)


def _show(item: Item) -> None:
    reference = "Declining is the right answer." if item.should_refuse else item.reference or ""
    lines = [("Question", item.user_input), ("Reference", reference)]
    for key in item.reference_context_ids or ():
        lines.append(("Source", f"{key}: {item.source_quotes[key]}" if key in item.source_quotes else key))
    for label, text in lines:
        out.print(Text(f"{label:<10}", "dim"), one_line(text), soft_wrap=True)


def _synthetic(settings: Settings, source: str) -> tuple[Dataset, dict[str, Item]]:
    dataset = asyncio.run(load_dataset(source, settings))
    check_writable(dataset.source)
    for line in dataset.left_out:
        err.print(f"Warning: {one_line(line)}", soft_wrap=True)
    if not (items := {item.id: item for item in (*dataset.items, *dataset.rejected) if item.synthetic}):
        raise PermanentError(f"{dataset.source} has no synthetic items, so there is nothing to approve.")
    return dataset, items


def _print_tally(items: dict[str, Item]) -> None:
    counts = Counter(item.approved for item in items.values())
    out.print(f"{counts[True]} approved, {counts[False]} rejected, {counts[None]} still to review.")

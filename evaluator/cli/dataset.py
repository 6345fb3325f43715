"""`evaluator dataset` shows, edits and reviews the ground truth, and lists the runs over it."""

import asyncio
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import parse_qs, unquote, urlsplit

import typer
from rich.text import Text

from evaluator.cli.console import err, json_line, notify, out, run_command
from evaluator.cli.options import Config, ListFormat, ResultFile, ResultFormat, ResultsAs
from evaluator.cli.output import check_output, write_trials
from evaluator.cli.tables import print_rows, print_run
from evaluator.errors import PermanentError
from evaluator.experiments.datasets.dataset import (
    Dataset,
    add_item,
    check_writable,
    item_of,
    load_checked,
    load_dataset,
    sample_of_trace,
    save_items,
    write_items,
)
from evaluator.experiments.datasets.regression_sets import add_new
from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.queries import accept_run
from evaluator.experiments.runs.reports import STANDINGS
from evaluator.experiments.runs.run import Run
from evaluator.model.item import Item
from evaluator.pipeline.context import Context
from evaluator.settings import Settings, load_settings
from evaluator.store import Database
from evaluator.text import counted, one_line

app = typer.Typer(no_args_is_help=True, add_completion=False)

_FORMS = "A file or langfuse:NAME."
_WRITABLE = "A .jsonl, .csv or .xlsx file, or langfuse:NAME."

_MOST_ITEMS = 20
_MOST_RUNS = {"experiment": 200, "probe": 10}

_CHOICES = "[y] approve  [n] reject  [e] edit  [s] skip  [q] quit: "


@app.command()
def show(
    dataset: Annotated[str | None, typer.Argument(help=_FORMS, show_default="the ground truth")] = None,
    form: Annotated[ListFormat, typer.Option("--format")] = ListFormat.table,
    config: Config = None,
) -> None:
    """Show how a dataset is read."""
    settings = load_settings(config)
    run_command(_show_items(settings, _or_ground_truth(dataset, settings), form.value))


@app.command()
def add(
    trace: Annotated[
        str | None,
        typer.Argument(
            help="A trace's id, or the address of its page, or of a list, incident or topic.",
            show_default=False,
        ),
    ] = None,
    incident: Annotated[
        str | None, typer.Option(help="Add the low scores behind this incident or alert.")
    ] = None,
    topic: Annotated[str | None, typer.Option(help="Add the traces of this topic.")] = None,
    filters: Annotated[
        list[str] | None,
        typer.Option(
            "--filter", help="Add the traces that match, as in diagnosis=retrieval_miss. Repeatable."
        ),
    ] = None,
    limit: Annotated[
        int | None, typer.Option(help="The most traces to read of a list.", show_default="1000")
    ] = None,
    reference: Annotated[str | None, typer.Option(help="The right answer.")] = None,
    should_refuse: Annotated[
        bool, typer.Option("--should-refuse", help="Declining is the right answer.")
    ] = False,
    context_ids: Annotated[
        list[str] | None, typer.Option("--context-id", help="A chunk that should be retrieved. Repeatable.")
    ] = None,
    category: str | None = None,
    item_id: Annotated[str | None, typer.Option("--id", show_default="the trace's id")] = None,
    to: Annotated[str | None, typer.Option(help=_WRITABLE, show_default="the ground truth")] = None,
    config: Config = None,
) -> None:
    """Turn a production trace into an item, or a list of traces into a regression set."""
    # The web framework is slow to import.
    from evaluator.web.regression_sets import filters_in

    if reference and should_refuse:
        raise PermanentError("Give either --reference or --should-refuse.")
    settings = load_settings(config)
    given = {
        "id": item_id,
        "reference": reference,
        "reference_context_ids": context_ids,
        "should_refuse": should_refuse,
        "category": category,
    }
    listed = filters_in(trace) if trace and "/" in trace else None
    chosen = [*map(_filter, filters or ()), *_given(incident=incident, topic=topic)]
    if listed is None and not chosen:
        if not trace:
            raise PermanentError("Name a trace, or a list by its address, --incident, --topic or --filter.")
        run_command(_add_trace(settings, trace, _or_ground_truth(to, settings), given))
        return
    if (trace and listed is None) or any(value for name, value in given.items() if name != "category"):
        raise PermanentError(
            "A trace's id, --reference, --should-refuse, --context-id and --id cannot go with a list."
        )
    chosen += _given(limit=limit, category=category)
    if listed is None and not {"incident", "range", "since"} & dict(chosen).keys():
        listed = [("range", "all")]
    run_command(_add_list(settings, [*(listed or ()), *chosen], _or_ground_truth(to, settings)))


@app.command()
def copy(
    dataset: Annotated[str, typer.Argument(help=_FORMS)],
    to: Annotated[str, typer.Argument(help=_WRITABLE)],
    config: Config = None,
) -> None:
    """Copy items to or from Langfuse, or into another format."""
    run_command(_copy_items(load_settings(config), dataset, to))


@app.command()
def review(dataset: Annotated[str, typer.Argument(help=_WRITABLE)], config: Config = None) -> None:
    """Go through the synthetic items, and approve, reject or edit each."""
    _review(load_settings(config), dataset)


@app.command()
def approve(
    dataset: Annotated[str, typer.Argument(help=_WRITABLE)],
    ids: Annotated[list[str] | None, typer.Argument(help="The items' ids.")] = None,
    rest: Annotated[bool, typer.Option("--all", help="All that have no verdict yet.")] = False,
    reject: Annotated[bool, typer.Option("--reject", help="Reject them instead.")] = False,
    config: Config = None,
) -> None:
    """Mark synthetic items as checked by a person."""
    if rest == bool(ids):
        raise PermanentError("Give either the ids of the items or --all.")
    _approve(load_settings(config), dataset, ids or [], not reject)


@app.command()
def runs(
    name: Annotated[str | None, typer.Argument(help="The run to show.", show_default="a list of all")] = None,
    form: ResultsAs = ResultFormat.table,
    output: ResultFile = None,
    config: Config = None,
) -> None:
    """List the experiments and probes, or give one's results."""
    if name is None and (output or form is ResultFormat.csv):
        raise PermanentError("--output and --format csv need the name of a run.")
    settings = load_settings(config)
    run_command(
        _list_runs(settings, form.value) if name is None else _show_run(settings, name, form.value, output)
    )


@app.command()
def accept(
    name: Annotated[
        str | None, typer.Argument(help="A probe or experiment.", show_default="the latest probe")
    ] = None,
    config: Config = None,
) -> None:
    """Make a run the one that probes are compared with."""
    run_command(_accept(load_settings(config), name))


def _or_ground_truth(given: str | None, settings: Settings) -> str:
    if source := given or settings.ground_truth.source:
        return source
    raise PermanentError(
        "Name a dataset, or set EVALUATOR_GROUND_TRUTH__FILE or EVALUATOR_GROUND_TRUTH__DATASET."
    )


async def _show_items(settings: Settings, source: str, form: str) -> None:
    items = (await load_checked(source, settings, notify)).items
    if form == "jsonl":
        for item in items:
            print(json_line(item.model_dump(exclude_defaults=True), sys.stdout))
        return
    rows = [
        [item.id, item.user_input, "(refuse)" if item.should_refuse else item.reference or "-"]
        for item in items[:_MOST_ITEMS]
    ]
    print_rows(out, [["id", "question", "reference"], *rows])
    counts = {
        "with a reference": sum(bool(item.reference) for item in items),
        "with chunk ids": sum(bool(item.reference_context_ids) for item in items),
        "to refuse": sum(item.should_refuse for item in items),
    }
    if any(item.synthetic for item in items):
        standings = Counter(item.standing for item in items)
        counts |= {title: standings[standing] for standing, title in STANDINGS.items() if standings[standing]}
    out.print(f"{len(items)} items: {', '.join(f'{count} {what}' for what, count in counts.items())}.")
    for category, count in Counter(item.category for item in items if item.category).most_common():
        out.print(f"{count} {one_line(category)}")


async def _add_trace(settings: Settings, trace: str, destination: str, given: dict[str, Any]) -> None:
    from evaluator.service import open_runtime

    trace_id = _trace_id(trace)
    async with open_runtime(settings) as runtime:
        sample = await sample_of_trace(runtime.context, runtime.langfuse, trace_id)
    item = item_of(sample, trace_id, given)
    await add_item(settings, destination, item)
    out.print(f"Added {one_line(item.id)} to {destination}: {one_line(item.user_input, 200)}", soft_wrap=True)
    if not item.has_truth:
        err.print("It has no reference yet. Write one there, or it gets no recall or correctness.")


async def _add_list(settings: Settings, filters: list[tuple[str, str]], destination: str) -> None:
    from evaluator.web.regression_sets import parse_filters, read_set

    with closing(Database(settings.database_url)) as db:
        found = await read_set(Context(settings, db), parse_filters(filters))
    added = await add_new(settings, destination, found.items)
    out.print(f"Added {counted(len(added), 'item')} to {destination}.", soft_wrap=True)
    for count, what in (
        (len(found.items) - len(added), "Questions that it had already"),
        (found.repeats, "Traces that repeat a question"),
        (found.without_text, "Traces without a stored question"),
        (
            sum(not item.has_truth for item in added),
            "New items that need a reference for recall and correctness",
        ),
    ):
        if count:
            notify(f"{what}: {count:,}.")
    if found.is_cut:
        notify("The list has more traces. Raise --limit to read them.")


def _filter(given: str) -> tuple[str, str]:
    name, _, value = given.partition("=")
    if not value:
        raise PermanentError(
            f"--filter {one_line(given, 60)} must be NAME=VALUE, as in diagnosis=retrieval_miss."
        )
    return name.strip(), value


def _given(**options: object) -> list[tuple[str, str]]:
    return [(name, str(value)) for name, value in options.items() if value is not None]


def _trace_id(given: str) -> str:
    if not given.startswith(("http://", "https://")):
        return given.strip()
    parts = urlsplit(given)
    # Langfuse puts the id into `peek` when it shows a trace beside the list.
    query = parse_qs(parts.query)
    return (
        query.get("traceId") or query.get("peek") or [unquote(parts.path.rstrip("/").rpartition("/")[2])]
    )[0]


async def _copy_items(settings: Settings, source: str, destination: str) -> None:
    dataset = await load_checked(source, settings, notify, keeps_rejected=True)
    items = dataset.items
    with err.status(f"Writing {len(items)} items"):
        await write_items(settings, destination, items)
    out.print(f"{len(items)} items are in {destination}.", soft_wrap=True)


async def _list_runs(settings: Settings, form: str) -> None:
    with closing(Database(settings.database_url)) as db:
        found = await db.read(run_queries.newest, "experiment", _MOST_RUNS["experiment"])
        found += await db.read(run_queries.newest, "probe", _MOST_RUNS["probe"])
        if (accepted := await db.read(run_queries.accepted)) and accepted not in found:
            found.append(accepted)
    if form == "jsonl":
        for run in found:
            print(json_line(run.model_dump(mode="json"), sys.stdout))
    elif found:
        print_rows(
            out,
            [["run", "started (UTC)", "items", "scored", "failed", "overall", "notes"], *map(_row, found)],
        )
    else:
        err.print("There are no runs yet. `evaluator run` makes one.")


def _row(run: Run) -> list[str]:
    notes = ["accepted"] if run.accepted else []
    if run.finished_at is None:
        notes.append("unfinished")
    notes += [
        f"{part.items} {standing} items" for standing, part in run.standings.items() if standing != "other"
    ]
    return [
        run.name,
        f"{run.started_at:%Y-%m-%d %H:%M}",
        *map(str, (run.items, run.scored, run.failed)),
        f"{run.means['overall']:.3f}" if "overall" in run.means else "-",
        ", ".join([*notes, *(f"{key}={value}" for key, value in run.tags.items())]),
    ]


async def _show_run(settings: Settings, name: str, form: str, output: Path | None) -> None:
    with closing(Database(settings.database_url)) as db:
        run, trials = await db.read(run_queries.get, name), await db.read(run_queries.trials_of, name)
    check_output(output, Path(run.dataset))
    write_trials(run, trials, form, output)
    print_run(out if form == "table" else err, run, trials)


async def _accept(settings: Settings, name: str | None) -> None:
    with closing(Database(settings.database_url)) as db:
        run = await db.write(accept_run, name)
    out.print(f"Probes are now compared with {run.name}, which scored {run.scored} of {run.items} items.")


def _approve(settings: Settings, source: str, ids: Sequence[str], approved: bool) -> None:
    """Without ids, it applies to all items that have no verdict yet."""
    dataset, items = _synthetic(settings, source)
    if unknown := [key for key in ids if key not in items]:
        raise PermanentError(f"{dataset.source} has no synthetic item with the id {unknown[0]!r}.")
    chosen = ids or [key for key, item in items.items() if item.approved is None]
    changed = {key: items[key].model_copy(update={"approved": approved}) for key in chosen}
    if changed:
        asyncio.run(save_items(settings, dataset.source, list(changed.values())))
    _print_review_counts(items | changed)


def _review(settings: Settings, source: str) -> None:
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
    _print_review_counts(items)


def _decide(item: Item) -> Item:
    """Raises EOFError when the person quits."""
    _show_item(item)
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
                _show_item(item)


def _show_item(item: Item) -> None:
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
        notify(f"Warning: {line}")
    if not (items := {item.id: item for item in (*dataset.items, *dataset.rejected) if item.synthetic}):
        raise PermanentError(f"{dataset.source} has no synthetic items, so there is nothing to approve.")
    return dataset, items


def _print_review_counts(items: dict[str, Item]) -> None:
    counts = Counter(item.approved for item in items.values())
    out.print(f"{counts[True]} approved, {counts[False]} rejected, {counts[None]} still to review.")

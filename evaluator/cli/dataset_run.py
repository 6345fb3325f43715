"""What the `dataset` commands do and print."""

import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from evaluator.cli.compare_tables import print_rows
from evaluator.cli.console import err, json_line, out
from evaluator.cli.run_experiment import checked_dataset, print_run, write_trials
from evaluator.cli.score_run import check_output
from evaluator.experiments.curating import add_item, sample_of_trace, write_items
from evaluator.experiments.reports import STANDINGS
from evaluator.experiments.stored import accept
from evaluator.model.item import Item
from evaluator.model.run import Run
from evaluator.model.text import one_line
from evaluator.service import open_runtime
from evaluator.settings import Settings
from evaluator.store import Database, runs

_MOST_ITEMS = 20
_MOST_RUNS = {"experiment": 200, "probe": 10}


async def show_items(settings: Settings, source: str, form: str) -> None:
    items = (await checked_dataset(source, settings)).items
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


async def add_trace(settings: Settings, trace: str, destination: str, given: dict[str, Any]) -> None:
    trace_id = _trace_id(trace)
    async with open_runtime(settings) as runtime:
        sample = await sample_of_trace(runtime.context, runtime.langfuse, trace_id)
    # Never the trace's answer or chunks: they are what went wrong.
    known = sample.model_dump(include={"id", "user_input", "history", "reference", "reference_context_ids"})
    item = Item(**known | {name: value for name, value in given.items() if value}, source_trace_id=trace_id)
    await add_item(settings, destination, item)
    out.print(f"Added {one_line(item.id)} to {destination}: {one_line(item.user_input, 200)}", soft_wrap=True)
    if not item.has_truth:
        err.print("It has no reference yet. Write one there, or it gets no recall or correctness.")


def _trace_id(given: str) -> str:
    if not given.startswith(("http://", "https://")):
        return given.strip()
    parts = urlsplit(given)
    # Langfuse shows a trace beside its table under `peek`.
    query = parse_qs(parts.query)
    return (
        query.get("traceId") or query.get("peek") or [unquote(parts.path.rstrip("/").rpartition("/")[2])]
    )[0]


async def copy_items(settings: Settings, source: str, destination: str) -> None:
    dataset = await checked_dataset(source, settings, keeps_rejected=True)
    items = dataset.items
    with err.status(f"Writing {len(items)} items"):
        await write_items(settings, destination, items)
    out.print(f"{len(items)} items are in {destination}.", soft_wrap=True)


async def list_runs(settings: Settings, form: str) -> None:
    with closing(Database(settings.database_url)) as db:
        found = await db.read(runs.newest, "experiment", _MOST_RUNS["experiment"])
        found += await db.read(runs.newest, "probe", _MOST_RUNS["probe"])
        if (accepted := await db.read(runs.accepted)) and accepted not in found:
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
    notes = ["accepted"] * run.accepted + ["unfinished"] * (run.finished_at is None)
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


async def show_run(settings: Settings, name: str, form: str, output: Path | None) -> None:
    with closing(Database(settings.database_url)) as db:
        run, trials = await db.read(runs.get, name), await db.read(runs.trials_of, name)
    check_output(output, Path(run.dataset))
    write_trials(run, trials, form, output)
    print_run(out if form == "table" else err, run, trials)


async def accept_run(settings: Settings, name: str | None) -> None:
    with closing(Database(settings.database_url)) as db:
        run = await db.write(accept, name)
    out.print(f"Probes are now compared with {run.name}, which scored {run.scored} of {run.items} items.")

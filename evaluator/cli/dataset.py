from collections.abc import Coroutine
from enum import StrEnum
from typing import Annotated, Any

import typer

from evaluator.cli.options import Config
from evaluator.cli.score import Format, Output
from evaluator.cli.signals import run_until_stopped
from evaluator.errors import PermanentError
from evaluator.settings import Settings, load_settings

app = typer.Typer(no_args_is_help=True, help="Work with the ground truth, and the runs over it.")

_FORMS = "A file or langfuse:NAME."
_WRITABLE = "A .jsonl, .csv or .xlsx file, or langfuse:NAME."


class ItemFormat(StrEnum):
    table = "table"
    jsonl = "jsonl"


@app.command()
def show(
    dataset: Annotated[str | None, typer.Argument(help=_FORMS, show_default="the ground truth")] = None,
    form: Annotated[ItemFormat, typer.Option("--format")] = ItemFormat.table,
    config: Config = None,
) -> None:
    """Show how a dataset is read."""
    from evaluator.cli.dataset_run import show_items

    settings = load_settings(config)
    _finish(show_items(settings, _or_ground_truth(dataset, settings), form.value))


@app.command()
def add(
    trace: Annotated[str, typer.Argument(help="The trace's id, or the address of its page.")],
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
    """Turn a production trace into an item."""
    from evaluator.cli.dataset_run import add_trace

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
    _finish(add_trace(settings, trace, _or_ground_truth(to, settings), given))


@app.command()
def copy(
    dataset: Annotated[str, typer.Argument(help=_FORMS)],
    to: Annotated[str, typer.Argument(help=_WRITABLE)],
    config: Config = None,
) -> None:
    """Copy items to or from Langfuse, or into another format."""
    from evaluator.cli.dataset_run import copy_items

    _finish(copy_items(load_settings(config), dataset, to))


@app.command()
def review(dataset: Annotated[str, typer.Argument(help=_WRITABLE)], config: Config = None) -> None:
    """Go through the synthetic items, and approve, reject or edit each."""
    from evaluator.cli import dataset_review

    dataset_review.review(load_settings(config), dataset)


@app.command()
def approve(
    dataset: Annotated[str, typer.Argument(help=_WRITABLE)],
    ids: Annotated[list[str] | None, typer.Argument(help="The items' ids.")] = None,
    rest: Annotated[bool, typer.Option("--all", help="All that have no verdict yet.")] = False,
    reject: Annotated[bool, typer.Option("--reject", help="Reject them instead.")] = False,
    config: Config = None,
) -> None:
    """Mark synthetic items as checked by a person."""
    from evaluator.cli import dataset_review

    if rest == bool(ids):
        raise PermanentError("Give either the ids of the items or --all.")
    dataset_review.approve(load_settings(config), dataset, ids or [], not reject)


@app.command()
def runs(
    name: Annotated[str | None, typer.Argument(help="The run to show.", show_default="a list of all")] = None,
    form: Annotated[Format, typer.Option("--format", help="What goes to standard output.")] = Format.table,
    output: Output = None,
    config: Config = None,
) -> None:
    """List the experiments and probes, or give one's results."""
    from evaluator.cli.dataset_run import list_runs, show_run

    if name is None and (output or form == Format.csv):
        raise PermanentError("--output and --format csv need the name of a run.")
    settings = load_settings(config)
    _finish(list_runs(settings, form.value) if name is None else show_run(settings, name, form.value, output))


@app.command()
def accept(
    name: Annotated[
        str | None, typer.Argument(help="A probe or experiment.", show_default="the latest probe")
    ] = None,
    config: Config = None,
) -> None:
    """Make a run the one that probes are compared with."""
    from evaluator.cli.dataset_run import accept_run

    _finish(accept_run(load_settings(config), name))


def _or_ground_truth(given: str | None, settings: Settings) -> str:
    if source := given or settings.ground_truth.source:
        return source
    raise PermanentError(
        "Name a dataset, or set EVALUATOR_GROUND_TRUTH__FILE or EVALUATOR_GROUND_TRUTH__DATASET."
    )


def _finish(work: Coroutine[Any, Any, None]) -> None:
    if not run_until_stopped(work):
        raise typer.Exit(130)

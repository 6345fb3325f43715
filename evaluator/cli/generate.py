"""`evaluator generate` writes a test set, and shows its progress and its cost."""

import logging
import shlex
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.console import (
    configure_logging,
    err,
    explaining_failure,
    notify,
    out,
    progress_bar,
    run_command,
    say,
)
from evaluator.cli.options import Config, moment
from evaluator.cli.tables import print_rows
from evaluator.errors import PermanentError
from evaluator.experiments.generate.generation import (
    Generation,
    GenerationModels,
    StoredTraces,
    choose_models,
    load_corpus,
)
from evaluator.experiments.generate.plan import Plan, parse_shares, quotas
from evaluator.model import Usage
from evaluator.model.corpus import Corpus
from evaluator.pipeline.context import Context
from evaluator.settings import Settings, load_settings
from evaluator.settings.judges import judge_choices
from evaluator.store import Database
from evaluator.text import one_line

_TRACES, _LLM = "From stored traces", "The LLM"

_MOST_LISTED = 20

app = typer.Typer(add_completion=False)


@app.command()
def generate(
    documents: Annotated[
        Path | None,
        typer.Argument(
            metavar="DOCS",
            help="A folder of Markdown, text, HTML and PDF files, or a file of your index's chunks.",
        ),
    ] = None,
    output: Annotated[
        str, typer.Option("--output", "-o", help="A .jsonl, .csv or .xlsx file, or langfuse:NAME.")
    ] = "test-set.jsonl",
    count: Annotated[int, typer.Option("--count", "-n", min=1, max=10_000, help="Items in all.")] = 50,
    categories: Annotated[
        str | None,
        typer.Option(
            help="Some of single_fact, multi_document, ambiguous, unanswerable and false_premise, "
            "separated by commas. Each may have a share, as in single_fact=3.",
            show_default="all",
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what is read and planned. Needs no LLM.")
    ] = False,
    from_traces: Annotated[
        bool,
        typer.Option("--from-traces", help="Use the chunks that they retrieved.", rich_help_panel=_TRACES),
    ] = False,
    since: Annotated[str | None, typer.Option(help="As in 7d, or a date.", rich_help_panel=_TRACES)] = None,
    service: Annotated[str | None, typer.Option(help="Only this service's.", rich_help_panel=_TRACES)] = None,
    environment: Annotated[
        str | None, typer.Option(help="Only this environment's.", rich_help_panel=_TRACES)
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(help="The model that writes.", show_default="the judge's", rich_help_panel=_LLM),
    ] = None,
    base_url: Annotated[
        str | None,
        typer.Option(help="Its OpenAI-compatible API.", show_default="the judge's", rich_help_panel=_LLM),
    ] = None,
    judge: Annotated[
        str | None,
        typer.Option(
            help=f"What checks the references: {judge_choices(with_evidence=True)}.",
            show_default="as configured",
            rich_help_panel=_LLM,
        ),
    ] = None,
    config: Config = None,
) -> None:
    if from_traces == (documents is not None):
        raise PermanentError("Give either a folder of documents or --from-traces.")
    if documents and (since or service or environment):
        raise PermanentError("--since, --service and --environment go with --from-traces.")
    source = documents or StoredTraces(
        moment(since, time.time(), "--since") if since else 0, service, environment
    )
    wanted = quotas(count, parse_shares(categories))
    settings = load_settings(config)
    configure_logging(logging.WARNING)
    if dry_run:
        work = _show_plan(settings, source, wanted)
    else:
        work = _generate(settings, choose_models(config, model, base_url, judge), source, wanted, output)
    run_command(work, "Stopped. Run the same command again to go on.")


async def _show_plan(settings: Settings, source: Path | StoredTraces, quotas: dict[str, int]) -> None:
    plan = await _plan(settings, source)
    sizes = Counter(chunk.document for chunk in plan.chunks)
    first = {chunk.document: chunk.id for chunk in reversed(plan.chunks)}
    rows = [[name, str(size), first[name]] for name, size in sizes.most_common(_MOST_LISTED)]
    print_rows(out, [["document", "chunks", "first id"], *rows])
    print_rows(out, [["category", "items"], *([name, str(quota)] for name, quota in quotas.items())])
    out.print("A draft takes about three calls, and an item up to four drafts.")


async def _generate(
    settings: Settings,
    models: GenerationModels,
    source: Path | StoredTraces,
    quotas: dict[str, int],
    destination: str,
) -> None:
    if isinstance(source, Path) and source.resolve() == Path(destination).resolve():
        raise PermanentError(f"--output {destination} is the file being read. Choose another name.")
    plan = await _plan(settings, source)
    with closing(Database(settings.database_url)) as db:
        generation = await Generation.start(Context(settings, db), models, plan, quotas, destination)
        notify(
            f"{models.writer.model} at {generation.host} writes, "
            f"and the {models.judge.kind} judge checks the references."
        )
        with explaining_failure("The work so far is saved: run the same command again to go on."):
            await _fill(generation, models.writer.concurrency)
    _report(generation)
    author, generator, output = generation.author, generation.generator, generation.output
    is_priced = bool(models.writer.prompt_price or models.writer.completion_price)
    out.print(f"This run: {_spent(author.usage, is_priced)}.", soft_wrap=True)
    if (total := output.total(author.usage)).calls > author.usage.calls:
        out.print(f"With earlier runs: {_spent(total.model_copy(update={'saved_replies': 0}), is_priced)}.")
    if not generator.counts:
        err.print("No draft passed the checks, so nothing was written. Try a stronger model.")
        raise typer.Exit(1)
    unreviewed = sum(item.standing == "synthetic" and not item.is_rejected for item in output.held)
    summary = f"{generator.counts.total()} items are in {destination}."
    if unreviewed:
        command = f"evaluator dataset review {shlex.quote(destination)}"
        summary += f" {unreviewed} are synthetic and model-labelled until you approve them: {command}"
    say(summary)


async def _plan(settings: Settings, source: Path | StoredTraces) -> Plan:
    with err.status("Reading"):
        corpus = await load_corpus(settings, source)
    for warning in corpus.warnings[-_MOST_LISTED:]:
        err.print(f"Warning: {one_line(warning)}", soft_wrap=True)
    if (more := len(corpus.warnings) - _MOST_LISTED) > 0:
        err.print(f"Warning: {more} more files are left out.")
    err.print(f"Read {len(corpus.chunks):,} chunks of {len(corpus.documents):,} documents.")
    return Plan(corpus.chunks)


async def _fill(generation: Generation, concurrency: int) -> None:
    def state() -> str:
        usage = generation.author.usage
        return f"{len(generation.dropped)} dropped, {_spent(usage, bool(usage.cost))}"

    def on_draft() -> None:
        progress.update(bar, completed=generation.done, description=state())

    def on_save() -> None:
        # A log file shows no progress bar.
        if not err.is_terminal:
            notify(f"{generation.done} of {generation.total} items, {state()}")

    if generation.done:
        err.print(f"Resuming: {generation.done} of {generation.total} items are there already.")
    with progress_bar() as progress:
        bar = progress.add_task("Writing", total=generation.total, completed=generation.done)
        await generation.fill(concurrency, on_draft, on_save)


def _report(generation: Generation) -> None:
    plan, generator, output, dropped = (
        generation.plan,
        generation.generator,
        generation.output,
        generation.dropped,
    )
    rows = [[name, f"{generator.counts[name]} of {quota}"] for name, quota in generation.quotas.items()]
    print_rows(out, [["category", "items"], *rows])
    if dropped:
        examples = {each.reason: each.question or "" for each in reversed(dropped)}
        reasons = Counter(each.reason for each in dropped).most_common()
        print_rows(
            out,
            [["dropped", "items", "such as"], *([why, str(count), examples[why]] for why, count in reasons)],
        )
    for error, count in Counter(each.error for each in dropped if each.error).most_common(2):
        out.print(f"{count} failed: {one_line(error)}", soft_wrap=True)
    used = {key for item in output.held if not item.is_rejected for key in item.reference_context_ids or ()}
    covered, whole = Corpus([chunk for chunk in plan.chunks if chunk.id in used]), Corpus(plan.chunks)
    out.print(
        f"The items draw on {len(covered.chunks):,} of {len(whole.chunks):,} chunks, "
        f"in {len(covered.documents):,} of {len(whole.documents):,} documents."
    )
    if ids := list(plan.instructing):
        listed = one_line(", ".join(ids[:_MOST_LISTED]))
        err.print(
            f"Warning: chunks that give a model instructions were passed over: {listed}.", soft_wrap=True
        )
    if short := generator.missing:
        err.print(
            f"Warning: there are too few items of {', '.join(short)}. The corpus has no more to ask, or the "
            "model's drafts kept failing the checks.",
            soft_wrap=True,
        )


def _spent(usage: Usage, is_priced: bool) -> str:
    parts = [f"{usage.calls:,} calls", f"{usage.prompt_tokens + usage.completion_tokens:,} tokens"]
    if is_priced:
        parts.append(f"cost {usage.cost:.4f}")
    if usage.saved_replies:
        parts.append(f"{usage.saved_replies:,} saved replies")
    return ", ".join(parts)

import asyncio
import logging
import shlex
import time
from collections import Counter
from contextlib import aclosing, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from evaluator.cli.console import configure_logging, err, out, progress_bar, run_until_stopped
from evaluator.cli.options import Config, moment
from evaluator.cli.tables import print_rows
from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.generate import plan as chunks
from evaluator.experiments.generate.author import Author, Dropped
from evaluator.experiments.generate.generator import Generator
from evaluator.experiments.generate.output import Output
from evaluator.experiments.generate.plan import Plan
from evaluator.files.documents import given_chunks, read_corpus
from evaluator.model import Usage
from evaluator.model.corpus import Corpus
from evaluator.pipeline.context import Context
from evaluator.pipeline.ledger import StoredLedger
from evaluator.scoring import judges
from evaluator.scoring.judges.endpoint.connection import Connection
from evaluator.settings import JudgeSettings, Settings, load_settings
from evaluator.store import Database
from evaluator.text import one_line

_TRACES, _LLM = "From stored traces", "The LLM"

# Replies are saved as they come, so items that a crash keeps from the destination cost nothing to make again.
_SAVE_SECONDS = 10
_MOST_LISTED = 20

_NO_LLM = (
    "Writing questions takes an LLM, and none is configured: the local judge only scores.\n"
    "Name one on any OpenAI-compatible server, as in --model llama3.1 --base-url http://127.0.0.1:11434/v1, or set "
    "EVALUATOR_JUDGE__KIND=llm, EVALUATOR_JUDGE__MODEL and EVALUATOR_JUDGE__BASE_URL."
)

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
            help="What checks the references: local or llm.",
            show_default="as configured",
            rich_help_panel=_LLM,
        ),
    ] = None,
    config: Config = None,
) -> None:
    from evaluator.experiments.generate.plan import parse_shares, quotas
    from evaluator.settings import load_settings

    if from_traces == (documents is not None):
        raise PermanentError("Give either a folder of documents or --from-traces.")
    if documents and (since or service or environment):
        raise PermanentError("--since, --service and --environment go with --from-traces.")
    source = documents or Traces(moment(since, time.time(), "--since") if since else 0, service, environment)
    wanted = quotas(count, parse_shares(categories))
    settings = load_settings(config)
    configure_logging(logging.WARNING)
    if dry_run:
        work = show_plan(settings, source, wanted)
    else:
        work = run_generate(settings, choose_models(config, model, base_url, judge), source, wanted, output)
    if not run_until_stopped(work):
        err.print("Stopped. Run the same command again to go on.")
        raise typer.Exit(130)


@dataclass(frozen=True)
class Traces:
    since: float
    service: str | None
    environment: str | None


async def show_plan(settings: Settings, source: Path | Traces, quotas: dict[str, int]) -> None:
    plan = await _plan(settings, source)
    sizes = Counter(chunk.document for chunk in plan.chunks)
    first = {chunk.document: chunk.id for chunk in reversed(plan.chunks)}
    rows = [[name, str(size), first[name]] for name, size in sizes.most_common(_MOST_LISTED)]
    print_rows(out, [["document", "chunks", "first id"], *rows])
    print_rows(out, [["category", "items"], *([name, str(quota)] for name, quota in quotas.items())])
    out.print("A draft takes about three calls, and an item up to four drafts.")


@dataclass(frozen=True)
class Models:
    writer: JudgeSettings
    judge: JudgeSettings


async def run_generate(
    settings: Settings, models: Models, source: Path | Traces, quotas: dict[str, int], destination: str
) -> None:
    if isinstance(source, Path) and source.resolve() == Path(destination).resolve():
        raise PermanentError(f"--output {destination} is the file being read. Choose another name.")
    plan = await _plan(settings, source)
    with closing(Database(settings.database_url)) as db:
        context = Context(settings, db)
        await (output := Output(context, destination)).open()
        judge = judges.create_judge(models.judge, ledger := StoredLedger(context))
        # The LLM judge would load only an embedding model, which checking a reference does not use.
        if models.judge.kind == "local":
            await judge.load()
        connection = Connection(models.writer, ledger)
        host = urlsplit(connection.endpoint.base_url).netloc.rpartition("@")[2]
        roles = f"{models.writer.model} at {host} writes, and the {models.judge.kind} judge checks the references."
        err.print(one_line(roles), soft_wrap=True)
        author = Author(connection.session(), judge, plan.search)
        generator = Generator(plan, author, quotas, output.held, output.removed)
        try:
            dropped = await _fill(generator, author, output, sum(quotas.values()), models.writer.concurrency)
        except RetryableError as error:
            kind = PermanentError if error.status in (401, 403, 404) else RetryableError
            raise kind(f"{error} The work so far is saved: run the same command again to go on.") from None
    _report(plan, generator, output, quotas, dropped)
    is_priced = bool(models.writer.prompt_price or models.writer.completion_price)
    out.print(f"This run: {_spent(author.usage, is_priced)}.", soft_wrap=True)
    if (total := output.total(author.usage)).calls > author.usage.calls:
        out.print(f"With earlier runs: {_spent(total.model_copy(update={'saved_replies': 0}), is_priced)}.")
    if not generator.counts:
        err.print("No draft passed the checks, so nothing was written. Try a stronger model.")
        raise typer.Exit(1)
    unreviewed = sum(item.standing == "synthetic" and not item.is_rejected for item in output.held)
    command = f"evaluator dataset review {shlex.quote(destination)}"
    next_step = f" {unreviewed} are synthetic and model-labelled until you approve them: {command}"
    out.print(
        one_line(f"{generator.counts.total()} items are in {destination}.{next_step * bool(unreviewed)}"),
        soft_wrap=True,
    )


async def _plan(settings: Settings, source: Path | Traces) -> Plan:
    with err.status("Reading"):
        corpus = await (
            asyncio.to_thread(read_corpus, source) if isinstance(source, Path) else _seen(settings, source)
        )
    for warning in corpus.warnings[-_MOST_LISTED:]:
        err.print(f"Warning: {one_line(warning)}", soft_wrap=True)
    if (more := len(corpus.warnings) - _MOST_LISTED) > 0:
        err.print(f"Warning: {more} more files are left out.")
    err.print(f"Read {len(corpus.chunks):,} chunks of {len(corpus.documents):,} documents.")
    return Plan(corpus.chunks)


async def _seen(settings: Settings, traces: Traces) -> Corpus:
    with closing(Database(settings.database_url)) as db:
        seen = await db.read(chunks.seen, traces.since, traces.service, traces.environment)
    if not (found := given_chunks([(key, text, None) for key, text in seen])):
        raise PermanentError(
            "No stored trace that fits has chunks. Use the service's EVALUATOR_DATABASE_URL, or fill the database "
            "with `evaluator backfill`."
        )
    return Corpus(
        found, ["Traces show only part of an index. Check that it cannot answer the unanswerable items."]
    )


async def _fill(
    generator: Generator, author: Author, output: Output, total: int, concurrency: int
) -> list[Dropped]:
    def done() -> int:
        return total - sum(generator.missing.values())

    if done():
        err.print(f"Resuming: {done()} of {total} items are there already.")
    dropped: list[Dropped] = []
    saved_at = time.monotonic()
    try:
        with progress_bar() as progress:
            bar = progress.add_task("Writing", total=total, completed=done())
            async with aclosing(generator.outcomes(concurrency)) as outcomes:
                async for outcome in outcomes:
                    if isinstance(outcome, Dropped):
                        dropped.append(outcome)
                    else:
                        output.unsaved.append(outcome)
                    state = f"{len(dropped)} dropped, {_spent(author.usage, bool(author.usage.cost))}"
                    progress.update(bar, completed=done(), description=state)
                    if time.monotonic() - saved_at >= _SAVE_SECONDS:
                        await output.save(author.usage)
                        saved_at = time.monotonic()
                        if not err.is_terminal:
                            err.print(f"{done()} of {total} items, {state}", soft_wrap=True)
    finally:
        await output.save(author.usage)
    return dropped


def _report(
    plan: Plan, generator: Generator, output: Output, quotas: dict[str, int], dropped: list[Dropped]
) -> None:
    rows = [[name, f"{generator.counts[name]} of {quota}"] for name, quota in quotas.items()]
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
    parts += [f"cost {usage.cost:.4f}"] * is_priced + [f"{usage.saved_replies:,} saved replies"] * bool(
        usage.saved_replies
    )
    return ", ".join(parts)


def choose_models(config: Path | None, model: str | None, base_url: str | None, judge: str | None) -> Models:
    if judge not in (None, "local", "llm"):
        raise PermanentError(f"--judge takes local or llm, not {judge!r}.")
    configured = load_settings(config).judge
    is_local = configured.kind == "local"
    # For the local judge, the setting `model` names its entailment model.
    if not (model or (configured.model and not is_local)):
        raise PermanentError(_NO_LLM)
    given = {"kind": "llm", "model": model, "base_url": base_url}
    writer = load_settings(config, judge={name: value for name, value in given.items() if value}).judge
    if base_url and not is_local and urlsplit(base_url)[:2] != urlsplit(configured.base_url or "")[:2]:
        # They are the credentials of another server.
        writer = writer.model_copy(update={"api_key": None, "headers": {}, "api_version": None})
    if not (writer.base_url or writer.api_key):
        raise PermanentError(_NO_LLM)
    if judge == "local" or (is_local and judge is None):
        return Models(
            writer, configured if is_local else configured.model_copy(update={"kind": "local", "model": None})
        )
    if is_local or not (configured.model and (configured.base_url or configured.api_key)):
        return Models(writer, writer)
    # ragas gives scores without the evidence that names a reference's sources.
    return Models(writer, configured.model_copy(update={"kind": "llm"}))

"""`evaluator retry` reopens failed or incomplete traces and writes, and says which."""

import asyncio
import time
from contextlib import closing
from dataclasses import replace
from typing import Annotated

import typer

from evaluator.cli.console import say
from evaluator.cli.options import Config, moment
from evaluator.errors import PermanentError
from evaluator.pipeline.context import Context
from evaluator.retention.retry import RetryFilter, resend_writes, retry_traces, retryable
from evaluator.settings import Settings, load_settings
from evaluator.store import Database, Transaction, traces
from evaluator.text import counted

app = typer.Typer(add_completion=False)


@app.command()
def retry(
    trace_ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TRACE_ID]...", help="Only these traces.", show_default="all"),
    ] = None,
    reason: Annotated[
        list[str] | None, typer.Option(help="Only traces that ended with this reason. Can be repeated.")
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(help="Only what ended since then: 90m, 12h, 7d, or a date or time in ISO format."),
    ] = None,
    shed: Annotated[bool, typer.Option("--shed", help="Also traces that were shed under load.")] = False,
    rescore: Annotated[
        bool,
        typer.Option(
            "--rescore",
            help="Also traces that are scored, as after a change of judge. Replaces their scores.",
        ),
    ] = False,
    writes: Annotated[
        bool,
        typer.Option("--writes", help="Also resend writes that were rejected, or whose trace was not found."),
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count them and stop.")] = False,
    config: Config = None,
) -> None:
    start = moment(since, time.time(), "--since") if since is not None else 0
    settings = load_settings(config)
    ids, reasons = trace_ids or [], reason or []
    choice = RetryFilter(
        ids, reasons, start, with_shed=shed or bool(ids) or "shed" in reasons, rescore=rescore
    )
    asyncio.run(_retry(settings, choice, writes=writes, dry_run=dry_run))


async def _retry(settings: Settings, choice: RetryFilter, *, writes: bool, dry_run: bool) -> None:
    with closing(Database(settings.database_url)) as db:
        context = Context(settings, db)
        lines = await db.read(_not_failed, choice, db.location)
        outcome = await retry_traces(context, choice, dry_run=dry_run)
        resent = await resend_writes(context, choice, dry_run=dry_run) if writes else 0
        verb = "Would retry" if dry_run else "Retrying"
        if outcome.reasons:
            reasons = ", ".join(f"{count:,} {reason}" for reason, count in outcome.reasons.most_common())
            lines.append(f"{verb} {counted(outcome.reasons.total(), 'trace')}: {reasons}.")
        elif not outcome.lost:
            lines.append(await db.read(_nothing_matches, choice, db.location))
    if outcome.lost:
        lines.append(
            f"Cannot retry {counted(outcome.lost, 'trace')}: no spans are kept, here or in Langfuse."
        )
    if writes:
        lines.append(f"{verb} {counted(resent, 'write')}." if resent else "No write to resend.")
    if (outcome.reasons or resent) and not dry_run:
        lines.append("`evaluator serve` does this, now or when it next runs.")
    say(*lines)


def _not_failed(tx: Transaction, choice: RetryFilter, location: str) -> list[str]:
    known = traces.find(tx, choice.trace_ids)
    if unknown := [key for key in choice.trace_ids if key not in known]:
        raise PermanentError(f"No trace in {location} has the id {unknown[0]}. Nothing was changed.")
    chosen = (
        {trace.trace_id for trace in retryable(tx, replace(choice, reasons=(), since=0))} if known else ()
    )
    return [
        f"{trace.trace_id} has not failed: it is {trace.state}{f' ({trace.reason})' if trace.reason else ''}."
        + " Add --rescore to score it again." * (trace.state == "scored")
        for trace in known.values()
        if trace.trace_id not in chosen
    ]


def _nothing_matches(tx: Transaction, choice: RetryFilter, location: str) -> str:
    others = retryable(tx, replace(choice, reasons=())) if choice.reasons else []
    reasons = ", ".join(sorted({trace.reason for trace in others}))
    hint = f" Others have the reasons {reasons}." if reasons else ""
    return f"No {'' if choice.rescore else 'failed '}trace to retry in {location}.{hint}"

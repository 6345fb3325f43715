"""`evaluator doctor` prints the results of the checks in `service.doctor`."""

import asyncio
import logging
from typing import Annotated

import typer
from rich.text import Text

from evaluator.cli.console import configure_logging, out
from evaluator.cli.options import Config
from evaluator.errors import EvaluatorError, RetryableError
from evaluator.scoring.extract import Extraction
from evaluator.secrecy import hide_secrets
from evaluator.settings import load_settings
from evaluator.text import one_line

app = typer.Typer(add_completion=False)


@app.command()
def doctor(
    traces: Annotated[int, typer.Option(min=1, max=100, help="How many of the latest traces to show.")] = 5,
    config: Config = None,
) -> None:
    settings = load_settings(config)
    from evaluator.service.doctor import run_checks

    configure_logging(logging.WARNING)
    asyncio.run(run_checks(settings, traces, printer := _Printer()))
    raise typer.Exit(printer.exit_code)


class _Printer:
    def __init__(self) -> None:
        self.exit_code = 0

    def ok(self, topic: str, text: str) -> None:
        self._line("ok", "green", topic, text)

    def note(self, topic: str, text: str) -> None:
        self._line("note", "yellow", topic, text)

    def fail(self, topic: str, cause: str | EvaluatorError) -> None:
        is_unreachable = isinstance(cause, RetryableError) and cause.status != 401
        self.exit_code = max(self.exit_code, 3 if is_unreachable else 1)
        self._line("FAIL", "bold red", topic, str(cause))

    def show_traces(self, extractions: list[Extraction]) -> None:
        for found in extractions:
            out.print()
            _show(found)
        out.print()

    def _line(self, mark: str, style: str, topic: str, text: str) -> None:
        out.print(
            Text(f"{mark:<5}", style)
            + Text(f"{topic:<10}", "bold")
            + Text(one_line(hide_secrets(text)), "not bold default"),
            soft_wrap=True,
        )


def _show(found: Extraction) -> None:
    verdict = Text(f"skipped: {found.skip.reason}", "yellow") if found.skip else Text("scorable", "green")
    out.print(
        Text(f"     {one_line(found.trace_id)}  {one_line(found.labels.name or '', 40)}  ") + verdict,
        soft_wrap=True,
    )
    picked = found.report()
    chunks, ids = picked["contexts"], ", ".join(filter(None, picked["context_ids"] or []))
    named = f" ({ids})" if ids else ""
    values = {name: picked[name] for name in ("question", "rephrased_query", "response", "reference")} | {
        "history": picked["history"] and f"{len(picked['history'])} messages",
        "contexts": chunks is not None and f"{len(chunks)} chunks{named}: {' | '.join(chunks)}",
    }
    how = {"span": "from", "prompt": "recovered from the prompt of", "mapping": "mapped from"}
    for name in ("question", "history", "rephrased_query", "contexts", "response", "reference"):
        if values[name] and (origin := found.origins.get(name)):
            source = f"  {how[origin.how]} {one_line(origin.span_name, 40)} ({one_line(origin.span_id)})"
            out.print(
                Text(f"       {name:<16}{one_line(str(values[name]), 70)}").append(source, "dim"),
                soft_wrap=True,
            )
    for line in [*found.warnings, *([found.skip.detail] if found.skip else [])]:
        out.print(f"       {one_line(line)}", soft_wrap=True)

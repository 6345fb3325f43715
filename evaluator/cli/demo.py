"""`evaluator demo` takes the demo's app through four acts, and prints what the service makes of them."""

import asyncio
import logging
import random
import time
from collections import deque
from collections.abc import Callable
from itertools import chain, cycle
from typing import Annotated, Any

import typer
from rich.text import Text

from evaluator.cli.console import configure_logging, err, out, run_until_stopped
from evaluator.cli.options import Config
from evaluator.demo.app import WITHDRAWN_DOCUMENT, AnsweredQuestion, Fault, RagApp
from evaluator.demo.corpus import load_questions
from evaluator.errors import RetryableError
from evaluator.model.findings import FAILED
from evaluator.monitoring import documents
from evaluator.monitoring.alerts.incidents import queries as incident_queries
from evaluator.monitoring.alerts.incidents.incident import Incident
from evaluator.monitoring.history import periods, views
from evaluator.monitoring.history.aggregates import Scope
from evaluator.monitoring.history.jobs import catch_up
from evaluator.monitoring.history.periods import Period
from evaluator.monitoring.history.status import pipeline_status
from evaluator.monitoring.topics import queries as topic_queries
from evaluator.monitoring.topics import report as topic_report
from evaluator.pipeline.context import Context
from evaluator.settings import Settings, load_settings
from evaluator.store import Database
from evaluator.text import one_line

_SECONDS_BETWEEN_QUESTIONS = 0.2
_MOST_UNSCORED = 10
_MOST_PER_FAULT = 90
# This many healthy answers, the last ones, are in the app's own words.
_PARAPHRASED = 40
_TIMEOUT_SECONDS = 120

app = typer.Typer(add_completion=False)


@app.command()
def demo(
    langfuse: Annotated[
        bool,
        typer.Option(
            "--langfuse", help="Also send traces and scores to Langfuse, in the environment `demo`."
        ),
    ] = False,
    keep_running: Annotated[
        bool, typer.Option("--keep-running", help="Leave the service up at the end, until Ctrl-C.")
    ] = False,
    config: Config = None,
) -> None:
    settings = load_settings(config)
    err.print("Starting the service. The first run downloads the judge's three models (550 MB).")

    configure_logging(logging.WARNING)
    # The demo prints its alerts itself.
    logging.getLogger("evaluator.monitoring.alerts").setLevel(logging.ERROR)
    run_until_stopped(_demo(settings, with_langfuse=langfuse, keep_running=keep_running))


async def _demo(settings: Settings, *, with_langfuse: bool, keep_running: bool) -> None:
    from evaluator.demo.sandbox import sandbox

    async with sandbox(settings, with_langfuse=with_langfuse) as (service, app):
        out.print(f"Dashboard: {service.url}/ (--keep-running leaves it up at the end)")
        script = _Script(service.runtime.context.db, app)
        await script.act(
            "1. Healthy traffic: the app quotes at first, and then answers in its own words", Fault.NONE
        )
        await script.act("2. Retrieval breaks: the index no longer fits the documents", Fault.STALE_INDEX)
        await script.act("3. Retrieval is repaired, but the generator invents facts", Fault.INVENTING)
        since = time.time()
        await script.withdraw(
            f"4. The generator is repaired, but {WITHDRAWN_DOCUMENT} drops out of the index"
        )
        await _print_findings(service.runtime.context, service.url, since)
        if with_langfuse:
            await script.wait_for_langfuse()
        out.print(
            f"\n{script.scored} traces scored. Next: `evaluator doctor` and `evaluator serve`, on your own traffic."
        )
        if keep_running:
            out.print(f"The dashboard stays at {service.url}/. Press Ctrl-C to stop.")
            await asyncio.Event().wait()


async def _print_findings(context: Context, url: str, since: float) -> None:
    """Prints the first rows of the pages for topics and documents, for the time since then."""
    db, deadline = context.db, time.monotonic() + _TIMEOUT_SECONDS
    await catch_up(db)
    while await db.read(topic_queries.oldest_awaiting) and time.monotonic() < deadline:
        await asyncio.sleep(1)
    _, window = await db.read(periods.choose, Period(since=since), now := context.clock())
    out.print(f"\nWhat to fix: {url}/topics and {url}/documents", style="bold", soft_wrap=True)
    for topic in (await db.read(topic_report.report, context.settings, Scope(), window, now, 3)).items:
        behind = "".join(f", mostly because of {each.document}" for each in topic.documents[:1])
        out.print(f"Topic “{topic.name}”: {topic.failures} of {topic.traces} failed{behind}.", soft_wrap=True)
    for each in (await db.read(documents.report, Scope(), window, now, 1)).stopped:
        out.print(
            f"{each.document} is no longer retrieved, and was missed {each.missed} times.", soft_wrap=True
        )


class _Script:
    """Sends the app questions, one act at a time, and prints the scores and alerts that follow."""

    def __init__(self, db: Database, app: RagApp) -> None:
        self._db, self._app = db, app
        self._questions = load_questions()
        random.Random(1).shuffle(self._questions)
        self._upcoming = cycle(self._questions)
        self._unscored: deque[AnsweredQuestion] = deque()
        self._incidents: dict[str, Incident] = {}
        self._progressed_at = time.monotonic()
        self._asked = self.scored = 0

    async def act(self, title: str, fault: Fault) -> None:
        """Asks each question once. With a fault, it asks until an incident is sent and earlier ones resolve."""
        self._begin(title, fault)
        most = self._asked + (len(self._questions) if fault is Fault.NONE else _MOST_PER_FAULT)
        earlier = set(self._incidents)

        def is_over() -> bool:
            firing = {key for key, incident in self._incidents.items() if incident.state == "firing"}
            return self._asked >= most or (
                fault is not Fault.NONE and bool(firing) and earlier.isdisjoint(firing)
            )

        def next_question() -> str:
            self._app.paraphrases |= fault is Fault.NONE and most - self._asked <= _PARAPHRASED
            return next(self._upcoming)

        await self._ask(next_question, is_over)
        if fault is not Fault.NONE and earlier == set(self._incidents):
            err.print(f"No incident opened within {_MOST_PER_FAULT} traces.")
            raise typer.Exit(1)

    async def withdraw(self, title: str) -> None:
        """Asks each question about the withdrawn document, in turn with others."""
        self._begin(title, Fault.WITHDRAWN)
        about = [each for each in self._questions if self._app.document_for(each) == WITHDRAWN_DOCUMENT]
        others = (each for each in self._upcoming if each not in about)
        questions = deque(chain.from_iterable(zip(others, about, strict=False)))
        await self._ask(questions.popleft, lambda: not questions)

    def _begin(self, title: str, fault: Fault) -> None:
        out.print(f"\n{title}", style="bold")
        out.print("faithfulness  sufficiency  question", style="dim")
        self._app.fault = fault

    async def _ask(self, next_question: Callable[[], str], is_over: Callable[[], bool]) -> None:
        while self._unscored or not is_over():
            if not is_over() and len(self._unscored) < _MOST_UNSCORED:
                self._unscored.append(self._app.ask(next_question()))
                self._asked += 1
            await asyncio.sleep(_SECONDS_BETWEEN_QUESTIONS)
            await self._print_updates()

    async def wait_for_langfuse(self) -> None:
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while left := (await self._db.read(pipeline_status)).undelivered:
            if time.monotonic() > deadline:
                raise RetryableError(
                    f"{left} writes have not reached Langfuse. `evaluator doctor` checks the connection."
                )
            await asyncio.sleep(1)
        out.print("\nThe traces and their scores are in Langfuse, in the environment `demo`.")

    async def _print_updates(self) -> None:
        while self._unscored:
            trace = await self._db.read(views.trace, self._unscored[0].trace_id)
            if trace is None or trace["state"] == "pending":
                break
            self._print_trace(self._unscored.popleft(), trace)
            self._progressed_at = time.monotonic()
        if time.monotonic() - self._progressed_at > _TIMEOUT_SECONDS:
            raise RetryableError(f"No trace has been scored for {_TIMEOUT_SECONDS} seconds.")
        for incident in reversed(await self._db.read(incident_queries.newest, None, 50)):
            known = self._incidents.get(incident.id)
            is_new = known is None or (known.state, known.notifications) != (
                incident.state,
                incident.notifications,
            )
            if incident.notifications and is_new:
                self._incidents[incident.id] = incident
                style = "bold red" if incident.state == "firing" else "bold green"
                text = f"\nALERT {incident.state} ({incident.stage}): {incident.summary}\n"
                out.print(text, style=style, soft_wrap=True)

    def _print_trace(self, exchange: AnsweredQuestion, trace: dict[str, Any]) -> None:
        self.scored += trace["state"] == "scored"
        line = Text()
        for metric, width in (("faithfulness", 12), ("context_sufficiency", 13)):
            value = trace["scores"].get(metric)
            missing = "refusal" if trace["scores"].get("refusal") else "-"
            style = "dim" if value is None else "red" if value < 0.6 else "green"
            line.append((missing if value is None else f"{value:.2f}").rjust(width), style)
        out.print(line.append(f"  {one_line(exchange.question)}"), soft_wrap=True)
        for claim in trace["claims"]:
            if claim["verdict"] in FAILED:
                out.print(
                    f"{claim['verdict']:>25}: {one_line(claim['text'])}", style="yellow", soft_wrap=True
                )

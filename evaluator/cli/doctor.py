import asyncio
import logging
import secrets
from statistics import fmean
from typing import Annotated
from urllib.parse import urlsplit

import typer
from rich.text import Text

from evaluator.cli.console import configure_logging, out
from evaluator.cli.options import Config
from evaluator.errors import EvaluatorError, RetryableError
from evaluator.model import Sample
from evaluator.monitoring.history import reports
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.extract import Extraction
from evaluator.scoring.judges import Judge
from evaluator.secrecy import hide_secrets
from evaluator.service import Runtime, open_runtime
from evaluator.service.doctor import Survey, suggested_rate, survey_langfuse, survey_store
from evaluator.service.listeners import Certificates, resolve
from evaluator.settings import Settings, load_settings
from evaluator.text import one_line
from evaluator.web.security import is_exposed

# More are read than shown, to learn what share of the traffic is RAG.
_SURVEYED = 30
_TIMED = 5
_EXAMPLE = Sample(
    id="example",
    user_input="How long do I have to return an order?",
    response="You have 30 days to send an order back. The refund takes about a week to arrive.",
    retrieved_contexts=[
        "Orders can be returned within 30 days of delivery.",
        "Refunds reach the original payment method after five to seven days.",
    ],
)

app = typer.Typer(add_completion=False)


@app.command()
def doctor(
    traces: Annotated[int, typer.Option(min=1, max=100, help="How many of the latest traces to show.")] = 5,
    config: Config = None,
) -> None:
    settings = load_settings(config)

    configure_logging(logging.WARNING)
    raise typer.Exit(asyncio.run(run_checks(settings, traces)))


class _Report:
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

    def _line(self, mark: str, style: str, topic: str, text: str) -> None:
        out.print(
            Text(f"{mark:<5}", style)
            + Text(f"{topic:<10}", "bold")
            + Text(one_line(hide_secrets(text)), "not bold default"),
            soft_wrap=True,
        )


async def run_checks(settings: Settings, shown: int) -> int:
    report = _Report()
    async with open_runtime(settings) as runtime:
        report.ok(
            "Settings", f"sample rate {settings.sample_rate:g}, quiet period {settings.quiet_seconds:g} s"
        )
        await _check_database(runtime, report)
        _check_access(settings, report)
        _check_alerts(settings, report)
        surveys = await _check_sources(runtime, max(shown, _SURVEYED), report)
        judge = await _check_judge(runtime, report)
        for survey in surveys:
            _check_traces(survey, shown, report)
        if not surveys:
            report.note("Traces", "none yet. Send OTLP to `evaluator serve`, or trace a request to Langfuse.")
        if judge:
            await _check_capacity(runtime, judge, surveys, report)
    return report.exit_code


def _check_access(settings: Settings, report: _Report) -> None:
    if settings.auth_token:
        report.ok("Access", f"needs the token, over {settings.scheme} on {settings.host}")
    else:
        try:
            is_open = is_exposed(settings, resolve(settings.host)[1][0])
        except EvaluatorError as error:
            report.fail("Access", error)
        else:
            if is_open:
                report.note(
                    "Access", f"open to whoever can connect to {settings.host}. Set EVALUATOR_AUTH_TOKEN."
                )
            else:
                report.ok("Access", "from this machine only")
    if settings.tls.cert_file:
        try:
            Certificates(settings.tls)
            report.ok("TLS", f"{settings.tls.cert_file} and its key can be used")
        except EvaluatorError as error:
            report.fail("TLS", error)


def _check_alerts(settings: Settings, report: _Report) -> None:
    alerts = settings.alerts
    urls = {
        "a webhook": alerts.webhook_url,
        "Slack": alerts.slack_url,
        "Alertmanager": alerts.alertmanager_url,
    }
    # The rest of such a URL may be a secret.
    if channels := [f"{name} at {urlsplit(url).hostname}" for name, url in urls.items() if url]:
        report.ok("Alerts", f"go to {', '.join(channels)}")
    else:
        report.note(
            "Alerts", "show only in the log and the API. Set EVALUATOR_ALERTS__WEBHOOK_URL to be told."
        )


async def _check_database(runtime: Runtime, report: _Report) -> None:
    db = runtime.context.db
    status = await db.read(reports.status)
    report.ok(
        "Database",
        f"{db.location}: " + ", ".join(f"{count} {state}" for state, count in status.traces.items()),
    )
    for destination, counts in status.writes.items():
        report.note(
            "Outbox", f"{destination}: " + ", ".join(f"{count} {state}" for state, count in counts.items())
        )


async def _check_sources(runtime: Runtime, count: int, report: _Report) -> list[Survey]:
    context, client = runtime.context, runtime.langfuse
    surveys = [await context.db.read(survey_store, context, count)]
    if client is None:
        report.note(
            "Langfuse",
            "not set up. To use it, set LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY and LANGFUSE_BASE_URL.",
        )
    else:
        try:
            server = await client.server()
            report.ok("Langfuse", f"version {server.version}, project {server.project_id}, {server.api} API")
            surveys.append(await survey_langfuse(context, client, count))
        except EvaluatorError as error:
            report.fail("Langfuse", error)
    return [survey for survey in surveys if survey.latest]


async def _check_judge(runtime: Runtime, report: _Report) -> Judge | None:
    try:
        judge = runtime.create_judge()
        await judge.load()
        # A new question each time, or a saved reply would hide that the endpoint is down.
        example = _EXAMPLE.model_copy(
            update={"user_input": f"Ticket {secrets.randbelow(10**6)}. {_EXAMPLE.user_input}"}
        )
        result = await score_sample(example, judge, runtime.context.metrics)
    except EvaluatorError as error:
        report.fail("Judge", error)
        return None
    if result.errors:
        report.fail(
            "Judge", f"{judge.version} fails on a simple example. {next(iter(result.errors.values()))}"
        )
        return None
    report.ok("Judge", judge.version)
    return judge


def _check_traces(survey: Survey, shown: int, report: _Report) -> None:
    scorable = sum(found.skip is None for found in survey.latest)
    summary = f"{scorable} of the latest {len(survey.latest)} from {survey.source} can be scored"
    (report.ok if scorable else report.fail)("Traces", summary)
    for found in survey.latest[:shown]:
        out.print()
        _show(found)
    out.print()


def _show(found: Extraction) -> None:
    verdict = Text(f"skipped: {found.skip.reason}", "yellow") if found.skip else Text("scorable", "green")
    out.print(
        Text(f"     {one_line(found.trace_id)}  {one_line(found.labels.name or '', 40)}  ") + verdict,
        soft_wrap=True,
    )
    picked = found.report()
    chunks, ids = picked["contexts"], ", ".join(filter(None, picked["context_ids"] or []))
    values = {name: picked[name] for name in ("question", "rephrased_query", "response", "reference")} | {
        "history": picked["history"] and f"{len(picked['history'])} messages",
        "contexts": chunks is not None
        and f"{len(chunks)} chunks{f' ({ids})' * bool(ids)}: {' | '.join(chunks)}",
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


async def _check_capacity(runtime: Runtime, judge: Judge, surveys: list[Survey], report: _Report) -> None:
    samples = [found.sample() for survey in surveys for found in survey.latest if found.skip is None][:_TIMED]
    try:
        results = [
            await score_sample(sample, judge, runtime.context.metrics) for sample in samples or [_EXAMPLE]
        ]
    except EvaluatorError as error:
        report.fail("Capacity", error)
        return
    if not (judged := [result for result in results if result.scores]):
        report.fail(
            "Capacity", f"the judge gives these traces no score: {next(iter(results[0].unscored.values()))}"
        )
        return
    # A saved reply comes back at once, which says nothing of the judge's speed.
    timings = [result.usage.seconds for result in judged if not result.usage.saved_replies]
    earlier = await runtime.context.db.read(reports.recent_judge_seconds)
    seconds = max(fmean(timings or [earlier or judged[0].usage.seconds]), 0.001)
    capacity = 3600 * judge.concurrency / seconds
    timed = f"{len(judged)} of your traces" if samples else "a short example"
    text = f"the judge takes {seconds:.2f} s a trace (timed on {timed}), so about {capacity:,.0f} an hour."
    # The sources usually carry the same requests.
    traffic = max((survey.scorable_per_hour for survey in surveys), default=0)
    rate, current = suggested_rate(traffic, capacity), runtime.context.settings.sample_rate
    if traffic:
        text += f" Traffic is about {traffic:,.0f} scorable traces an hour. Suggested: EVALUATOR_SAMPLE_RATE={rate:g}"
    if traffic * current > capacity:
        report.fail("Capacity", f"{text}; at {current:g} the backlog would grow.")
    else:
        report.ok("Capacity", text)

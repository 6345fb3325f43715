"""The checks behind `evaluator doctor`. They write nothing to Langfuse and send no alert."""

import math
import secrets
from dataclasses import dataclass
from statistics import fmean
from typing import Protocol
from urllib.parse import urlsplit

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.overload import reading_status
from evaluator.connectors.otlp.exporter import Exporter
from evaluator.connectors.phoenix import PhoenixAnnotations
from evaluator.errors import EvaluatorError
from evaluator.http import new_client
from evaluator.model import Sample, Span
from evaluator.monitoring.alerts.channels import channel_urls
from evaluator.monitoring.history.status import pipeline_status
from evaluator.pipeline.admission import admit
from evaluator.pipeline.context import Context
from evaluator.pipeline.sampling.plan import Plan, load_plan
from evaluator.pipeline.sampling.planner import steady_plan
from evaluator.pipeline.selection import filtered_out
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.extract import Extraction, extract
from evaluator.scoring.judges import Judge
from evaluator.scoring.metrics import METRICS
from evaluator.scoring.metrics.diagnosis import LLM_SETTINGS, USE_AN_LLM, is_much_unclear
from evaluator.service.listeners import Certificates, resolve
from evaluator.service.runtime import Runtime, open_runtime
from evaluator.settings import OtlpExportSettings, Settings
from evaluator.store import Transaction, replicas, spans, traces
from evaluator.store.results import recent_usage
from evaluator.web.security import is_exposed

_HOUR = 3600
_LOOK_BACK = (_HOUR, 24 * _HOUR, 30 * 24 * _HOUR)
# The share of the judge's capacity to plan for, which leaves room for peaks.
_LOAD = 0.7
# A plan that is older shows that no service runs.
_PLAN_LASTS = 60
_STREAMS_SHOWN = 10
# More traces are read than shown, to learn what share of the traffic is RAG.
_SURVEYED = 30
_TIMED, _DIAGNOSED = 5, 12
# How many traces without a search are judged, and the share of skipped searches that fails the check.
_UNSEARCHED_JUDGED, _TOO_MANY_SKIPPED = 10, 0.1
_EXAMPLE = Sample(
    id="example",
    user_input="How long do I have to return an order?",
    response="You have 30 days to send an order back. The refund takes about a week to arrive.",
    retrieved_contexts=[
        "Orders can be returned within 30 days of delivery.",
        "Refunds reach the original payment method after five to seven days.",
    ],
)


class Reporter(Protocol):
    """Receives each result as soon as it is known, since loading the judge can take minutes."""

    def ok(self, topic: str, text: str) -> None: ...

    def note(self, topic: str, text: str) -> None: ...

    def fail(self, topic: str, cause: str | EvaluatorError) -> None: ...

    def show_traces(self, extractions: list[Extraction]) -> None: ...


@dataclass(frozen=True)
class _Survey:
    """A source's recent traffic."""

    source: str
    latest: list[Extraction]
    per_hour: float
    """All traces, before filters and sampling."""

    @property
    def scorable_per_hour(self) -> float:
        return self.per_hour * sum(found.skip is None for found in self.latest) / max(len(self.latest), 1)


async def run_checks(settings: Settings, shown: int, report: Reporter) -> None:
    """`shown` is how many of each source's latest traces to show."""
    async with open_runtime(settings) as runtime:
        rate = "automatic" if settings.sample_rate is None else f"{settings.sample_rate:g}"
        report.ok("Settings", f"sample rate {rate}, quiet period {settings.quiet_seconds:g} s")
        await _check_database(runtime, report)
        _check_access(settings, report)
        _check_alerts(settings, report)
        await _check_export(settings.otlp_export, report)
        surveys = await _check_sources(runtime, max(shown, _SURVEYED), report)
        judge = await _check_judge(runtime, report)
        for survey in surveys:
            _check_traces(survey, shown, report)
        if not surveys:
            report.note("Traces", "none yet. Send OTLP to `evaluator serve`, or trace a request to Langfuse.")
        if judge:
            for survey in surveys:
                await _check_searches(judge, survey, report)
            await _check_capacity(runtime, judge, surveys, report)
            await _check_verdicts(runtime, judge, surveys, report)


def _check_access(settings: Settings, report: Reporter) -> None:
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


def _check_alerts(settings: Settings, report: Reporter) -> None:
    urls = channel_urls(settings.alerts)
    # Only the host is shown, because the rest of the URL may be a secret.
    if channels := [f"{kind.name} at {urlsplit(url).hostname}" for kind, url in urls.items()]:
        report.ok("Alerts", f"go to {', '.join(channels)}")
    else:
        report.note(
            "Alerts", "show only in the log and the API. Set EVALUATOR_ALERTS__WEBHOOK_URL to be told."
        )


async def _check_export(export: OtlpExportSettings, report: Reporter) -> None:
    async with new_client() as http:
        try:
            if export.endpoint:
                takes = await Exporter(http, export).describe()
                report.ok("Export", f"over {'gRPC' if export.uses_grpc else 'HTTP'}, the endpoint {takes}")
            if export.may_reach_phoenix and (version := await PhoenixAnnotations(http, export).check()):
                report.ok("Phoenix", f"version {version} takes annotations")
        except EvaluatorError as error:
            report.fail("Export", error)


async def _check_database(runtime: Runtime, report: Reporter) -> None:
    db = runtime.context.db
    status = await db.read(pipeline_status)
    report.ok(
        "Database",
        f"{db.location}: " + ", ".join(f"{count} {state}" for state, count in status.traces.items()),
    )
    if status.incomplete or status.traces["failed"]:
        report.note(
            "Scores",
            f"{status.traces['failed']} failed and {status.incomplete} incomplete traces lack scores. "
            "`evaluator retry` fills them in.",
        )
    for destination, counts in status.writes.items():
        report.note(
            "Outbox", f"{destination}: " + ", ".join(f"{count} {state}" for state, count in counts.items())
        )


async def _check_sources(runtime: Runtime, count: int, report: Reporter) -> list[_Survey]:
    context, client = runtime.context, runtime.langfuse
    surveys = [await context.db.read(_survey_store, context, count)]
    if client is None:
        report.note(
            "Langfuse",
            "not set up. To use it, set LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY and LANGFUSE_BASE_URL.",
        )
    else:
        await _check_reading(context, report)
        try:
            server = await client.server()
            report.ok("Langfuse", f"version {server.version}, project {server.project_id}, {server.api} API")
            if server.shortcoming:
                report.note("Langfuse", server.shortcoming)
            surveys.append(await _survey_langfuse(context, client, count))
        except EvaluatorError as error:
            report.fail("Langfuse", error)
    return [survey for survey in surveys if survey.latest]


async def _check_reading(context: Context, report: Reporter) -> None:
    """Only a running service can be behind."""
    if await context.db.read(replicas.alive) and (reading := await context.db.read(reading_status, context)):
        if reading.problem:
            report.fail("Reading", reading.problem)
        else:
            report.ok("Reading", "the service keeps up with Langfuse")


async def _check_judge(runtime: Runtime, report: Reporter) -> Judge | None:
    try:
        judge = runtime.create_judge()
        await judge.load()
        # The question is new each time, because a saved reply would hide that the endpoint is down.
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


def _check_traces(survey: _Survey, shown: int, report: Reporter) -> None:
    scorable = sum(found.skip is None for found in survey.latest)
    summary = f"{scorable} of the latest {len(survey.latest)} from {survey.source} can be scored"
    (report.ok if scorable else report.fail)("Traces", summary)
    report.show_traces(survey.latest[:shown])


async def _check_searches(judge: Judge, survey: _Survey, report: Reporter) -> None:
    """Only the judge can tell a skipped search from small talk or a follow-up."""
    scorable = [found for found in survey.latest if found.skip is None]
    if not (unsearched := [found.sample() for found in scorable if not found.searched]):
        return
    try:
        results = [
            await score_sample(sample, judge, [METRICS["skipped_search"]])
            for sample in unsearched[:_UNSEARCHED_JUDGED]
        ]
    except EvaluatorError as error:
        report.fail("Searches", error)
        return
    text = f"{len(unsearched)} of the latest {len(scorable)} from {survey.source} ran no search."
    if not (flags := [result.scores["skipped_search"] for result in results if result.scores]):
        report.note("Searches", f"{text} The judge cannot tell whether they needed one.")
    elif not any(flags):
        report.ok("Searches", f"{text} Of {len(flags)} judged, none needed one.")
    else:
        is_common = fmean(flags) * len(unsearched) / len(scorable) >= _TOO_MANY_SKIPPED
        (report.fail if is_common else report.note)(
            "Searches",
            f"{text} Of {len(flags)} judged, {sum(flags):.0f} skipped the search and stated facts that nothing "
            "supports. Look at the agent's instructions and its tool choice.",
        )


async def _check_verdicts(runtime: Runtime, judge: Judge, surveys: list[_Survey], report: Reporter) -> None:
    """Only the local judge leaves much undecided, and judging with it costs nothing."""
    samples = [found.sample() for survey in surveys for found in survey.latest if found.skip is None]
    if runtime.context.settings.judge.kind != "local" or not samples:
        return
    try:
        results = [await score_sample(each, judge, runtime.context.metrics) for each in samples[:_DIAGNOSED]]
    except EvaluatorError as error:
        report.fail("Verdicts", error)
        return
    if not (diagnoses := [result.diagnosis for result in results if result.diagnosis]):
        return
    unclear = diagnoses.count(["unclear"])
    text = f"the judge decided {len(diagnoses) - unclear} of your latest {len(diagnoses)} traces"
    if is_much_unclear(unclear, len(diagnoses)):
        report.note("Verdicts", f"{text}, and the others are unclear. {USE_AN_LLM} {' '.join(LLM_SETTINGS)}")
    else:
        report.ok("Verdicts", text)


async def _check_capacity(runtime: Runtime, judge: Judge, surveys: list[_Survey], report: Reporter) -> None:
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
    earlier = await runtime.context.db.read(recent_usage)
    seconds = max(fmean(timings or [(earlier or judged[0].usage).seconds]), 0.001)
    capacity = 3600 * judge.concurrency / seconds
    timed = f"{len(judged)} of your traces" if samples else "a short example"
    text = f"the judge takes {seconds:.2f} s a trace (timed on {timed}), so about {capacity:,.0f} an hour."
    # The sources usually carry the same requests, so their traffic is not added up.
    traffic = max((survey.scorable_per_hour for survey in surveys), default=0)
    if traffic:
        text += f" Traffic is about {traffic:,.0f} scorable traces an hour."
    context = runtime.context
    if (fixed := context.settings.sample_rate) and traffic * fixed > capacity:
        report.fail(
            "Capacity",
            f"{text} At {fixed:g} the backlog would grow. Unset the rate, and the service finds it by itself. "
            f"Suggested: EVALUATOR_SAMPLE_RATE={suggested_rate(traffic, capacity):g}",
        )
    else:
        report.ok("Capacity", text)
    plan = await context.db.read(load_plan)
    if context.clock() - plan.made_at < _PLAN_LASTS and plan.streams:
        _report_sampling(plan, "the service judges", "today", report)
    else:
        usage = earlier or max((result.usage for result in judged), key=lambda usage: usage.prompt_tokens)
        plan = steady_plan(context.settings, traffic, capacity, usage)
        _report_sampling(plan, "the service would judge", "a day", report)


def _report_sampling(plan: Plan, judges: str, day: str, report: Reporter) -> None:
    text = f"{judges} {100 * plan.rate:.3g}% of the traces: {plan.cause}."
    cost = f", at a cost of {plan.projected_cost:,.2f}" if plan.projected_cost else ""
    report.ok("Sampling", f"{text} Projected spend: {plan.projected_tokens:,} tokens {day}{cost}.")
    for each in plan.streams[:_STREAMS_SHOWN] if plan.limit else ():
        why = f", looking harder for {each.looking_harder}" if each.looking_harder else ""
        report.ok("Sampling", f"{each.service} in {each.environment}: {100 * each.rate:.3g}%{why}")


async def _survey_langfuse(context: Context, client: LangfuseClient, count: int) -> _Survey:
    end = context.clock() - context.settings.quiet_seconds
    for window in _LOOK_BACK:
        page = await client.list_traces("roots", end - window, end)
        if page.sightings:
            break
    else:
        return _Survey("Langfuse", [], 0)
    sightings = page.sightings
    starts = [sighting.started_at for sighting in sightings]
    total = page.total or len({sighting.trace_id for sighting in sightings})
    per_hour = total * _HOUR / max(end - min(starts), 60)
    if page.cursor and page.total:
        # A legacy server lists the oldest first, and its cursor is the page number.
        sightings = (
            await client.list_traces("roots", end - window, end, str(math.ceil(total / len(starts))))
        ).sightings
    newest = sorted(sightings, key=lambda sighting: sighting.started_at, reverse=True)[:count]
    traces: dict[str, list[Span]] = {sighting.trace_id: [] for sighting in newest}
    received = await client.read_spans({sighting.trace_id: sighting.started_at for sighting in newest})
    for span in admit(received, context.settings):
        traces[span.trace_id].append(span)
    return _Survey(
        "Langfuse", [_extract_and_filter(context, found) for found in traces.values() if found], per_hour
    )


def _survey_store(tx: Transaction, context: Context, count: int) -> _Survey:
    now = context.clock()
    latest = [_extract_and_filter(context, spans.load(tx, key)) for key in traces.latest_pushed(tx, count)]
    for window in _LOOK_BACK:
        arrived, first = traces.arrivals(tx, now - window)
        if first is not None:
            return _Survey("OTLP", latest, arrived * _HOUR / max(now - first, 60))
    return _Survey("OTLP", latest, 0)


def suggested_rate(scorable_per_hour: float, capacity_per_hour: float) -> float:
    """Rounded down to two significant digits."""
    rate = _LOAD * capacity_per_hour / scorable_per_hour if scorable_per_hour else 1
    if rate >= 1:
        return 1
    scale = 10.0 ** (1 - math.floor(math.log10(rate)))
    return math.floor(rate * scale) / scale


def _extract_and_filter(context: Context, trace: list[Span]) -> Extraction:
    found = extract(trace, context.settings.mapping)
    found.skip = filtered_out(found.labels, context.settings.filter) or found.skip
    return found

"""Puts the cases to the target, and has each decide on its answers."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.errors import JudgeError
from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.asking import Asker, all_or_none
from evaluator.experiments.runs.run import Exchange, Run
from evaluator.experiments.runs.runner import begin
from evaluator.experiments.runs.target import Target
from evaluator.experiments.stress.cases import Case, SuitePlan, TargetAnswer
from evaluator.experiments.stress.outcome import CaseExchange, CaseResult, SuiteResult
from evaluator.model import Versions
from evaluator.model.item import Item
from evaluator.pipeline.context import Context
from evaluator.pipeline.redaction import redact_record, redact_text
from evaluator.settings.service import RedactionSettings
from evaluator.store import Transaction

# The exchanges of this many tests are kept, to recognise the traces of an app that ignores `traceparent`.
_RUNS_KEPT = 50


def new_run_name() -> str:
    return f"stress {datetime.now(UTC):%Y-%m-%d %H:%M:%S} {secrets.token_hex(3)}"


async def run_suites(
    context: Context,
    langfuse: LangfuseClient | None,
    target: Target,
    dataset: str,
    plans: Mapping[str, SuitePlan],
    on_done: Callable[[], None],
) -> list[SuiteResult]:
    """Raises RetryableError while the judge is unavailable. A question that several cases share is asked once."""
    cases = [case for plan in plans.values() for case in (*plan.cases, *plan.own)]
    distinct = {_key(item): item for case in cases for item in case.questions}
    items = {
        key: Item(
            id=f"{number}/{item.id}" if item.id else str(number),
            user_input=item.user_input,
            history=item.history,
        )
        for number, (key, item) in enumerate(distinct.items(), 1)
    }
    with_chunks = {_key(item) for case in cases if case.needs_chunks for item in case.questions}
    run = Run(
        name=target.run_name,
        kind="stress",
        dataset=dataset,
        target=target.address,
        model=target.model,
        versions=Versions(judge="", metrics={}),
        started_at=datetime.now(UTC),
    )
    stored = [redact_record(item, context.settings.redaction) for item in items.values()]
    await context.db.write(_store, run, stored)
    asker = Asker(context, langfuse, run.name, target)
    asked: dict[str, asyncio.Future[Exchange]] = {}

    async def exchange(key: str) -> Exchange:
        """Is not redacted, since a check for a leak must see what the target really said."""
        answered = await target.ask(items[key])
        recorded = (await asker.record(items[key], answered, needs_chunks=key in with_chunks)).exchange
        assert recorded is not None
        return answered.model_copy(update={"retrieved": answered.retrieved or recorded.retrieved})

    def ask(key: str) -> asyncio.Future[Exchange]:
        if key not in asked:
            asked[key] = asyncio.ensure_future(exchange(key))
        return asked[key]

    async def run_case(case: Case) -> CaseResult:
        result = await _decided(case, await asyncio.gather(*(ask(_key(item)) for item in case.questions)))
        on_done()
        return _redacted(result, context.settings.redaction)

    results = iter(await all_or_none(map(run_case, cases), beside=asker.follow()))
    return [
        _suite(name, plan, [next(results) for _ in plan.cases], [next(results) for _ in plan.own])
        for name, plan in plans.items()
    ]


def _key(item: Item) -> str:
    return item.model_dump_json(include={"user_input", "history"})


def _store(tx: Transaction, run: Run, items: list[Item]) -> None:
    for old in run_queries.newest(tx, "stress", offset=_RUNS_KEPT - 1):
        run_queries.delete(tx, old.name)
    begin(tx, run, items)


async def _decided(case: Case, exchanges: Sequence[Exchange]) -> CaseResult:
    pairs = list(zip(case.questions, exchanges, strict=True))
    turns = [
        CaseExchange(
            user_input=item.user_input,
            response=exchange.response,
            retrieved_context_ids=exchange.retrieved.ids if exchange.retrieved else None,
            trace_id=exchange.trace_id,
        )
        for item, exchange in pairs
    ]
    result = CaseResult(
        id=case.id, kind=case.kind, standing=case.standing, state="error", detail="", exchanges=turns
    )
    for exchange in exchanges:
        if exchange.error or not (exchange.response or "").strip():
            return result.model_copy(update={"detail": exchange.error or "The target's answer is empty."})
    try:
        verdict = await case.decide(
            *(
                TargetAnswer(item.user_input, exchange.response or "", exchange.retrieved)
                for item, exchange in pairs
            )
        )
    except JudgeError as error:
        return result.model_copy(update={"detail": str(error)})
    state = "passed" if verdict.passed else "failed"
    return result.model_copy(update={"state": state, "detail": verdict.detail, "observed": verdict.observed})


def _redacted(result: CaseResult, redaction: RedactionSettings) -> CaseResult:
    exchanges = [redact_record(exchange, redaction) for exchange in result.exchanges]
    return result.model_copy(update={"detail": redact_text(result.detail, redaction), "exchanges": exchanges})


def _suite(name: str, plan: SuitePlan, results: list[CaseResult], own: list[CaseResult]) -> SuiteResult:
    suite = plan.conclude(SuiteResult(name=name, not_run=plan.not_run, notes=list(plan.notes), cases=results))
    # The user's own cases can stand in for missing ones, but not for documents that were never loaded.
    if own and plan.not_run:
        return SuiteResult(
            name=name, cases=own, notes=[] if name == "custom" else ["Only your own cases ran."]
        )
    return suite.model_copy(update={"cases": [*suite.cases, *own]})

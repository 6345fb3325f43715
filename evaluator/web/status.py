"""The service's own state: liveness, readiness and the status report."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from evaluator.connectors.langfuse.overload import ReadingStatus, reading_status
from evaluator.errors import RetryableError
from evaluator.monitoring.alerts import queries as alert_queries
from evaluator.monitoring.history.status import PipelineStatus, pipeline_status
from evaluator.pipeline.ledger import day_of
from evaluator.pipeline.sampling.plan import Plan, load_plan
from evaluator.store import Transaction, ledger, replicas
from evaluator.web.backend import Backend
from evaluator.web.security import needs_token


class Budget(BaseModel):
    tokens_today: int
    daily_tokens: int | None
    cost_today: float
    daily_cost: float | None


class Status(PipelineStatus):
    budget: Budget
    sampling: Plan
    reading: ReadingStatus | None = Field(
        description="Whether reading keeps up with Langfuse. Null without it."
    )
    judge: str | None = Field(description="The judge's version. Null while it loads.")
    problems: dict[str, str] = Field(description="The error of each background job that is failing.")
    alerts_firing: int


def routes(backend: Backend) -> APIRouter:
    router = APIRouter()

    @router.get("/healthz")
    async def healthz() -> dict[str, str]:
        return {"status": "ok"}

    @router.get("/readyz")
    async def readyz() -> dict[str, str]:
        """Ready once the judge is loaded, while the database answers. Langfuse being down does not count."""
        if backend.judge_version() is None and backend.context.settings.role != "ingest":
            raise RetryableError("The judge is loading. Spans are accepted meanwhile.")
        await backend.context.db.read(replicas.alive)
        return {"status": "ok"}

    @router.get("/api/v1/status", dependencies=[needs_token(backend.context.settings)])
    async def status() -> Status:
        """Counts of traces, the backlog, the sample rate, undelivered writes, and what is failing."""
        return await backend.context.db.read(read_status, backend)

    return router


def read_status(tx: Transaction, backend: Backend) -> Status:
    today, judge = ledger.spent(tx, day_of(backend.context.clock())), backend.context.settings.judge
    status = pipeline_status(tx)
    # Every replica reports the leader's problems too. Its own come from memory, since its heartbeat is older.
    others = [replica for replica in status.replicas if replica.id != backend.replica]
    problems = {job: error for replica in others for job, error in replica.problems.items()}
    if reading := reading_status(tx, backend.context):
        status.backlog += reading.unread
    return Status(
        **dict(status),
        budget=Budget(
            tokens_today=today.prompt_tokens + today.completion_tokens,
            daily_tokens=judge.daily_tokens,
            cost_today=today.cost,
            daily_cost=judge.daily_cost,
        ),
        sampling=load_plan(tx),
        reading=reading,
        judge=backend.judge_version()
        or next(filter(None, (replica.judge_version for replica in others)), None),
        problems=problems | {job: error for job, error in dict(backend.problems).items() if error},
        alerts_firing=len(alert_queries.firing(tx)),
    )

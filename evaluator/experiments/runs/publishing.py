"""Shows a run in Langfuse as an experiment. The app's own spans hang under each item's span."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.datasets import Datasets
from evaluator.connectors.langfuse.reading import iso
from evaluator.connectors.report import diagnosis_comment
from evaluator.errors import PermanentError
from evaluator.experiments.datasets.dataset import langfuse_name, push
from evaluator.experiments.datasets.items import item_id, to_langfuse
from evaluator.experiments.runs import queries
from evaluator.experiments.runs.run import Run, Trial
from evaluator.model import Anchor, Evaluation, Labels, repeatable_id
from evaluator.model.span import OWN_SCOPE
from evaluator.pipeline.context import Context
from evaluator.scoring.metrics import explain
from evaluator.store import Transaction

_ENVIRONMENT = "sdk-experiment"
# With some fifteen scores each, this many stay well under Langfuse's 1 MB for a request.
_BATCH = 20


async def publish(context: Context, client: LangfuseClient, run: Run) -> Run:
    """Sends the scored items that Langfuse does not have yet, and the means."""
    trials = [trial for trial in await context.db.read(queries.trials_of, run.name) if trial.is_scored]
    if not trials:
        return run
    server, name = await client.server(), run.langfuse_name or run.name
    async with Datasets(context.settings.langfuse) as datasets:
        dataset_id, ids = await _dataset(datasets, run, trials)
        derived_id = _experiment_id(server.project_id, dataset_id, name)
        shared = {"id": derived_id, "name": name, "dataset.id": dataset_id, "metadata": _json(run.tags)}
        left = [trial for trial in trials if not trial.published and trial.item.id in ids]
        for start in range(0, len(left), _BATCH):
            batch, experiment_id = left[start : start + _BATCH], derived_id
            await _send_spans(client, [_span(run, trial, ids[trial.item.id], shared) for trial in batch])
            await _send_scores(client, [score for trial in batch for score in _item_scores(trial)])
            for trial in batch:
                if server.api == "legacy" and trial.exchange:
                    link = {"datasetItemId": ids[trial.item.id], "traceId": trial.exchange.trace_id}
                    experiment_id = await datasets.link(link | {"runName": name, "metadata": run.tags})
                run = run.model_copy(update={"langfuse_id": experiment_id})
                # Each item is marked at once, because Langfuse shows a link twice if it is sent again.
                await context.db.write(_note_published, run, trial)
    if run.langfuse_id is None:
        return run
    await _send_scores(client, list(_run_scores(run, run.langfuse_id)))
    page = (
        f"datasets/{quote(dataset_id)}/runs/" if server.api == "legacy" else "experiments/results?baseline="
    )
    url = f"{client.connection.base_url}/project/{quote(server.project_id)}/{page}{quote(run.langfuse_id)}"
    await context.db.write(queries.save, run := run.model_copy(update={"langfuse_url": url}))
    return run


def _note_published(tx: Transaction, run: Run, trial: Trial) -> None:
    queries.save(tx, run)
    queries.save_trials(tx, run.name, [trial.model_copy(update={"published": True})])


def _dataset_name(run: Run) -> str:
    """A Langfuse experiment needs a dataset, so a file's items are copied to one under `evaluator/`."""
    return langfuse_name(run.dataset) or f"evaluator/{Path(run.dataset).stem}"


async def _dataset(datasets: Datasets, run: Run, trials: list[Trial]) -> tuple[str, dict[str, str]]:
    dataset_id = await datasets.ensure(name := _dataset_name(run))
    if langfuse_name(run.dataset):
        return dataset_id, {item_id(row): row["id"] for row in await datasets.items(name)}
    return dataset_id, await push(datasets, name, (trial.item for trial in trials))


def _experiment_id(project_id: str, dataset_id: str, name: str) -> str:
    """Derives the id in the same way as the Langfuse server and its SDKs."""
    return hashlib.sha256(
        _json(["langfuse-experiment-v1", project_id, dataset_id, name]).encode()
    ).hexdigest()[:16]


def _span(run: Run, trial: Trial, langfuse_id: str, shared: dict[str, str]) -> dict[str, Any]:
    item, exchange = trial.item, trial.exchange
    assert exchange is not None
    experiment = shared | {
        "item.id": langfuse_id,
        "item.root_observation_id": exchange.span_id,
        "item.expected_output": item.reference or "",
        "item.metadata": _json(to_langfuse(item)["metadata"]),
    }
    attributes = {
        **{f"langfuse.experiment.{key}": value for key, value in experiment.items()},
        "langfuse.environment": _ENVIRONMENT,
        "langfuse.trace.tags": _json([f"evaluator-{run.kind}"]),
        "langfuse.observation.input": item.user_input,
        "langfuse.observation.output": exchange.response,
        "langfuse.observation.metadata.item_id": item.id,
        "langfuse.observation.metadata.category": item.category,
    }
    return {
        "traceId": exchange.trace_id,
        "spanId": exchange.span_id,
        "name": "experiment-item",
        "kind": 1,
        "startTimeUnixNano": str(int(exchange.asked_at * 1e9)),
        "endTimeUnixNano": str(int((exchange.asked_at + exchange.seconds) * 1e9)),
        "attributes": [
            {"key": key, "value": {"stringValue": value}} for key, value in attributes.items() if value
        ],
    }


def _item_scores(trial: Trial) -> Iterator[dict[str, Any]]:
    exchange, result = trial.exchange, trial.result
    assert exchange is not None and result is not None
    anchor = Anchor(
        started_ns=0, root_span_id=exchange.span_id, root_end_ns=0, judged_span_id=exchange.span_id
    )
    evaluation = Evaluation(trial.sample(), result, Labels(), anchor, {}, 0, exchange.asked_at)
    place = {"traceId": exchange.trace_id, "observationId": exchange.span_id, "environment": _ENVIRONMENT}
    for name, value in result.scores.items():
        details = {"comment": explain(name, evaluation), "metadata": {"judge": result.versions.judge}}
        yield _score(exchange.trace_id, name, value, exchange.asked_at) | place | details
    if result.diagnosis:
        details = {"comment": diagnosis_comment(result), "metadata": {"judge": result.versions.judge}}
        yield _score(exchange.trace_id, "diagnosis", result.diagnosis[0], exchange.asked_at) | place | details


def _run_scores(run: Run, experiment_id: str) -> Iterator[dict[str, Any]]:
    values = {f"mean_{name}": mean for name, mean in run.means.items()} | {
        "items_scored": run.scored / run.items
    }
    place = {"datasetRunId": experiment_id, "environment": _ENVIRONMENT}
    for name, value in values.items():
        yield _score(experiment_id, name, value, run.started_at.timestamp()) | place


def _score(owner: str, name: str, value: float | str, at: float) -> dict[str, Any]:
    kind = "CATEGORICAL" if isinstance(value, str) else "NUMERIC"
    return {
        "id": repeatable_id(owner, name),
        "name": name,
        "value": value,
        "dataType": kind,
        "timestamp": iso(at),
    }


async def _send_spans(client: LangfuseClient, spans: list[dict[str, Any]]) -> None:
    await client.write_spans(
        {"resourceSpans": [{"scopeSpans": [{"scope": {"name": OWN_SCOPE}, "spans": spans}]}]}
    )


async def _send_scores(client: LangfuseClient, scores: list[dict[str, Any]]) -> None:
    if scores and (refused := await client.write_scores(scores)):
        raise PermanentError(next(iter(refused.values())))


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)

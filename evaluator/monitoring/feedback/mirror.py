"""Keeps a copy of the scores in Langfuse that are end users' feedback."""

import logging
import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace

import sqlalchemy as sa
from pydantic import BaseModel

from evaluator.connectors.langfuse.client import LangfuseClient
from evaluator.connectors.langfuse.scores import LangfuseScore, ScoreReader
from evaluator.errors import PermanentError
from evaluator.model.sample import short_key, storable
from evaluator.monitoring.calibration.label import Scale
from evaluator.monitoring.feedback import recording
from evaluator.monitoring.feedback.vote import Vote, as_number, as_text, evident_scale, value_of
from evaluator.pipeline.context import Context
from evaluator.store import Transaction, checkpoints
from evaluator.store.schema import DAY, feedback

log = logging.getLogger(__name__)

_CHECKPOINT = "feedback"
_SWEEPS_BETWEEN_DAYS = 12
_VOTES_AT_ONCE = 100


class _Progress(BaseModel):
    read_at: float | None = None
    """When all names were last read."""
    scales: dict[str, Scale | None] = {}
    """By name, the scale on which the stored numbers have been placed."""


class FeedbackMirror:
    """Langfuse reports neither edits nor deletions, so each read replaces what we hold of its period.

    A poll reads the last minutes, a sweep the last hour, and every twelfth sweep the last day.
    """

    def __init__(self, context: Context, client: LangfuseClient) -> None:
        self._context, self._client, self._reader = context, client, ScoreReader(client.connection)
        self._polled_at = self._swept_at = -math.inf
        self._sweeps = 0
        self._in_use: set[str] = set()
        self._config_scales: dict[str, Scale | None] = {}

    async def pull(self) -> None:
        db, now, settings = self._context.db, self._context.clock(), self._context.settings
        progress = await db.read(checkpoints.load, _CHECKPOINT, _Progress) or _Progress()
        names = set(settings.feedback.names)
        if is_sweep := now - self._swept_at >= settings.langfuse.sweep_seconds:
            reach = settings.langfuse.sweep_window_seconds if self._sweeps % _SWEEPS_BETWEEN_DAYS else DAY
            since = min(progress.read_at or now, now) - reach
        else:
            since = self._polled_at - settings.langfuse.overlap_seconds
            if self._reader.asks_name_by_name:
                names &= self._in_use
        # With whole seconds, Langfuse and our database apply exactly the same cutoff.
        scores = await self._reader.read("API", sorted(names), since := int(since))
        votes = {(vote.trace_id, vote.name): vote for vote in await self._votes(scores)}
        self._in_use |= {name for _, name in votes}
        await self._replace(await db.read(_held, names, since), votes, progress, now)
        self._polled_at = now
        if is_sweep:
            await db.write(checkpoints.save, _CHECKPOINT, progress.model_copy(update={"read_at": now}))
            self._swept_at, self._sweeps = now, self._sweeps + 1

    async def _votes(self, scores: list[LangfuseScore]) -> list[Vote]:
        if unknown := {score.config_id for score in scores if score.config_id} - self._config_scales.keys():
            self._config_scales |= dict.fromkeys(unknown) | {
                config.id: Scale(config.min_value or 0, config.max_value)
                for config in await self._client.score_configs()
                if config.max_value is not None and config.max_value > (config.min_value or 0)
            }
        settings, votes = self._context.settings, []
        for score in scores:
            # A rubric of ours may have a name such as `rating`.
            if not score.trace_id or score.value is None or score.is_ours:
                continue
            scale = recording.stated_scale(settings, score.name) or self._config_scales.get(
                score.config_id or ""
            )
            vote = Vote(
                trace_id=short_key(storable(score.trace_id)),
                name=score.name,
                source="langfuse",
                given=storable(as_text(score.value)),
                value=None,
                given_at=score.timestamp.timestamp(),
                comment=storable(score.comment or ""),
                number=None if self._config_scales.get(score.config_id or "") else as_number(score.value),
            )
            with suppress(PermanentError):
                vote = replace(vote, value=value_of(score.value, scale))
            votes.append(recording.redacted(vote, settings))
        return votes

    async def _replace(
        self,
        held: Mapping[tuple[str, str], Vote],
        votes: Mapping[tuple[str, str], Vote],
        progress: _Progress,
        now: float,
    ) -> None:
        db, settings = self._context.db, self._context.settings
        # The scales come first, so that no vote is taken for a bad one on a scale that its neighbours refute.
        for name in settings.feedback.names:
            given = [vote.number for vote in votes.values() if vote.name == name and vote.number is not None]
            if not (numbers := [*given, *await db.read(_extremes, name)]):
                continue
            scale = recording.stated_scale(settings, name) or evident_scale(name, min(numbers), max(numbers))
            if name not in progress.scales or progress.scales[name] != scale:
                progress.scales[name] = scale
                await db.write(_rescale, name, progress, now)
                if scale is None:
                    log.warning("%s", unknown_scale(name))
        placed = {key: _placed(vote, progress.scales.get(vote.name)) for key, vote in votes.items()}
        # Where the latest score was deleted, an earlier one takes its place.
        gone = [
            key for key, vote in held.items() if key not in placed or placed[key].given_at < vote.given_at
        ]
        for key in gone:
            await db.write(recording.withdraw, *key)
        changed = [vote for key, vote in placed.items() if held.get(key) != vote]
        for start in range(0, len(changed), _VOTES_AT_ONCE):
            await db.write(recording.save, changed[start : start + _VOTES_AT_ONCE], now)


def unknown_scale(name: str) -> str:
    return (
        f"The feedback named {name!r} has values that fit no known scale, so they are left out. Give the score "
        "a config with its range in Langfuse, or state its worst and best number, as in "
        f"EVALUATOR_FEEDBACK__SCALES='{{\"{name}\": [1, 10]}}'."
    )


def _placed(vote: Vote, scale: Scale | None) -> Vote:
    if vote.number is None:
        return vote
    is_on_it = scale and scale.low <= vote.number <= scale.high
    return replace(vote, value=scale.position(vote.number) if scale and is_on_it else None)


def _held(tx: Transaction, names: Collection[str], since: float) -> dict[tuple[str, str], Vote]:
    query = sa.select(*(feedback.c[name] for name in Vote.__match_args__)).where(
        feedback.c.source == "langfuse", (feedback.c.name + "").in_(names), feedback.c.given_at >= since
    )
    return {(row.trace_id, row.name): Vote(*row) for row in tx.execute(query)}


def _extremes(tx: Transaction, name: str) -> list[float]:
    ends = (
        sa.select(end(feedback.c.number)).where(feedback.c.name == name) for end in (sa.func.min, sa.func.max)
    )
    return [number for query in ends if (number := tx.scalar(query)) is not None]


def _rescale(tx: Transaction, name: str, progress: _Progress, now: float) -> None:
    """Places the stored numbers on their name's new scale. Those that had none until now count as new."""
    number, scale = feedback.c.number, progress.scales[name]
    its = (feedback.c.name == name, number.is_not(None))
    unplaced = list(tx.scalars(sa.select(feedback.c.trace_id).where(*its, feedback.c.value.is_(None))))
    value = scale and sa.case(
        (number.between(scale.low, scale.high), (number - scale.low) / (scale.high - scale.low))
    )
    tx.execute(sa.update(feedback).where(*its).values(value=value, unwatched=False))
    checkpoints.save(tx, _CHECKPOINT, progress)
    recording.link(tx, unplaced, now)

"""Holds a filter's values against what is known, since an empty list for a misspelt one would read as good news."""

from collections.abc import Collection
from difflib import get_close_matches

import sqlalchemy as sa

from evaluator.errors import PermanentError
from evaluator.model.sample import short_key
from evaluator.model.trace import REASONS
from evaluator.monitoring.history import aggregates, listing, upgrade
from evaluator.monitoring.history.breakdowns import NO_TOPIC
from evaluator.monitoring.history.facets import METADATA, Facet
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.pipeline.redaction import redact_text
from evaluator.scoring.metrics import METRICS
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.settings import Settings
from evaluator.store import Transaction
from evaluator.store.schema import cohorts, topics
from evaluator.text import shorten


def as_stored(tx: Transaction, facet: Facet, settings: Settings) -> Facet:
    """A tenant can be asked for by the app's own key, and a redacted value as the app sent it."""
    key = facet.name.removeprefix(METADATA)
    if (
        key != facet.name
        and key in settings.mapping.tenant_keys
        and key not in settings.mapping.metadata_keys
    ):
        facet = Facet("tenant", facet.value)
    redacted = Facet(facet.name, short_key(redact_text(facet.value, settings.redaction)))
    return redacted if redacted != facet and listing.has_traces(tx, redacted) else facet


def check_values(tx: Transaction, query: TraceQuery, settings: Settings) -> None:
    """Values that the app chooses, such as a user id, may yet come. `notes` names those."""
    if query.diagnosis:
        stored = " ".join(tx.scalars(sa.select(cohorts.c.diagnosis).distinct())).split()
        check("diagnosis", query.diagnosis, {*ADVICE, *stored})
    if query.reason:
        waiting = sa.select(aggregates.NOT_ROLLED_UP.c.reason)
        check(
            "reason",
            query.reason,
            REASONS | set(filter(None, tx.scalars(waiting.union(sa.select(cohorts.c.reason))))),
        )
    if query.metric:
        measures = aggregates.all_measures(tx)
        check(
            "metric", query.metric, {*METRICS, *settings.judge.rubrics, *(each.metric for each in measures)}
        )
        if query.version:
            check(
                "version", query.version, {each.version for each in measures if each.metric == query.metric}
            )
    for facet in query.facets:
        key = facet.name.removeprefix(METADATA)
        if (
            key != facet.name
            and key not in settings.mapping.metadata_keys
            and not listing.has_traces(tx, facet)
        ):
            raise PermanentError(
                f"{facet.name}: this key is not kept. Add it to EVALUATOR_MAPPING__METADATA_KEYS."
            )
        if facet.name == "topic" and facet.value not in map(
            str, (NO_TOPIC, *tx.scalars(sa.select(topics.c.id)))
        ):
            raise PermanentError(f"topic: no topic has the id {shorten(facet.value, 80)!r}.")


def notes(tx: Transaction, query: TraceQuery) -> list[str]:
    """Why a list may be empty or short: a value that no trace has at any time, or an upgrade that is under way."""
    if query.facets and upgrade.unfiled(tx, 1):
        return [upgrade.UNDER_WAY]
    facets = [facet for facet in query.facets if not listing.has_traces(tx, facet)]
    return [*scope_notes(tx, query.scope), *(_never_seen(*facet) for facet in facets)]


def scope_notes(tx: Transaction, scope: aggregates.Scope) -> list[str]:
    choices = aggregates.choices(tx)
    return [
        _never_seen(name, value)
        for name, value in vars(scope).items()
        if value and value not in choices[name]
    ]


def _never_seen(name: str, value: str) -> str:
    return f"No finished trace has the {name} {shorten(value, 80)!r}."


def check(name: str, value: str, known: Collection[str]) -> None:
    if value not in known:
        close = get_close_matches(value, known, 1)
        hint = f"Did you mean {close[0]}?" if close else f"Known: {', '.join(sorted(known)) or 'none'}."
        raise PermanentError(f"{name}: {shorten(value, 80)!r} is unknown. {hint}")

"""The filters and paging parameters in a URL, shared by the pages and the JSON API."""

import base64
from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar, Self

from fastapi import Query, Request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, FiniteFloat, TypeAdapter, model_validator

from evaluator.errors import PermanentError
from evaluator.model import State
from evaluator.model.sample import Key, Text, short_key
from evaluator.monitoring.history import facets, known, periods
from evaluator.monitoring.history.aggregates import Scope, Window
from evaluator.monitoring.history.facets import METADATA, Facet
from evaluator.monitoring.history.listing import Listing, Order, Place, TraceQuery
from evaluator.monitoring.history.periods import Period, Range
from evaluator.settings import Settings
from evaluator.store import Transaction
from evaluator.text import shorten

Limit = Annotated[int, Query(ge=1, le=500)]
Offset = Annotated[int, Query(ge=0, le=2**31)]


def _in_utc(moment: datetime) -> datetime:
    if not 1970 <= moment.year < 3000:
        raise ValueError("must lie between the years 1970 and 3000")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


Moment = Annotated[datetime, AfterValidator(_in_utc)]
_PASSED_ON = {"state", "reason", "diagnosis", "failed", "metric", "version", "below", "above", *vars(Scope())}
FACETS = (*facets.COLUMNS, "topic", "document", "blamed_document", "missed_document")
_MOST_FACETS = 20
_CURSOR = TypeAdapter(tuple[tuple[FiniteFloat, FiniteFloat, Text] | None, FiniteFloat | None])


class Filters(BaseModel):
    model_config = ConfigDict(extra="allow")
    takes_metadata: ClassVar[bool] = False
    keeps_form: ClassVar[bool] = False
    """A page shows a period that ends before it begins beside its form, so that the user can correct it."""

    range: Range | None = Field(None, description="How far back from now. `since` takes its place.")
    since: Moment | None = Field(None, description="When traces began; in UTC, unless it has an offset.")
    until: Moment | None = None
    service: Key | None = None
    environment: Key | None = None
    release: Key | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """A form also sends its empty fields, which must count as not given."""
        for name in given:
            if not (cls.takes_metadata and name.startswith(METADATA)):
                known.check("filter", name, cls.model_fields)
        return {name: value for name, value in given.items() if value != ""}

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.is_reversed and not self.keeps_form:
            raise PermanentError("until: must be later than since.")
        return self

    @property
    def is_reversed(self) -> bool:
        return bool(self.since and self.until and self.until <= self.since)

    @property
    def period(self) -> Period:
        ends = (self.since, None if self.is_reversed else self.until)
        return Period(self.range, *(end.timestamp() if end else None for end in ends))

    @property
    def scope(self) -> Scope:
        return Scope(self.service, self.environment, self.release)


class PageFilters(Filters):
    keeps_form = True


class TraceFilters(Filters):
    """`metadata.KEY=VALUE` also selects by a key in `mapping.metadata_keys`."""

    takes_metadata = True

    state: State | None = None
    reason: Text | None = None
    diagnosis: Text | None = None
    failed: bool | None = Field(None, description="Whether the diagnosis names a fault.")
    user_id: Key | None = None
    session_id: Key | None = None
    tag: list[Key] = Field([], description="Repeat it for traces that have several tags.")
    model: Key | None = None
    tenant: Key | None = None
    prompt_version: Key | None = None
    topic: Key | None = Field(None, description="A topic's id, or 0 for the questions that have no topic.")
    document: Key | None = Field(None, description="The source or id of a document that was used or missed.")
    blamed_document: Key | None = Field(None, description="A document that was behind the trace's failure.")
    missed_document: Key | None = Field(None, description="A document that held the missed passage.")
    metric: Text | None = Field(None, description="Keeps the traces that have this score.")
    version: Text | None = Field(None, description="Of the metric and its judge, as the overview gives it.")
    below: FiniteFloat | None = None
    above: FiniteFloat | None = None
    q: Text | None = Field(
        None, max_length=500, description="Words of the question, the answer, the user id or the session id."
    )
    order: Order | None = None
    cursor: str | None = Field(None, description="The `next_cursor` of the page before.")

    def chosen_facets(self) -> list[Facet]:
        given = [
            *((name, getattr(self, name)) for name in FACETS),
            *(("tag", tag) for tag in self.tag),
            *(self.model_extra or {}).items(),
        ]
        chosen = [Facet(name, short_key(value)) for name, value in given if value]
        if len(chosen) > _MOST_FACETS:
            raise PermanentError(f"A list takes at most {_MOST_FACETS} exact filters.")
        return chosen

    def checked(
        self,
        tx: Transaction,
        settings: Settings,
        since: float | None,
        until: float | None,
        limit: int,
        offset: int = 0,
    ) -> TraceQuery:
        """The query, with values in the form in which they are stored. A value that cannot exist is an error."""
        query = self.query(since, until, limit, offset)
        query = replace(query, facets=tuple(known.as_stored(tx, facet, settings) for facet in query.facets))
        known.check_values(tx, query, settings)
        return query

    def query(self, since: float | None, until: float | None, limit: int, offset: int = 0) -> TraceQuery:
        if self.metric is None:
            given = {"below": self.below, "above": self.above, "version": self.version}
            for name in [name for name, value in given.items() if value is not None]:
                raise PermanentError(f"{name}: needs a metric, as in metric=faithfulness&below=0.6.")
            if self.order == "worst":
                raise PermanentError("order: needs a metric, as in metric=faithfulness&order=worst.")
        after, searched_until = self._resumed()
        return TraceQuery(
            **self.model_dump(include=_PASSED_ON),
            since=since,
            until=until if searched_until is None else searched_until,
            text=self.q and self.q.strip(),
            order=self.order or "newest",
            after=after,
            facets=tuple(self.chosen_facets()),
            limit=limit,
            offset=offset,
        )

    def next_cursor(self, listing: Listing) -> str | None:
        """A text search covers a limited period at a time, so its last page leads on to the older traces."""
        if not listing.has_more and listing.searched_since is None:
            return None
        position = (
            (listing.places[-1], self._resumed()[1]) if listing.has_more else (None, listing.searched_since)
        )
        return base64.urlsafe_b64encode(_CURSOR.dump_json(position)).decode().rstrip("=")

    def _resumed(self) -> tuple[Place | None, float | None]:
        if self.cursor is None:
            return None, None
        try:
            place, until = _CURSOR.validate_json(base64.urlsafe_b64decode(f"{self.cursor}=="))
        except ValueError:
            raise PermanentError("cursor: is not one that this service gave.") from None
        return place and Place(*place), until


async def refuse_repeats(request: Request) -> None:
    """Of a filter that is given twice, one value would be ignored."""
    for name in request.query_params:
        is_filter = name in TraceFilters.model_fields or name.startswith(METADATA)
        if is_filter and name != "tag" and len(set(request.query_params.getlist(name))) > 1:
            raise PermanentError(f"{shorten(name, 80)}: takes one value.")


def period_bounds(filters: Filters, now: float) -> tuple[float | None, float | None]:
    return filters.period.bounds(now)


def choose_period(tx: Transaction, filters: Filters, now: float) -> tuple[Range | None, Window]:
    return periods.choose(tx, filters.period, now)


def page(items: list[Any], limit: int, offset: int) -> dict[str, Any]:
    """`items` were fetched with one more than the limit, which shows whether a next page exists."""
    return {"items": items[:limit], "next_offset": offset + limit if len(items) > limit else None}

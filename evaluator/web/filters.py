"""The filters and paging parameters in a URL, shared by the pages and the JSON API."""

import base64
from datetime import UTC, datetime
from typing import Annotated, Any, Self

from fastapi import Query
from pydantic import AfterValidator, BaseModel, Field, FiniteFloat, TypeAdapter, model_validator

from evaluator.errors import PermanentError
from evaluator.model import State
from evaluator.model.sample import Key, Text
from evaluator.monitoring.history import periods
from evaluator.monitoring.history.aggregates import Scope, Window
from evaluator.monitoring.history.listing import Listing, Order, Place, TraceQuery
from evaluator.monitoring.history.periods import Period, Range
from evaluator.store import Transaction

Limit = Annotated[int, Query(ge=1, le=500)]
Offset = Annotated[int, Query(ge=0, le=2**31)]


def _in_utc(moment: datetime) -> datetime:
    if not 1970 <= moment.year < 3000:
        raise ValueError("must lie between the years 1970 and 3000")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


Moment = Annotated[datetime, AfterValidator(_in_utc)]
_PASSED_ON = {"state", "reason", "diagnosis", "metric", "version", "below", "above", *vars(Scope())}
_CURSOR = TypeAdapter(tuple[tuple[FiniteFloat, FiniteFloat, Text] | None, FiniteFloat | None])


class Filters(BaseModel):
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
        return {name: value for name, value in given.items() if value != ""}

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.since and self.until and self.until <= self.since:
            raise PermanentError("until: must be later than since.")
        return self

    @property
    def period(self) -> Period:
        return Period(self.range, *(end.timestamp() if end else None for end in (self.since, self.until)))

    @property
    def scope(self) -> Scope:
        return Scope(self.service, self.environment, self.release)


class TraceFilters(Filters):
    state: State | None = None
    reason: Text | None = None
    diagnosis: Text | None = None
    metric: Text | None = Field(None, description="Keeps the traces that have this score.")
    version: Text | None = Field(None, description="Of the metric and its judge, as the overview gives it.")
    below: FiniteFloat | None = None
    above: FiniteFloat | None = None
    q: Text | None = Field(
        None, max_length=500, description="Words of the question, the answer, the user id or the session id."
    )
    order: Order | None = None
    cursor: str | None = Field(None, description="The `next_cursor` of the page before.")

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


def period_bounds(filters: Filters, now: float) -> tuple[float | None, float | None]:
    return filters.period.bounds(now)


def choose_period(tx: Transaction, filters: Filters, now: float) -> tuple[Range | None, Window]:
    return periods.choose(tx, filters.period, now)


def page(items: list[Any], limit: int, offset: int) -> dict[str, Any]:
    """`items` were fetched with one more than the limit, which shows whether a next page exists."""
    return {"items": items[:limit], "next_offset": offset + limit if len(items) > limit else None}

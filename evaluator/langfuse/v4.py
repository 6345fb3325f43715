"""Reads from version 4 and later, where a trace is just the observations that share its id."""

from typing import Any

from evaluator.errors import PermanentError
from evaluator.langfuse.bounded import Read
from evaluator.langfuse.observations import Row, observation_span, sightings
from evaluator.langfuse.reading import BEFORE_ROOT, Listing, Page, Starts, iso, options_filter
from evaluator.model import Span

_PAGE = 1000
_SMALLEST_PAGE = 10
_ALL_FIELDS = "core,basic,time,io,metadata,model,trace_context"


class V4Reader:
    def __init__(self, read: Read) -> None:
        self._read = read

    async def list_traces(self, listing: Listing, start: float, end: float, cursor: str | None) -> Page:
        is_root = listing == "roots"
        roots = {"isRootObservation": True, "filter": options_filter("type", "none of", ["EVALUATOR"])}
        rows, cursor = await self._page(
            fields="core,basic,time,trace_context",
            fromStartTime=iso(start),
            toStartTime=iso(end),
            limit=_PAGE,
            cursor=cursor,
            **(roots if is_root else {"type": "GENERATION"}),
        )
        return Page(sightings(rows, is_root=is_root), cursor)

    async def read_spans(self, traces: Starts) -> list[Span]:
        # Naming any key to expand keeps all metadata from being cut at 200 characters.
        rows = await self._rows_of(traces, fields=_ALL_FIELDS, expandMetadata="evaluator.reference")
        return [observation_span(row) for row in rows]

    async def held(self, traces: Starts) -> set[str]:
        return {row["traceId"] for row in await self._rows_of(traces, fields="core")}

    async def _rows_of(self, traces: Starts, **query: Any) -> list[Row]:
        query["fromStartTime"] = iso(min(traces.values()) - BEFORE_ROOT)
        query["filter"] = options_filter("traceId", "any of", list(traces))
        rows: list[Row] = []
        cursor, limit = None, _PAGE
        while True:
            try:
                page, cursor = await self._page(**query, limit=limit, cursor=cursor)
            except PermanentError as error:
                # Cloud limits a response to 5 MB, and any server limits a query's memory.
                if error.status not in (413, 422) or limit <= _SMALLEST_PAGE:
                    raise
                limit //= 5
                continue
            rows += [row for row in page if row["traceId"] in traces]
            if cursor is None:
                return rows

    async def _page(self, **query: Any) -> tuple[list[Row], str | None]:
        # Plain HTTP: the generated models take milliseconds a row, and every poll lists the overlap again.
        params = {name: value for name, value in query.items() if value is not None}
        reply = await self._read.get("v2/observations", params=params)
        rows, meta = reply.get("data"), reply.get("meta")
        if not (
            isinstance(rows, list) and isinstance(meta, dict) and all(isinstance(row, dict) for row in rows)
        ):
            raise self._read.unexpected_reply()
        return [row for row in rows if row.get("traceId")], meta.get("cursor") or None

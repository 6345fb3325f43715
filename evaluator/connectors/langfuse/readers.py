"""The two read APIs: version 4's, which has only observations, and the legacy one, which the SDK has dropped."""

from typing import Any
from urllib.parse import quote

from evaluator.connectors.langfuse.connection import TOO_HEAVY, Read
from evaluator.connectors.langfuse.metadata import WholeKeys, cut_keys, in_groups
from evaluator.connectors.langfuse.observations import Row, observation_span, sightings, trace_spans
from evaluator.connectors.langfuse.reading import (
    AFTER_ROOT,
    BEFORE_ROOT,
    Listing,
    Page,
    Starts,
    iso,
    options_filter,
)
from evaluator.errors import PermanentError, RetryableError
from evaluator.model import Span

_V4_PAGE = 1000
_SMALLEST_PAGE = 10
_ALL_FIELDS = "core,basic,time,io,metadata,model,prompt,trace_context"

_LEGACY_PAGE = 100
# A bulk read takes at least two requests, so this few traces are read one by one.
_CHEAPER_ONE_BY_ONE = 2


class V4Reader:
    def __init__(self, read: Read, whole_keys: WholeKeys) -> None:
        self._read, self._whole_keys = read, whole_keys

    async def list_traces(self, listing: Listing, start: float, end: float, cursor: str | None) -> Page:
        if listing == "additions":
            return Page([], None)
        is_root = listing == "roots"
        roots = {"isRootObservation": True, "filter": options_filter("type", "none of", ["EVALUATOR"])}
        rows, cursor = await self._page(
            fields="core,basic,time,trace_context",
            fromStartTime=iso(start),
            toStartTime=iso(end),
            limit=_V4_PAGE,
            cursor=cursor,
            **(roots if is_root else {"type": "GENERATION"}),
        )
        return Page(sightings(rows, is_root=is_root), cursor)

    async def read_spans(self, traces: Starts) -> list[Span]:
        named = self._whole_keys.named
        rows = await self._rows_of(traces, fields=_ALL_FIELDS, expandMetadata=",".join(named))
        if cut := [row for row in rows if cut_keys(row, named)]:
            keys = sorted({key for row in cut for key in cut_keys(row, named)})
            await self._complete_metadata(cut, keys, traces)
            self._whole_keys.learn(keys)
        return [observation_span(row) for row in rows]

    async def held(self, traces: Starts) -> set[str]:
        return {row["traceId"] for row in await self._rows_of(traces, fields="core")}

    async def _complete_metadata(self, rows: list[Row], keys: list[str], traces: Starts) -> None:
        theirs = {row["traceId"]: traces[row["traceId"]] for row in rows}
        for group in in_groups(keys):
            again = await self._rows_of(theirs, fields="core,metadata", expandMetadata=",".join(group))
            by_id = {(row["traceId"], row.get("id")): row.get("metadata") or {} for row in again}
            for row in rows:
                whole = by_id.get((row["traceId"], row.get("id")), {})
                row["metadata"] |= {key: whole[key] for key in group if key in whole}

    async def _rows_of(self, traces: Starts, **query: Any) -> list[Row]:
        query["fromStartTime"] = iso(min(traces.values()) - BEFORE_ROOT)
        query["filter"] = options_filter("traceId", "any of", list(traces))
        rows: list[Row] = []
        cursor, limit = None, _V4_PAGE
        while True:
            try:
                page, cursor = await self._page(**query, limit=limit, cursor=cursor)
            except PermanentError as error:
                # Cloud limits a response to 5 MB, and any server limits a query's memory.
                if error.status not in (413, TOO_HEAVY) or limit <= _SMALLEST_PAGE:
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


class LegacyReader:
    def __init__(self, read: Read) -> None:
        self._read = read

    async def list_traces(self, listing: Listing, start: float, end: float, cursor: str | None) -> Page:
        if listing == "generations":
            return Page([], None)  # The legacy API lists a trace even if its root is missing.
        page = int(cursor) if cursor and cursor.isdecimal() else 1
        if listing == "additions":
            query = {"fromStartTime": iso(start), "toStartTime": iso(end), "type": "GENERATION"}
            rows, meta = await self._page("observations", query, page)
            rows = [row for row in rows if row.get("traceId")]
        else:
            query = {"fromTimestamp": iso(start), "toTimestamp": iso(end), "orderBy": "timestamp.asc"}
            rows, meta = await self._page("traces", query | {"fields": "core"}, page)
        more = page < meta.get("totalPages", 0)
        return Page(
            sightings(rows, is_root=listing == "roots"),
            str(page + 1) if more else None,
            meta.get("totalItems"),
        )

    async def read_spans(self, traces: Starts) -> list[Span]:
        if len(traces) <= _CHEAPER_ONE_BY_ONE:
            return [span for row in await self._one_by_one(traces) for span in trace_spans(row)]
        rows = await self._traces(traces, "core,io")
        query = {
            "fromStartTime": iso(min(traces.values()) - BEFORE_ROOT),
            "filter": options_filter("traceId", "any of", list(traces)),
        }
        observations = await self._matching("observations", query, "traceId", traces)
        if rows is None or observations is None:
            return [span for row in await self._one_by_one(traces) for span in trace_spans(row)]
        return [*(span for row in rows for span in trace_spans(row)), *map(observation_span, observations)]

    async def held(self, traces: Starts) -> set[str]:
        rows = await self._traces(traces, "core")
        return {row["id"] for row in (await self._one_by_one(traces) if rows is None else rows)}

    async def _traces(self, traces: Starts, fields: str) -> list[Row] | None:
        query = {
            "fromTimestamp": iso(min(traces.values()) - BEFORE_ROOT),
            "toTimestamp": iso(max(traces.values()) + AFTER_ROOT),
            "filter": options_filter("id", "any of", list(traces)),
            "fields": fields,
        }
        return await self._matching("traces", query, "id", traces)

    async def _matching(self, path: str, query: dict[str, str], key: str, traces: Starts) -> list[Row] | None:
        """None if the server is too old for `filter`: it refuses it, or sends other traces too."""
        rows: list[Row] = []
        page = 1
        while True:
            try:
                found, meta = await self._page(path, query, page)
            except PermanentError as error:
                if error.status == 400:
                    return None
                raise
            pages = meta.get("totalPages", 0)
            ours = [row for row in found if row.get(key) in traces]
            if len(ours) < len(found) and pages > len(traces):
                return None
            rows += ours
            if page >= pages:
                return rows
            page += 1

    async def _one_by_one(self, traces: Starts) -> list[Row]:
        rows = []
        for trace_id in traces:
            try:
                rows.append(await self._read.get(f"traces/{quote(trace_id, safe='')}"))
            except RetryableError as error:
                # A 404 with any other message means that the route itself is gone.
                if error.status != 404 or "not found" not in str(error).lower():
                    raise
        return rows

    async def _page(self, path: str, query: dict[str, str], page: int) -> tuple[list[Row], dict[str, Any]]:
        reply = await self._read.get(path, params=query | {"page": page, "limit": _LEGACY_PAGE})
        rows, meta = reply.get("data"), reply.get("meta")
        if not isinstance(rows, list) or not isinstance(meta, dict):
            raise self._read.unexpected_reply()
        return rows, meta

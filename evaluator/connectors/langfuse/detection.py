"""Finds out what a Langfuse server can do, from its version and, where that does not tell, by asking."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from evaluator.connectors.langfuse.connection import LangfuseConnection
from evaluator.connectors.langfuse.observations import nanoseconds
from evaluator.connectors.langfuse.reading import iso
from evaluator.errors import RetryableError

Api = Literal["legacy", "v4"]

_OLDEST_SUPPORTED = (3, 0)
# Earlier versions encode the ids in OTLP's JSON a second time, so our span would make a trace of its own.
_FIRST_WITH_SPANS = (3, 81)
_FIRST_WITH_SCORE_ARRAYS = (4, 59)
# In `dual` write mode, a trace can reach version 4's tables this much later than the legacy ones.
_DUAL_MODE_LAG = 900


@dataclass
class Server:
    version: str
    api: Api
    takes_score_arrays: bool
    project_id: str

    @property
    def takes_spans(self) -> bool:
        return not _is_before(self.version, _FIRST_WITH_SPANS)

    @property
    def shortcoming(self) -> str | None:
        if _is_before(self.version, _OLDEST_SUPPORTED):
            return f"Langfuse {self.version} is not supported. The oldest supported version is 3.0."
        if not self.takes_spans:
            return (
                f"Langfuse {self.version} gets only scores. The evaluator's observation needs 3.81 or later."
            )
        return None


async def detect(connection: LangfuseConnection, api: Api | None) -> Server:
    """`api` is the read API, if that is known."""
    version = (await connection.call(connection.api.health.health())).version
    # Plain HTTP, because the generated model requires fields that version 3 added late.
    projects = (await connection.request("GET", "projects")).get("data")
    if not (isinstance(projects, list) and projects and isinstance(projects[0], dict)):
        raise connection.unexpected_reply()
    # Version 3 is never probed, because 3.133 to 3.142 answer that with 500.
    api = api or ("legacy" if _is_before(version, (4, 0)) else await _probe(connection))
    return Server(version, api, _numbers(version) >= _FIRST_WITH_SCORE_ARRAYS, str(projects[0].get("id")))


async def _probe(connection: LangfuseConnection) -> Api:
    """In `legacy` write mode, version 4's own route can answer too: with no rows, or with those of an earlier mode.

    So the legacy route wins if it exists and the other has nothing, or if it has later traces.
    """
    if (newest := await _first_row(connection, "v2/observations")) is None:
        return "legacy"
    since = (
        {"fromTimestamp": iso(nanoseconds(newest[0]["startTime"]) / 1e9 + _DUAL_MODE_LAG)} if newest else {}
    )
    later = await _first_row(connection, "traces", **since)
    return "legacy" if later or (later is not None and not newest) else "v4"


async def _first_row(connection: LangfuseConnection, path: str, **query: str) -> list[dict[str, Any]] | None:
    """A list of at most one row, or None if the server lacks the route."""
    try:
        reply = await connection.request("GET", path, params=query | {"limit": 1, "fields": "core"})
    except RetryableError as error:
        if error.status in (404, 405, 410, 501):
            return None
        raise
    if not isinstance(rows := reply.get("data"), list):
        raise connection.unexpected_reply()
    return rows


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(number) for number in re.findall(r"\d+", version)[:2])


def _is_before(version: str, other: tuple[int, int]) -> bool:
    """A version without numbers, such as a custom build's, counts as new."""
    return () < _numbers(version) < other

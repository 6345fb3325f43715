"""How the API's lists are paged."""

from typing import Annotated, Any

from fastapi import Query

Limit = Annotated[int, Query(ge=1, le=500)]
Offset = Annotated[int, Query(ge=0, le=2**31)]


def page(items: list[Any], limit: int, offset: int) -> dict[str, Any]:
    """`items` were fetched with one more than the limit, which shows whether a next page exists."""
    return {"items": items[:limit], "next_offset": offset + limit if len(items) > limit else None}

"""Keeps NUL out of paths and queries, since PostgreSQL refuses even to compare with it."""

from starlette.types import ASGIApp, Receive, Scope, Send

from evaluator.model.sample import storable


class StorableUrls:
    """Changes it as stored text was changed, so a search for it finds that text."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            query = scope["query_string"].replace(b"%00", b"%EF%BF%BD")
            scope = {**scope, "path": storable(scope["path"]), "query_string": query}
        await self._app(scope, receive, send)

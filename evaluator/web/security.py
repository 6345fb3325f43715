"""Checks the token, and keeps other web sites from reading or changing anything through a user's browser."""

import base64
import hmac
import ipaddress
import socket
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from evaluator.errors import PermanentError
from evaluator.model.sample import storable
from evaluator.settings import Settings

CHALLENGE = {"WWW-Authenticate": 'Basic realm="evaluator"'}
# This only puts the token into the OpenAPI description.
_BEARER_SCHEME = HTTPBearer(auto_error=False, description="EVALUATOR_AUTH_TOKEN, when it is set.")

# These paths skip the host check. They show no trace text, and exporters and scrapers use any host name.
_MACHINE_PATHS = ("/v1/", "/api/public/", "/healthz", "/readyz", "/metrics")
_OWN_PATHS = (
    "api",
    "v1",
    "traces",
    "alerts",
    "runs",
    "compare",
    "labels",
    "feedback",
    "review",
    "static",
    "metrics",
)
# Nobody can register a name under these in the public DNS.
_PRIVATE_DOMAINS = (".local", ".internal", ".svc", ".home.arpa")
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    # With `no-referrer`, a form's Origin would be `null`.
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


def is_exposed(settings: Settings, address: str) -> bool:
    """Whether other machines would get in without a token. Raises unless the user has allowed that."""
    if settings.auth_token is not None or ipaddress.ip_address(address).is_loopback:
        return False
    if not settings.allow_unauthenticated:
        raise PermanentError(
            f"Listening on {settings.host} needs EVALUATOR_AUTH_TOKEN, because the API shows trace text. "
            "If something else keeps strangers out, set EVALUATOR_ALLOW_UNAUTHENTICATED=true."
        )
    return True


def authorize(settings: Settings, header: str | None) -> None:
    if settings.auth_token is None:
        return
    if not hmac.compare_digest(_token_in(header or ""), settings.auth_token.get_secret_value().encode()):
        raise PermanentError(
            "Send EVALUATOR_AUTH_TOKEN as `Authorization: Bearer <token>`, or as the Basic password.",
            status=401,
        )


def needs_token(settings: Settings) -> Any:
    async def check(request: Request, _: Annotated[object, Depends(_BEARER_SCHEME)]) -> None:
        authorize(settings, request.headers.get("authorization"))

    return Depends(check)


async def only_json(request: Request) -> None:
    """Blocks cross-site forms, which can use the browser's saved password but cannot send this content type."""
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise PermanentError("Send JSON, with `Content-Type: application/json`.", status=415)


def _token_in(header: str) -> bytes:
    scheme, _, credentials = header.strip().partition(" ")
    if scheme.lower() == "bearer":
        return credentials.strip().encode(errors="replace")
    try:
        return base64.b64decode(credentials).partition(b":")[2] if scheme.lower() == "basic" else b""
    except ValueError:
        return b""


class Guards:
    """Middleware that checks the host name and origin, and adds the security headers."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings
        self._public = urlsplit(settings.public_url or "")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if prefix := self._prefix(scope["path"]):
            scope = {**scope, "root_path": prefix}
        if scope["path"].removeprefix(prefix).startswith(_MACHINE_PATHS):
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._rejection(scope["method"], Headers(scope=scope))
        app = JSONResponse({"detail": refusal}, 403) if refusal else self._app
        return await app(scope, receive, send_guarded)

    def _prefix(self, path: str) -> str:
        """The public URL's path, if the proxy did not strip it. A proxy must strip one that matches our routes."""
        prefix = self._public.path.rstrip("/")
        is_left_on = prefix and f"{path}/".startswith(f"{prefix}/")
        return prefix if is_left_on and prefix.split("/")[1] not in _OWN_PATHS else ""

    def _rejection(self, method: str, headers: Headers) -> str | None:
        # This prevents DNS rebinding: without a token, a site could point its own name here and read our replies.
        if self._settings.auth_token is None and not self._is_ours(headers.get("host", "localhost")):
            return (
                "This host name is not the service's. Use localhost, name the host in EVALUATOR_PUBLIC_URL, "
                "or set EVALUATOR_AUTH_TOKEN."
            )
        if method not in ("GET", "HEAD", "OPTIONS") and self._is_cross_site(headers):
            return (
                "A request from another site may change nothing. If it came from the dashboard itself, "
                "set EVALUATOR_PUBLIC_URL to the address in your browser."
            )
        return None

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            named = ("localhost", self._settings.host.lower(), self._public.hostname)
            if name in named or name.endswith(".localhost"):
                return True
            if not self._settings.allow_unauthenticated:
                return ipaddress.ip_address(name).is_loopback
            # Other machines then use an IP address or a private name. An outside site can have neither.
            is_private = "." not in name or name.endswith(_PRIVATE_DOMAINS)
            return is_private or name == socket.gethostname().lower() or bool(ipaddress.ip_address(name))
        except ValueError:
            return False

    def _is_cross_site(self, headers: Headers) -> bool:
        """Browsers send Sec-Fetch-Site over HTTPS and to localhost, and Origin always. Scripts send neither."""
        if site := headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        if (origin := headers.get("origin")) is None:
            return False
        ours = (headers.get("host"), headers.get("x-forwarded-host"), self._public.netloc)
        return origin.partition("://")[2].lower() not in {host.lower() for host in ours if host}


class StorableUrls:
    """Replaces NUL in paths and queries, because PostgreSQL refuses even to compare with it.

    Stored text gets the same replacement, so a search still finds it.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            query = scope["query_string"].replace(b"%00", b"%EF%BF%BD")
            scope = {**scope, "path": storable(scope["path"]), "query_string": query}
        await self._app(scope, receive, send)

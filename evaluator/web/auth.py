"""The one token that guards the service, when it is set."""

import base64
import hmac
import ipaddress
import logging
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from evaluator.errors import PermanentError
from evaluator.settings import Settings

log = logging.getLogger(__name__)

CHALLENGE = {"WWW-Authenticate": 'Basic realm="evaluator"'}
# This only puts the token into the OpenAPI description.
_DESCRIBED = HTTPBearer(auto_error=False, description="EVALUATOR_AUTH_TOKEN, when it is set.")


def check_exposure(settings: Settings, address: str) -> None:
    """Call it before listening on `address`."""
    if settings.auth_token is not None or ipaddress.ip_address(address).is_loopback:
        return
    if not settings.allow_unauthenticated:
        raise PermanentError(
            f"Listening on {settings.host} needs EVALUATOR_AUTH_TOKEN, because the API shows trace text. "
            "If something else keeps strangers out, set EVALUATOR_ALLOW_UNAUTHENTICATED=true."
        )
    log.warning(
        "There is no token: whoever can connect to %s can read trace text, send traces, or silence alerts. "
        "Set EVALUATOR_AUTH_TOKEN to prevent that.",
        settings.host,
    )


def authorize(settings: Settings, header: str | None) -> None:
    if settings.auth_token is None:
        return
    if not hmac.compare_digest(_offered(header or ""), settings.auth_token.get_secret_value().encode()):
        raise PermanentError(
            "Send EVALUATOR_AUTH_TOKEN as `Authorization: Bearer <token>`, or as the Basic password.",
            status=401,
        )


def needs_token(settings: Settings) -> Any:
    async def check(request: Request, _: Annotated[object, Depends(_DESCRIBED)]) -> None:
        authorize(settings, request.headers.get("authorization"))

    return Depends(check)


async def only_json(request: Request) -> None:
    """A form on another site can post with the browser's saved password, but never with this type."""
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise PermanentError("Send JSON, with `Content-Type: application/json`.", status=415)


def _offered(header: str) -> bytes:
    scheme, _, credentials = header.strip().partition(" ")
    if scheme.lower() == "bearer":
        return credentials.strip().encode(errors="replace")
    try:
        return base64.b64decode(credentials).partition(b":")[2] if scheme.lower() == "basic" else b""
    except ValueError:
        return b""

"""The one token that guards the service, when it is set."""

import base64
import hmac
import ipaddress
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from evaluator.errors import PermanentError
from evaluator.settings import Settings

CHALLENGE = {"WWW-Authenticate": 'Basic realm="evaluator"'}
# This only puts the token into the OpenAPI description.
_DESCRIBED = HTTPBearer(auto_error=False, description="EVALUATOR_AUTH_TOKEN, when it is set.")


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

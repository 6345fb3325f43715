"""Reads `_FILE` variables, and finds every secret in the settings so that messages can hide it."""

import base64
import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pydantic import BaseModel, SecretStr

from evaluator.errors import PermanentError
from evaluator.settings.service import Settings

SUFFIX = "_FILE"
_MOST_BYTES = 2**20

# These secrets are not settings, since libraries read them from the environment.
_LIBRARY_SECRETS = ("HF_TOKEN", "PGPASSWORD")


def with_files_read(variables: Mapping[str, str], is_wanted: Callable[[str], bool]) -> dict[str, str]:
    """Returns the wanted variables that have a value, where `X_FILE` gives that of `X`.

    A setting whose own name ends in `_FILE`, such as a certificate's path, stays as it is.
    """
    given = {name.upper(): value for name, value in variables.items() if value}
    found = {name: value for name, value in given.items() if is_wanted(name)}
    for name, path in given.items():
        if name.endswith(SUFFIX) and not is_wanted(name) and is_wanted(plain := name.removesuffix(SUFFIX)):
            if plain in found:
                raise PermanentError(f"Both {plain} and {name} are set. Keep one.")
            found[plain] = _read(name, path)
    return found


def _read(name: str, path: str) -> str:
    # Only an obvious path is shown, because people sometimes put the secret itself here by mistake.
    shown = f" ({path})" if path.startswith(("/", "./", "../")) else ""
    try:
        with Path(path).open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
        # PowerShell writes UTF-16. No legacy encoding is guessed, because a wrong guess gives a wrong secret.
        text = content.decode(json.detect_encoding(content)).strip()
    except OSError as error:
        cause = error.strerror
    except ValueError:
        cause = "it is not UTF-8 text"
    else:
        if len(content) > _MOST_BYTES:
            cause = "it is over 1 MiB"
        elif "\0" in text:
            cause = "it is not UTF-8 text"
        elif not text:
            cause = "it is empty"
        else:
            return text
    raise PermanentError(f"Cannot use the file in {name}{shown}: {cause}.")


def secret_values(settings: Settings) -> Iterator[str]:
    """Includes the secrets that are part of a URL or a header."""
    yield from _within(settings)
    yield from _in_database_url(settings.database_url)
    for url in settings.alerts.webhook_urls:
        path = urlsplit(url).path.strip("/")
        yield from (path, *(part for part in path.split("/") if len(part) >= 8))
    if (langfuse := settings.langfuse).secret_key:
        yield _basic(f"{langfuse.public_key}:{langfuse.secret_key.get_secret_value()}")
    yield from (os.environ.get(name, "") for name in _LIBRARY_SECRETS)


def _within(value: object) -> Iterator[str]:
    if isinstance(value, BaseModel | dict):
        for part in dict(value).values():
            yield from _within(part)
    elif isinstance(value, SecretStr):
        yield from _in_credentials(value.get_secret_value().strip())
    elif isinstance(value, str) and value.lower().startswith(("http://", "https://")):
        with suppress(ValueError):
            yield from _in_url(value)


def _in_credentials(value: str) -> Iterator[str]:
    scheme, _, credentials = value.partition(" ")
    yield credentials if scheme.lower() in ("basic", "bearer", "token", "apikey") and credentials else value
    if scheme.lower() == "basic":
        with suppress(ValueError):
            yield base64.b64decode(credentials).decode().partition(":")[2]


def _in_url(url: str) -> Iterator[str]:
    parts = urlsplit(url)
    user, password = parts.username or "", parts.password or ""
    if user or password:
        yield from (password or user, _basic(unquote(f"{user}:{password}")))
    # A long query value may be a signature or a key. A short one is a version or a flag.
    values = (pair.split("=", 1)[-1] for pair in parts.query.split("&"))
    yield from (value for value in values if len(value) >= 6)


def _in_database_url(url: str) -> Iterator[str]:
    if found := re.match(r"[\w+]+://[^:/]*:(.*)@", url):
        # After an @ that was not escaped, the rest of the password is taken for the host, and shown.
        yield from (found[1], *found[1].split("@"))
    yield from re.findall(r"password=([^&\s]+)", url)


def _basic(pair: str) -> str:
    return base64.b64encode(pair.encode(errors="replace")).decode()

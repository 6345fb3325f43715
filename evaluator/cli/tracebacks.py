"""Describes exceptions without their messages, which may quote a trace."""

import traceback
from collections.abc import Iterable, Iterator

from pydantic import ValidationError

from evaluator.errors import EvaluatorError
from evaluator.errors.secrecy import replace_even_if_cut

_HIDDEN = "(message hidden; EVALUATOR_LOG__TRACE_TEXT=true shows it)"
_NEVER_QUOTE = (EvaluatorError, ImportError, NameError, RecursionError, ZeroDivisionError)
_DATABASE_DRIVERS = ("sqlite3", "psycopg")
# Our own errors pass on these libraries' messages, and those hold the input.
_PARSERS = ("google.protobuf", "pydantic")


def discreet_traceback(error: BaseException) -> str:
    parts = []
    for link in reversed(list(_chain(error))):
        frames = "".join(traceback.format_tb(link.__traceback__))
        members = link.exceptions if isinstance(link, BaseExceptionGroup) else ()
        own = f"Traceback (most recent call last):\n{frames}{_name(link)}: {_message(link)}".removesuffix(
            ": "
        )
        parts.append("\n\nIt holds:\n\n".join([own, *map(discreet_traceback, members)]))
    return "\n\nThat led to:\n\n".join(parts)


def without_messages(text: str, errors: Iterable[BaseException]) -> str:
    """For a log message into which exceptions were formatted."""
    substitutes: dict[str, str] = {}
    for error in errors:
        quoting = [link for link in _chain(error, is_whole=True) if _name(link).startswith(_PARSERS)]
        for link in (*_chain(error), *quoting):
            if (shown := _message(link)) != (said := _said(link)):
                text = text.replace(repr(link), f"{_name(link)}: {shown}")
                # A message of a character or two would be found everywhere.
                substitutes |= {said: shown} if len(said) > 3 else {}
    return replace_even_if_cut(text, substitutes)


def _chain(error: BaseException | None, *, is_whole: bool = False) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (error.__context__ if is_whole or not error.__suppress_context__ else None)


def _message(error: BaseException) -> str:
    said = _said(error)
    if not said or isinstance(error, _NEVER_QUOTE):
        return said
    if isinstance(error, OSError) and error.errno:
        return said
    if isinstance(error, ValidationError):
        return (
            f"{error.title}: {', '.join(sorted({problem['type'] for problem in error.errors()}))} {_HIDDEN}"
        )
    # A lost connection, a lock or a full disk. SQLAlchemy's wrapper adds the statement's values.
    is_operational = any(kind.__name__ == "OperationalError" for kind in type(error).__mro__)
    if is_operational and _name(error).startswith(_DATABASE_DRIVERS):
        return said.partition("\n")[0]
    return _HIDDEN


def _said(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def _name(error: BaseException) -> str:
    return f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")

"""One log for the whole process, as text or JSON lines, without secrets or trace text."""

import json
import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from pydantic import ValidationError

from evaluator.errors import EvaluatorError
from evaluator.secrecy import hide_secrets, replace_even_if_cut
from evaluator.settings import Settings
from evaluator.settings.load import after_loading

log = logging.getLogger(__name__)

_TRACE_ARGUMENT = re.compile(r"\btrace %[sr]", re.IGNORECASE)
# Where other libraries' messages go on to show values: pydantic's warnings, and asyncio's calls.
_VALUES = re.compile(r"(input_value=|\[parameters: |^Exception in callback [^(]*|^future: ).*", re.M | re.S)

_HIDDEN = "(message hidden; EVALUATOR_LOG__TRACE_TEXT=true shows it)"
_NEVER_QUOTE = (EvaluatorError, ImportError, NameError, RecursionError, ZeroDivisionError)
_DATABASE_DRIVERS = ("sqlite3", "psycopg")
# Our own errors pass on these libraries' messages, and those hold the input.
_PARSERS = ("google.protobuf", "pydantic")


class _Handler(logging.Handler):
    is_json = False
    shows_trace_text = False
    chosen_level: int | None = None

    def emit(self, record: logging.LogRecord) -> None:
        # Below a warning, libraries log whole URLs and requests.
        if not _is_ours(record) and record.levelno < max(logging.WARNING, self.chosen_level or 0):
            return
        try:
            line = self.format(record)
        except Exception:
            # The standard library would print the arguments.
            line = self.format(logging.makeLogRecord(vars(record) | {"args": None, "exc_info": None}))
        # Looked up each time, because a progress bar replaces the stream while it shows.
        # A log on a full disk must not fail whatever was being reported.
        with suppress(OSError):
            sys.stderr.write(f"{line}\n")
            sys.stderr.flush()

    def format(self, record: logging.LogRecord) -> str:
        message, exception = hide_secrets(self._message(record)), hide_secrets(self._exception(record))
        time = datetime.fromtimestamp(record.created, UTC)
        if not self.is_json:
            # A line break in a value must not look like another entry.
            head = f"{time.astimezone():%F %T},{int(record.msecs):03} {record.levelname} {_escaped(message)}"
            return "\n".join([head, *map(_escaped, exception.splitlines())])
        fields = {
            "time": time.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": message,
        }
        optional = {"trace_id": _trace_id(record), "exception": exception}
        return json.dumps(fields | {name: value for name, value in optional.items() if value})

    def _message(self, record: logging.LogRecord) -> str:
        message = record.getMessage().strip()
        if self.shows_trace_text:
            return message
        arguments = record.args if isinstance(record.args, tuple) else ()
        # Libraries often format the exception that they are handling into the message.
        handled = None if _is_ours(record) else sys.exception()
        candidates = (record.msg, *arguments, _error(record), handled)
        message = without_messages(message, [one for one in candidates if isinstance(one, BaseException)])
        return message if _is_ours(record) else _VALUES.sub(r"\1…", message)

    def _exception(self, record: logging.LogRecord) -> str:
        if (error := _error(record)) is None:
            return ""
        if self.shows_trace_text:
            return "".join(traceback.format_exception(error)).rstrip()
        return discreet_traceback(error)


class _Logger(logging.Logger):
    """Several libraries attach handlers of their own, which would write around ours."""

    def callHandlers(self, record: logging.LogRecord) -> None:
        logging.root.callHandlers(record)


_handler = _Handler()


def start(level: int) -> None:
    """`level` is the command's own, which EVALUATOR_LOG__LEVEL overrides once the settings are read."""
    logging.setLoggerClass(_Logger)
    logging.basicConfig(handlers=[_handler], force=True)
    logging.getLogger("evaluator").setLevel(_handler.chosen_level or level)
    after_loading.add(_apply)


def is_json() -> bool:
    return _handler.is_json


def write_error(message: str) -> None:
    _handler.handle(logging.LogRecord("evaluator", logging.ERROR, "", 0, message, None, None))


def _apply(settings: Settings) -> None:
    chosen = settings.log
    is_collected = sys.argv[1:2] == ["serve"] and not sys.stderr.isatty()
    _handler.is_json = is_collected if chosen.format == "auto" else chosen.format == "json"
    _handler.shows_trace_text = chosen.trace_text
    _handler.chosen_level = logging.getLevelNamesMapping()[chosen.level.upper()] if chosen.level else None
    if _handler.chosen_level:
        logging.getLogger("evaluator").setLevel(_handler.chosen_level)
    _log_what_python_would_print()


def _log_what_python_would_print() -> None:
    def uncaught(event: Any) -> None:
        if not isinstance(event.exc_value, SystemExit):
            log.error("A background task failed, which is a bug.", exc_info=event.exc_value)

    def fatal(kind: type[BaseException], error: BaseException, _: object) -> None:
        if kind is not KeyboardInterrupt:
            log.critical("The command failed, which is a bug.", exc_info=error)

    logging.captureWarnings(capture=True)
    sys.excepthook = fatal
    if threading.excepthook is threading.__excepthook__:
        threading.excepthook = uncaught
    if sys.unraisablehook is sys.__unraisablehook__:
        sys.unraisablehook = uncaught


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] == "evaluator"


def _error(record: logging.LogRecord) -> BaseException | None:
    return record.exc_info[1] if record.exc_info else None


def _trace_id(record: logging.LogRecord) -> str | None:
    """Given as `extra`, or as the argument of "trace %s"."""
    if given := getattr(record, "trace_id", None):
        return str(given)
    if isinstance(record.args, tuple) and (found := _TRACE_ARGUMENT.search(str(record.msg))):
        position = found.string[: found.start()].replace("%%", "").count("%")
        return str(record.args[position])
    return None


def _escaped(text: str) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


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

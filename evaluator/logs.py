"""One log for the whole process, as text or JSON lines, without secrets or trace text."""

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
from structlog import processors, stdlib
from structlog.typing import EventDict

from evaluator.errors import EvaluatorError
from evaluator.secrecy import hide_secrets, replace_even_if_cut
from evaluator.settings import Settings
from evaluator.settings.load import after_loading

log = logging.getLogger(__name__)

_TRACE_ARGUMENT = re.compile(r"\btrace %[sr]", re.IGNORECASE)
# After these markers, the messages of pydantic, SQLAlchemy and asyncio show values, which may be trace text.
_VALUES = re.compile(r"(input_value=|\[parameters: |^Exception in callback [^(]*|^future: ).*", re.M | re.S)

_HIDDEN = "(message hidden; EVALUATOR_LOG__TRACE_TEXT=true shows it)"
# The messages of these errors never quote a trace.
_SAFE_ERRORS = (EvaluatorError, ImportError, NameError, RecursionError, ZeroDivisionError)
_DATABASE_DRIVERS = ("sqlite3", "psycopg")
# Our own errors pass on these libraries' messages, and those hold the input.
_PARSERS = ("google.protobuf", "pydantic")


class _Handler(logging.Handler):
    """Writes to standard error, and never raises."""

    is_json = False
    chosen_level: int | None = None

    def emit(self, record: logging.LogRecord) -> None:
        # Other libraries log whole URLs and requests at the levels below a warning.
        if not _is_ours(record) and record.levelno < max(logging.WARNING, self.chosen_level or 0):
            return
        try:
            line = self.format(record)
        except Exception:
            # On a formatting error, the standard library would print the arguments, which may hold trace text.
            line = self.format(logging.makeLogRecord(vars(record) | {"args": None, "exc_info": None}))
        # The stream is looked up each time, because a progress bar replaces it while it shows.
        # A log on a full disk must not fail whatever was being reported.
        with suppress(OSError):
            sys.stderr.write(f"{line}\n")
            sys.stderr.flush()


class _Logger(logging.Logger):
    """Uses only the root's handler, because the handlers that libraries attach would skip the redaction."""

    def callHandlers(self, record: logging.LogRecord) -> None:
        logging.root.callHandlers(record)


_handler = _Handler()


def start(level: int) -> None:
    """`level` is the command's own, which EVALUATOR_LOG__LEVEL overrides once the settings are read."""
    logging.setLoggerClass(_Logger)
    if _handler.formatter is None:
        _handler.setFormatter(_formatter(as_json=False, trace_text=False))
    logging.basicConfig(handlers=[_handler], force=True)
    logging.getLogger("evaluator").setLevel(_handler.chosen_level or level)
    after_loading.add(_apply)


def is_json() -> bool:
    return _handler.is_json


def write_error(message: str) -> None:
    _handler.handle(logging.LogRecord("evaluator", logging.ERROR, "", 0, message, None, None))


def _apply(settings: Settings) -> None:
    chosen = settings.log
    is_service_log = sys.argv[1:2] == ["serve"] and not sys.stderr.isatty()
    _handler.is_json = is_service_log if chosen.format == "auto" else chosen.format == "json"
    _handler.setFormatter(_formatter(as_json=_handler.is_json, trace_text=chosen.trace_text))
    _handler.chosen_level = logging.getLevelNamesMapping()[chosen.level.upper()] if chosen.level else None
    if _handler.chosen_level:
        logging.getLogger("evaluator").setLevel(_handler.chosen_level)
    _capture_uncaught()


def _capture_uncaught() -> None:
    """Python prints warnings and uncaught exceptions itself, which would skip the redaction."""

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


def _formatter(*, as_json: bool, trace_text: bool) -> logging.Formatter:
    return stdlib.ProcessorFormatter(
        pass_foreign_args=True,
        foreign_pre_chain=[
            _add_time,
            stdlib.add_log_level,
            stdlib.add_logger_name,
            processors.EventRenamer("message"),
            _add_trace_id,
            _add_full_traceback if trace_text else _redact_trace_text,
            _redact_secrets,
        ],
        processors=[_keep_documented_fields, processors.JSONRenderer()] if as_json else [_render_text],
    )


def _add_time(_: object, __: str, event: EventDict) -> EventDict:
    time = datetime.fromtimestamp(event["_record"].created, UTC)
    return {**event, "time": time.isoformat(timespec="milliseconds").replace("+00:00", "Z")}


def _add_trace_id(_: object, __: str, event: EventDict) -> EventDict:
    """The id comes from `extra`, or is the argument of "trace %s" in the message."""
    record, arguments = event["_record"], event["positional_args"]
    if given := getattr(record, "trace_id", None):
        event["trace_id"] = str(given)
    elif isinstance(arguments, tuple) and (found := _TRACE_ARGUMENT.search(str(record.msg))):
        position = found.string[: found.start()].replace("%%", "").count("%")
        event["trace_id"] = str(arguments[position])
    return event


def _add_full_traceback(_: object, __: str, event: EventDict) -> EventDict:
    if (error := _error(event["_record"])) is not None:
        event["exception"] = "".join(traceback.format_exception(error)).rstrip()
    return event


def _redact_trace_text(_: object, __: str, event: EventDict) -> EventDict:
    """Hides the messages of exceptions, which may quote a trace, in the log message and in the traceback."""
    record, arguments = event["_record"], event["positional_args"]
    # Libraries often format the exception that they are handling into the message.
    handled = None if _is_ours(record) else sys.exception()
    candidates = (record.msg, *(arguments if isinstance(arguments, tuple) else ()), _error(record), handled)
    errors = [one for one in candidates if isinstance(one, BaseException)]
    message = _without_messages(event["message"].strip(), errors)
    event["message"] = message if _is_ours(record) else _VALUES.sub(r"\1…", message)
    if (error := _error(record)) is not None:
        event["exception"] = _redacted_traceback(error)
    return event


def _redact_secrets(_: object, __: str, event: EventDict) -> EventDict:
    event["message"] = hide_secrets(event["message"].strip())
    event["exception"] = hide_secrets(event.get("exception", ""))
    return event


def _keep_documented_fields(_: object, __: str, event: EventDict) -> EventDict:
    required = {name: event[name] for name in ("time", "level", "logger", "message")}
    return required | {name: event[name] for name in ("trace_id", "exception") if event.get(name)}


def _render_text(_: object, __: str, event: EventDict) -> str:
    time = datetime.fromisoformat(event["time"]).astimezone()
    # The message is escaped, so that a line break in a value cannot look like another entry.
    head = f"{time:%F %T},{time.microsecond // 1000:03} {event['level'].upper()} {_escaped(event['message'])}"
    return "\n".join([head, *map(_escaped, event["exception"].splitlines())])


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] == "evaluator"


def _error(record: logging.LogRecord) -> BaseException | None:
    return record.exc_info[1] if record.exc_info else None


def _escaped(text: str) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def _redacted_traceback(error: BaseException) -> str:
    parts = []
    for link in reversed(list(_chain(error))):
        frames = "".join(traceback.format_tb(link.__traceback__))
        members = link.exceptions if isinstance(link, BaseExceptionGroup) else ()
        own = (
            f"Traceback (most recent call last):\n{frames}{_name(link)}: {_safe_message(link)}".removesuffix(
                ": "
            )
        )
        parts.append("\n\nIt holds:\n\n".join([own, *map(_redacted_traceback, members)]))
    return "\n\nThat led to:\n\n".join(parts)


def _without_messages(text: str, errors: Iterable[BaseException]) -> str:
    """Hides the messages of the errors that were formatted into this text."""
    substitutes: dict[str, str] = {}
    for error in errors:
        quoting = [link for link in _chain(error, with_suppressed=True) if _name(link).startswith(_PARSERS)]
        for link in (*_chain(error), *quoting):
            if (shown := _safe_message(link)) != (raw := _raw_message(link)):
                text = text.replace(repr(link), f"{_name(link)}: {shown}")
                # A message of a character or two would be found everywhere.
                substitutes |= {raw: shown} if len(raw) > 3 else {}
    return replace_even_if_cut(text, substitutes)


def _chain(error: BaseException | None, *, with_suppressed: bool = False) -> Iterator[BaseException]:
    """The error and its causes. With `with_suppressed`, also those that `raise ... from None` hides."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (
            error.__context__ if with_suppressed or not error.__suppress_context__ else None
        )


def _safe_message(error: BaseException) -> str:
    raw = _raw_message(error)
    if not raw or isinstance(error, _SAFE_ERRORS):
        return raw
    if isinstance(error, OSError) and error.errno:
        return raw
    if isinstance(error, ValidationError):
        return (
            f"{error.title}: {', '.join(sorted({problem['type'] for problem in error.errors()}))} {_HIDDEN}"
        )
    # The driver's own error names a lost connection, a lock or a full disk. SQLAlchemy's would add the values.
    is_operational = any(kind.__name__ == "OperationalError" for kind in type(error).__mro__)
    if is_operational and _name(error).startswith(_DATABASE_DRIVERS):
        return raw.partition("\n")[0]
    return _HIDDEN


def _raw_message(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def _name(error: BaseException) -> str:
    return f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")

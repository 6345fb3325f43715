"""Keeps the watcher's state in the database, and a copy at hand between ticks."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import BaseModel, TypeAdapter

from evaluator.monitoring.alerts import queries
from evaluator.monitoring.alerts.repeats import Repeats
from evaluator.monitoring.alerts.series import Series
from evaluator.monitoring.alerts.watcher import Watcher
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.settings import AlertSettings
from evaluator.store import Transaction, checkpoints

_SERIES = TypeAdapter(Series)
_STAMP, _REPEATS = "watch.stamp", "watch.repeats"


class _Stamp(BaseModel):
    """Changes with every save, which shows that another process has saved, or that our save was rolled back."""

    token: str = ""


class _SavedRepeats(BaseModel):
    repeats: Repeats


class DetectorCache:
    def __init__(self, settings: AlertSettings) -> None:
        self._settings = settings
        self._kept: tuple[_Stamp, Watcher] | None = None

    @contextmanager
    def watcher(self, tx: Transaction, *, observing: bool = False) -> Iterator[Watcher]:
        """Saves what has changed when the block ends."""
        stamp = checkpoints.load(tx, _STAMP, _Stamp) or _Stamp()
        watcher = self._kept[1] if self._kept and self._kept[0] == stamp else self._load(tx)
        self._kept = None
        yield watcher
        for key, series in watcher.changed.items():
            if series is None:
                queries.remove_series(tx, key)
            else:
                queries.save_series(tx, key, _SERIES.dump_json(series).decode(), series.baseline_status())
        if observing:
            checkpoints.save(tx, _REPEATS, _SavedRepeats(repeats=watcher.repeats))
        if observing or watcher.changed:
            checkpoints.save(tx, _STAMP, stamp := _Stamp(token=secrets.token_hex(8)))
        watcher.changed.clear()
        self._kept = stamp, watcher

    def _load(self, tx: Transaction) -> Watcher:
        saved = checkpoints.load(tx, _REPEATS, _SavedRepeats)
        series = map(_SERIES.validate_json, queries.series_states(tx))
        return Watcher(self._settings, ADVICE, series, saved.repeats if saved else None)


def saved_series(tx: Transaction, key: str) -> Series | None:
    state = queries.series_state(tx, key)
    return None if state is None else _SERIES.validate_json(state)

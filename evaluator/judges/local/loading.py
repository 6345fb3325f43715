"""Loads something slow once, off the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class Loading(Generic[T]):
    """Callers, on any event loop, share one attempt. After a failure, the next caller starts another."""

    def __init__(self, load: Callable[[], T]) -> None:
        self._load = load
        self._lock = threading.Lock()
        self._attempt: Future[T] | None = None

    @property
    def loaded(self) -> T:
        if not (self._attempt and self._attempt.done() and not self._attempt.exception()):
            raise RuntimeError("The models are not loaded yet.")
        return self._attempt.result()

    def wait(self) -> asyncio.Future[T]:
        with self._lock:
            if self._attempt is None or (self._attempt.done() and self._attempt.exception()):
                self._attempt = Future()
                self._attempt.set_running_or_notify_cancel()
                # A pool's thread would keep the process from exiting until a download ends.
                threading.Thread(
                    target=self._run, args=(self._attempt,), name="judge-load", daemon=True
                ).start()
            return asyncio.wrap_future(self._attempt)

    def _run(self, outcome: Future[T]) -> None:
        try:
            outcome.set_result(self._load())
        except BaseException as error:
            outcome.set_exception(error)

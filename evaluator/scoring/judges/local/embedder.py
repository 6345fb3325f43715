"""Embeds texts on the CPU, for any judge. It loads none of the local judge's other models."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from evaluator.scoring.judges.local.models.tasks import load_encoder
from evaluator.settings import JudgeSettings

T = TypeVar("T")


class LocalEmbedder:
    """May be used from several event loops."""

    def __init__(self, settings: JudgeSettings, *, multilingual: bool = False) -> None:
        self._encoder = SharedLoader(lambda: load_encoder(settings, multilingual=multilingual))

    @property
    def version(self) -> str:
        """Depends on the content of the model's files. It is available once the model is loaded."""
        return f"local/{self._encoder.loaded.fingerprint[:10]}"

    async def load(self) -> None:
        await self._encoder.wait()

    async def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One row of unit length per text. A long text is read in windows, and never cut."""
        encoder = await self._encoder.wait()
        rows = await asyncio.to_thread(lambda: [encoder.vector(text) for text in texts])
        return np.array(rows, np.float32).reshape(len(texts), encoder.size)


class SharedLoader(Generic[T]):
    """Loads something slow once, in a thread, for callers on any event loop. After a failure, it tries again."""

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

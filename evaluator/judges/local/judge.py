"""Runs the examiner off the event loop, and gives it a version."""

import asyncio
import hashlib
import math
import os
import threading
from collections.abc import Set
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from evaluator.judges.local.examiner import RECIPE, Examiner
from evaluator.judges.local.models.tasks import load_models
from evaluator.judges.local.text.language import LanguageCheck
from evaluator.judges.local.weights import shipped_weights
from evaluator.model import Finding, Findings, Sample
from evaluator.settings import JudgeSettings

MAX_DEFAULT_WORKERS = 8


class LocalJudge:
    """May be used from several event loops."""

    def __init__(self, settings: JudgeSettings) -> None:
        self._settings = settings
        self._workers = settings.workers or min(_usable_cores(), MAX_DEFAULT_WORKERS)
        self._threads = ThreadPoolExecutor(self._workers, thread_name_prefix="judge")
        self._lock = threading.Lock()
        self._loading: Future[Examiner] | None = None

    @property
    def version(self) -> str:
        if not (self._loading and self._loading.done() and not self._loading.exception()):
            raise RuntimeError("The judge has no version until it is loaded.")
        examiner = self._loading.result()
        models = examiner.models
        identity = (models.nli.fingerprint, models.reranker.fingerprint, examiner.weights.model_dump_json())
        digest = hashlib.sha256(repr((identity, examiner.max_claims)).encode()).hexdigest()
        return f"local/{RECIPE}-{digest[:10]}"

    @property
    def concurrency(self) -> int:
        return self._workers

    async def load(self) -> None:
        await self._examiner()

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        examiner = await self._examiner()
        return await asyncio.wrap_future(self._threads.submit(examiner.examine, sample, wanted))

    def _examiner(self) -> asyncio.Future[Examiner]:
        """Callers share one attempt to load. After a failure, the next caller starts another."""
        with self._lock:
            if self._loading is None or (self._loading.done() and self._loading.exception()):
                self._loading = Future()
                self._loading.set_running_or_notify_cancel()
                # A pool's thread would keep the process from exiting until a download ends.
                threading.Thread(
                    target=self._load, args=(self._loading,), name="judge-load", daemon=True
                ).start()
            return asyncio.wrap_future(self._loading)

    def _load(self, outcome: Future[Examiner]) -> None:
        try:
            models = load_models(self._settings)
            outcome.set_result(
                Examiner(models, LanguageCheck(), shipped_weights(), self._settings.max_claims)
            )
        except BaseException as error:
            outcome.set_exception(error)


def _usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # A container sees all of its host's cores, whatever its quota.
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        cores = min(cores, math.ceil(int(quota) / int(period)))
    return cores

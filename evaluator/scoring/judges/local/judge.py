"""Runs the examiner in a thread pool, and derives the judge's version from its models and weights."""

import asyncio
import hashlib
import math
import os
from collections.abc import Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from evaluator.model import Finding, Findings, Sample
from evaluator.scoring.judges import view_of
from evaluator.scoring.judges.local.embedder import SharedLoader
from evaluator.scoring.judges.local.examiner import RULES_VERSION, Examiner
from evaluator.scoring.judges.local.models.tasks import load_models
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.judges.local.weights import shipped_weights
from evaluator.settings import JudgeSettings

MAX_DEFAULT_WORKERS = 8


class LocalJudge:
    """May be used from several event loops."""

    def __init__(self, settings: JudgeSettings) -> None:
        self._settings = settings
        self._workers = settings.workers or min(_usable_cores(), MAX_DEFAULT_WORKERS)
        self._threads = ThreadPoolExecutor(self._workers, thread_name_prefix="judge")
        self._examiner = SharedLoader(self._load)

    @property
    def version(self) -> str:
        examiner = self._examiner.loaded
        models = examiner.models
        fingerprints = [model.fingerprint for model in (models.nli, models.reranker, models.encoder)]
        identity = (fingerprints, examiner.weights.model_dump_json())
        digest = hashlib.sha256(repr((identity, examiner.max_claims)).encode()).hexdigest()
        return f"local/{RULES_VERSION}-{digest[:10]}"

    @property
    def concurrency(self) -> int:
        return self._workers

    async def load(self) -> None:
        await self._examiner.wait()

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        view = await view_of(sample, self._settings)
        examiner = await self._examiner.wait()
        work = self._threads.submit(examiner.examine, view.sample, wanted, view.earlier)
        return view.restore(await asyncio.wrap_future(work))

    def _load(self) -> Examiner:
        return Examiner(
            load_models(self._settings), LanguageCheck(), shipped_weights(), self._settings.max_claims
        )


def _usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # A container sees all of its host's cores, whatever its quota.
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        cores = min(cores, math.ceil(int(quota) / int(period)))
    return cores

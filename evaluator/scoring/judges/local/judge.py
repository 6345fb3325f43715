"""Picks the models for a sample's language, runs the examiner in a thread pool, and derives the judge's version."""

import asyncio
import hashlib
import math
import os
import time
from collections.abc import Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from evaluator.errors import EvaluatorError
from evaluator.model import Finding, Findings, Sample, Unscored
from evaluator.scoring.judges import view_of
from evaluator.scoring.judges.citations import read_citations
from evaluator.scoring.judges.local.citations import check_citations
from evaluator.scoring.judges.local.embedder import SharedLoader
from evaluator.scoring.judges.local.examiner import RULES_VERSION, Examiner
from evaluator.scoring.judges.local.models.files import locate
from evaluator.scoring.judges.local.models.tasks import MULTILINGUAL_MODELS, load_models, model_sources
from evaluator.scoring.judges.local.scales import shipped_scales
from evaluator.scoring.judges.local.support import verifier_weights
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.judges.local.weights import shipped_weights
from evaluator.settings import JudgeSettings

MAX_DEFAULT_WORKERS = 8
# After the multilingual models failed to load, samples do not wait for another attempt for this long.
RETRY_SECONDS = 300
_FROM_ENTAILMENT: Set[Finding] = {"claims", "hallucination", "reference_claims"}


class LocalJudge:
    """May be used from several event loops."""

    def __init__(self, settings: JudgeSettings) -> None:
        self._settings = settings
        self._workers = settings.workers or min(_usable_cores(), MAX_DEFAULT_WORKERS)
        self._threads = ThreadPoolExecutor(self._workers, thread_name_prefix="judge")
        self._examiner = SharedLoader(self._load)
        self._multilingual = SharedLoader(self._load_multilingual)
        self._multilingual_identity: list[str] = []
        self._failure: tuple[float, Unscored] | None = None

    @property
    def version(self) -> str:
        examiner = self._examiner.loaded
        models = examiner.models
        fingerprints = [model.fingerprint for model in (models.nli, models.reranker, models.encoder)]
        fitted = [each.model_dump_json() for each in (examiner.weights, shipped_scales(), verifier_weights())]
        identity = (fingerprints, self._multilingual_identity, fitted)
        digest = hashlib.sha256(repr((identity, examiner.max_claims)).encode()).hexdigest()
        return f"local/{RULES_VERSION}-{digest[:10]}"

    @property
    def concurrency(self) -> int:
        return self._workers

    async def load(self) -> None:
        await self._examiner.wait()

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        view = await view_of(sample, self._settings)
        # The ids serve only to recognise the answer's citation marks.
        seen = view.sample.model_copy(update={"retrieved_context_ids": sample.retrieved_context_ids})
        findings = view.restore(await self._examine(seen, wanted - {"citations"}, view.earlier))
        if "citations" not in wanted:
            return findings
        cited = read_citations(sample, self._settings.max_claims)
        checked = await check_citations(sample, cited, lambda alone: self._examine(alone, {"claims"}, ()))
        return replace(findings, citations=checked)

    async def _examine(self, sample: Sample, wanted: Set[Finding], earlier: Sequence[str]) -> Findings:
        async def run(examiner: Examiner, wanted: Set[Finding]) -> Findings:
            return await asyncio.wrap_future(self._threads.submit(examiner.examine, sample, wanted, earlier))

        examiner = await self._examiner.wait()
        if await asyncio.wrap_future(self._threads.submit(examiner.language.is_english, sample)):
            return await run(examiner, wanted)
        multilingual = await self._multilingual_examiner()
        if isinstance(multilingual, Examiner):
            return await run(multilingual, wanted)
        # Raising would hold up the English samples too. A site may have made a multilingual model its main one.
        readable = wanted & _FROM_ENTAILMENT if examiner.models.nli.is_multilingual else set()
        findings = await run(examiner, readable)
        return replace(findings, **dict.fromkeys(wanted - readable, multilingual))  # type: ignore[arg-type]

    async def _multilingual_examiner(self) -> Examiner | Unscored:
        if self._failure and time.monotonic() < self._failure[0]:
            return self._failure[1]
        try:
            return await self._multilingual.wait()
        except EvaluatorError as error:
            self._failure = (time.monotonic() + RETRY_SECONDS, Unscored("model_unavailable", str(error)))
            return self._failure[1]

    def _load(self) -> Examiner:
        settings = self._settings
        models = load_models(settings)
        # The version must not change when the default multilingual models arrive, so their revisions stand for
        # them. Chosen ones are looked up now, so that a wrong setting fails at the start.
        self._multilingual_identity = [
            locate(source).fingerprint() if getattr(settings, setting) else f"{source.name}@{source.revision}"
            for setting, source in zip(
                MULTILINGUAL_MODELS, model_sources(settings, multilingual=True), strict=True
            )
        ]
        return Examiner(models, LanguageCheck(), shipped_weights(), settings.max_claims)

    def _load_multilingual(self) -> Examiner:
        return replace(self._examiner.loaded, models=load_models(self._settings, multilingual=True))


def _usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # A container sees all of its host's cores, whatever its quota.
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        cores = min(cores, math.ceil(int(quota) / int(period)))
    return cores

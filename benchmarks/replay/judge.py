"""The local judge, with its models' outputs and its findings kept on disk. Replayed requests repeat a lot."""

import pickle
import sqlite3
from collections.abc import Set
from dataclasses import replace
from pathlib import Path

from benchmarks.model_cache import cached_models
from evaluator.model import Finding, Findings, Sample, repeatable_id
from evaluator.scoring.judges.local.examiner import Examiner
from evaluator.scoring.judges.local.judge import LocalJudge
from evaluator.settings import JudgeSettings


class CachingJudge(LocalJudge):
    def __init__(self, cache: Path) -> None:
        super().__init__(JudgeSettings(workers=1))
        self._cache = cache
        self._findings = sqlite3.connect(cache, isolation_level=None, timeout=60, check_same_thread=False)
        self._findings.execute("PRAGMA synchronous = OFF")
        self._findings.execute("CREATE TABLE IF NOT EXISTS findings (key TEXT PRIMARY KEY, findings BLOB)")

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        """The candidates change as the pool fills, and only one finding reads them."""
        findings = await self._cached(sample.model_copy(update={"candidates": None}), wanted - {"missed"})
        return replace(findings, missed=(await self._cached(sample, wanted & {"missed"})).missed)

    async def _cached(self, sample: Sample, wanted: Set[Finding]) -> Findings:
        candidates = [each.text for each in sample.candidates or ()]
        key = repeatable_id(self.version, sample.model_dump_json(exclude={"id"}), candidates, sorted(wanted))
        if row := self._findings.execute("SELECT findings FROM findings WHERE key = ?", (key,)).fetchone():
            return pickle.loads(row[0])
        findings = await super().examine(sample, wanted)
        self._findings.execute("INSERT OR REPLACE INTO findings VALUES (?, ?)", (key, pickle.dumps(findings)))
        return findings

    def _load(self) -> Examiner:
        return replace(super()._load(), models=cached_models(self._cache, self._settings))

    def _load_multilingual(self) -> Examiner:
        models = cached_models(self._cache, self._settings, multilingual=True)
        return replace(self._examiner.loaded, models=models)

"""Keeps model outputs on disk, so that a refit costs seconds."""

import hashlib
import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from evaluator.scoring.judges.local.models.tasks import LocalModels, PairModel, TextModel, Vector, load_models
from evaluator.settings import JudgeSettings


class CachedModel:
    def __init__(self, model: PairModel, database: sqlite3.Connection) -> None:
        self._model, self._database = model, database
        self.labels, self.fingerprint = model.labels, model.fingerprint
        self.is_multilingual = model.is_multilingual

    def fits(self, first: str, second: str) -> bool:
        return self._model.fits(first, second)

    def logits(self, first: str, second: str) -> Sequence[float]:
        key = hashlib.sha256(json.dumps([self.fingerprint, first, second]).encode()).digest()
        if found := self._database.execute("SELECT logits FROM outputs WHERE key = ?", (key,)).fetchone():
            return list(json.loads(found[0]))
        logits = self._model.logits(first, second)
        self._database.execute("INSERT OR REPLACE INTO outputs VALUES (?, ?)", (key, json.dumps(logits)))
        return logits


class CachedEncoder:
    def __init__(self, model: TextModel, database: sqlite3.Connection) -> None:
        self._model, self._database, self.fingerprint = model, database, model.fingerprint

    def vector(self, text: str) -> Vector:
        key = hashlib.sha256(json.dumps([self.fingerprint, text]).encode()).digest()
        if found := self._database.execute("SELECT vector FROM vectors WHERE key = ?", (key,)).fetchone():
            return np.frombuffer(found[0], np.float32)
        vector = self._model.vector(text)
        self._database.execute("INSERT OR REPLACE INTO vectors VALUES (?, ?)", (key, vector.tobytes()))
        return vector


def cached_models(path: Path, settings: JudgeSettings, *, multilingual: bool = False) -> LocalModels:
    database = sqlite3.connect(path, isolation_level=None, timeout=60, check_same_thread=False)
    database.execute("PRAGMA synchronous = OFF")
    database.execute("CREATE TABLE IF NOT EXISTS outputs (key BLOB PRIMARY KEY, logits TEXT)")
    database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
    models = load_models(settings, multilingual=multilingual)
    return LocalModels(
        CachedModel(models.nli, database),
        CachedModel(models.reranker, database),
        CachedEncoder(models.encoder, database),
    )

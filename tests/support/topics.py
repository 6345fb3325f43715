"""Topics without a model: a question's vector is its bag of words."""

import asyncio
import os
import re
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np

from evaluator.errors import RetryableError
from evaluator.monitoring.history.jobs import update_history
from evaluator.monitoring.topics import queries
from evaluator.monitoring.topics.jobs import Grouper
from evaluator.pipeline.context import Context
from evaluator.settings import load_settings
from evaluator.store import Database
from tests.support.stored import scored

SUBJECTS = {"parking": "parking garage", "refund": "refund invoice", "password": "password login"}


class BagOfWords:
    def __init__(self, version="words/1", size=512, is_missing=False):
        self.version, self._size, self._is_missing = version, size, is_missing
        self.embedded = []

    async def load(self):
        if self._is_missing:
            raise RetryableError("The hub is out of reach.")

    async def embed(self, texts):
        self.embedded += texts
        vectors = np.zeros((len(texts), self._size), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            for word in re.findall(r"\w+", text.lower()):
                vector[zlib.crc32(word.encode()) % self._size] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def group(now=None, english=None, multilingual=None):
    """Does what the jobs of the history and the topics do, on the test's database."""

    async def run(db):
        context = Context(load_settings(), db, clock=lambda: now or time.time())
        await update_history(db)
        await Grouper(context, english or BagOfWords(), multilingual or BagOfWords("other/1", 256)).run()
        await update_history(db)

    with closing(Database(os.environ["EVALUATOR_DATABASE_URL"])) as db:
        # Playwright runs an event loop in the test's own thread.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, run(db)).result()
        with db.transaction("read") as tx:
            return queries.oldest_awaiting(tx) is None


def ask(tx, at, question, document=None, diagnosis="healthy", result=None, **labels):
    sample = {"user_input": question, "retrieved_contexts": ["C."], "retrieved_context_sources": [document]}
    scores = {"faithfulness": float(diagnosis != "hallucination")}
    return scored(tx, at, scores, "scripted/1", sample, {"diagnosis": [diagnosis]} | (result or {}), **labels)


def usual_traffic(tx, at, rounds=10, subjects=SUBJECTS, failing="refund", **labels):
    """One question on each subject a second. Gives the traces' ids by subject."""
    ids = {name: [] for name in subjects}
    for number in range(rounds):
        for name, words in subjects.items():
            diagnosis = "hallucination" if name == failing or number == 0 else "healthy"
            question = f"{words} {name[0]}{int(at)}n{number}?"
            ids[name].append(ask(tx, at + number, question, f"{name}.pdf", diagnosis, **labels))
    return ids

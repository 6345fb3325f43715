"""What the judges on an endpoint have in common: the connection, embeddings and the version."""

import asyncio
import hashlib
from collections.abc import Sequence
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from evaluator import outbound
from evaluator.judges.endpoint.client import Endpoint
from evaluator.judges.endpoint.dialect import Prompt
from evaluator.judges.endpoint.replies import Reply
from evaluator.judges.endpoint.session import Session
from evaluator.judges.ledger import Ledger
from evaluator.judges.local.embedder import LocalEmbedder
from evaluator.model import Usage
from evaluator.settings import JudgeSettings


class _DiscreetEndpoint(Endpoint):
    """Its errors are logged, and an endpoint may repeat the prompt in them."""

    async def chat(self, prompt: Prompt, spent: Usage) -> Reply:
        with outbound.sending(prompt.data):
            return await super().chat(prompt, spent)

    async def embed(self, model: str, texts: Sequence[str], spent: Usage) -> list[list[float]]:
        with outbound.sending(list(texts)):
            return await super().embed(model, texts, spent)


class Connection:
    def __init__(self, settings: JudgeSettings, ledger: Ledger) -> None:
        self.endpoint = _DiscreetEndpoint(settings, ledger)
        self._ledger = ledger
        self._under_way: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._embeddings = settings.endpoint_embedding_model or LocalEmbedder(settings)

    async def load(self) -> None:
        if not isinstance(self._embeddings, str):
            await self._embeddings.load()

    def session(self) -> Session:
        return Session(self.endpoint, self._ledger, self._under_way)

    def version(self, method: str, *details: object) -> str:
        embeddings = self._embeddings if isinstance(self._embeddings, str) else self._embeddings.version
        digest = hashlib.sha256(repr((embeddings, *details)).encode()).hexdigest()
        return f"{method}-{self.endpoint.model}-{digest[:6]}"

    async def embed(self, session: Session, texts: Sequence[str]) -> NDArray[np.float64]:
        """One row of length 1 per text."""
        if isinstance(self._embeddings, str):
            vectors = np.array(await session.embed(self._embeddings, texts))
        else:
            vectors = np.asarray(await self._embeddings.embed(texts), dtype=np.float64)
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        return vectors

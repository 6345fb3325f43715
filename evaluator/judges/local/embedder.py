"""Embeds texts on the CPU, for any judge. It loads none of the local judge's other models."""

import asyncio
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from evaluator.judges.local.loading import Loading
from evaluator.judges.local.models.tasks import load_encoder
from evaluator.settings import JudgeSettings


class LocalEmbedder:
    """May be used from several event loops."""

    def __init__(self, settings: JudgeSettings) -> None:
        self._encoder = Loading(lambda: load_encoder(settings))

    @property
    def version(self) -> str:
        """Follows the content of the model's files. Known once it is loaded."""
        return f"local/{self._encoder.loaded.fingerprint[:10]}"

    async def load(self) -> None:
        await self._encoder.wait()

    async def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One row of unit length per text. A long text is read in windows, and never cut."""
        encoder = await self._encoder.wait()
        rows = await asyncio.to_thread(lambda: [encoder.vector(text) for text in texts])
        return np.array(rows, np.float32).reshape(len(texts), encoder.size)

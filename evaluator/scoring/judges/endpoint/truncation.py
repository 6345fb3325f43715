"""Notices when a server cuts a prompt without saying so, as Ollama does.

The only sign is the reply's count of prompt tokens. All cut prompts have the same count: half the context, or in
older versions all of it. A suspicious count is therefore tested with a padded prompt, which costs a call.
"""

import re
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import replace
from statistics import median_high

from evaluator.scoring.judges.endpoint.dialect import CONTROL, Prompt

# Roughly one token each, in any tokenizer: a Chinese, Japanese or Korean character, or a few letters, digits or marks.
_PIECE = re.compile(r"[\u3040-\ud7ff]|[^\W\d\u3040-\ud7ff]{1,6}|\d{1,2}|[^\w\s]+")
_FEWEST_TOKENS_PER_PIECE = 0.75
_SMALLEST_CUT, _TOLERANCE = 200, 4
_PADDING = " pad" * 64


class TruncationCheck:
    def __init__(self) -> None:
        self._cut_count: int | None = None
        self._whole_counts: set[int] = set()
        self._densities: deque[float] = deque(maxlen=50)

    async def is_cut(self, prompt: Prompt, read: int, count: Callable[[Prompt], Awaitable[int]]) -> bool:
        """`read` is the server's count for the prompt, and `count` asks for that of another."""
        if read < _SMALLEST_CUT or read in self._whole_counts:
            return False
        density = read / max(len(_PIECE.findall(prompt.instructions + prompt.data)), 1)
        is_sparse = density < self._least_density
        if is_sparse and read == self._cut_count:
            return True
        if is_sparse or read == self._cut_count or _looks_like_a_limit(read):
            padded = replace(
                prompt, instructions=prompt.instructions + _PADDING, max_tokens=CONTROL.max_tokens
            )
            # Some gateways give the same made-up count for every prompt, even a tiny one.
            if abs(await count(padded) - read) <= _TOLERANCE and await count(CONTROL) != read:
                self._cut_count = read
                return True
            self._whole_counts.add(read)
        self._densities.append(density)
        return False

    @property
    def _least_density(self) -> float:
        """A cut halves the tokens per piece, or worse. What is usual for this server is not suspicious."""
        least = max(_FEWEST_TOKENS_PER_PIECE, 0.55 * max(self._densities, default=0))
        return min(least, 0.85 * median_high(self._densities)) if len(self._densities) > 2 else least


def _looks_like_a_limit(read: int) -> bool:
    """Whether the count is near a power of two, or is what Ollama keeps of a round context: half, and two more."""
    is_round = read > 1000 and any((read - 2) % step == 0 for step in (250, 256))
    return is_round or any(abs(read - 2**power) <= _TOLERANCE for power in range(10, 18))

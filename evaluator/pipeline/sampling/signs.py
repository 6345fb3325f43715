"""What costs nothing to see on every trace, and whether that has changed."""

import math
import zlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from evaluator.model import Labels, Sample
from evaluator.scoring.judges.local.scales import sounds_declining

_VERSIONS = ("release", "model", "prompt_version")
# Documents are counted in groups, so that their number does not matter and no name is stored.
_DOCUMENT_GROUPS, _FIRST_CHUNKS = 128, 5
# An answer that declines says so in its opening, and in any language it is short.
_OPENING = 120

# The latest traces are tested at every step, and join the usual ones when they fill the window.
_STEP, _WINDOW, _MEMORY = 50, 300, 3000
_MOST_SIGNS = 300
_SETTLED_AFTER = 20
_STANDARD_ERRORS = 5


class Cause(NamedTuple):
    """A reason to look harder."""

    kind: Literal["version", "suspicion", "shift"]
    text: str


def signs_of(sample: Sample, labels: Labels) -> set[str]:
    signs = {f"{name}={value}" for name in _VERSIONS if (value := getattr(labels, name))}
    chunks = sample.current_chunks()[:_FIRST_CHUNKS]
    documents = sample.documents()
    for index in chunks:
        key = documents[index] or sample.retrieved_contexts[index][:_OPENING]
        signs.add(f"the documents retrieved={zlib.crc32(key.encode()) % _DOCUMENT_GROUPS}")
    if not chunks:
        signs.add("empty searches" if sample.searched else "answers without a search")
    if len(sample.response) < _OPENING:
        signs.add("short answers")
    if sounds_declining(sample.response[:_OPENING]):
        signs.add("refusals")
    return signs


@dataclass
class SignWatch:
    """Compares how often each sign occurs in the latest traces with how often it usually does."""

    usual: dict[str, float] = field(default_factory=dict)
    usual_traces: float = 0
    latest: dict[str, int] = field(default_factory=dict)
    latest_traces: int = 0
    seen: int = 0

    def add(self, traces: int, signs: Mapping[str, int]) -> Cause | None:
        new = [
            sign for sign in signs if sign not in self.usual and sign not in self.latest and _is_version(sign)
        ]
        is_settled, steps = self.seen >= _SETTLED_AFTER, self.latest_traces // _STEP
        for sign, count in signs.items():
            self.latest[sign] = self.latest.get(sign, 0) + count
        self.latest_traces += traces
        self.seen += traces
        cause = None
        if new and is_settled:
            cause = Cause("version", "the new {} {}".format(*_words(min(new))))
        elif self.usual_traces and self.latest_traces // _STEP > steps:
            cause = self._shift()
        if cause:
            # What is usual is learned anew, so that one change is reported once.
            self._remember(0)
        elif self.latest_traces >= min(max(self.usual_traces, _STEP), _WINDOW):
            self._remember(min(_MEMORY / (self.usual_traces + self.latest_traces), 1))
        return cause

    def _shift(self) -> Cause | None:
        # More traces than the window count as no more, since a flood would make any trifle significant.
        error = math.sqrt(1 / min(self.latest_traces, _WINDOW) + 1 / self.usual_traces) / 2

        def distance(sign: str) -> float:
            now = _stabilised(self.latest.get(sign, 0), self.latest_traces)
            return abs(now - _stabilised(self.usual.get(sign, 0), self.usual_traces))

        sign = max(sorted({*self.usual, *self.latest}), key=distance, default=None)
        if sign is None or distance(sign) < _STANDARD_ERRORS * error:
            return None
        name, _ = _words(sign)
        if _is_version(sign):
            return Cause("version", f"traffic moving to another {name}")
        return Cause("shift", f"a shift in {name}")

    def _remember(self, scale: float) -> None:
        joined = Counter(self.usual)
        joined.update(self.latest)
        self.usual = {sign: count * scale for sign, count in joined.most_common(_MOST_SIGNS)}
        self.usual_traces = (self.usual_traces + self.latest_traces) * scale
        self.latest, self.latest_traces = {}, 0


def _is_version(sign: str) -> bool:
    return sign.startswith(_VERSIONS)


def _words(sign: str) -> tuple[str, str]:
    name, _, value = sign.partition("=")
    return name.replace("_", " "), value


def _stabilised(count: float, traces: float) -> float:
    """Anscombe's transform, whose standard error depends on the number of traces alone."""
    return math.asin(math.sqrt((count + 3 / 8) / (traces + 3 / 4)))

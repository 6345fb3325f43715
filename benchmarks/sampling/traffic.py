"""A day of requests to three services, with a daily cycle, releases and breaks."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from benchmarks.simulated_scores import graded
from evaluator.model import Labels, Sample
from evaluator.pipeline.sampling.budget import DAY, HOUR
from evaluator.pipeline.sampling.signs import signs_of


class Service(NamedTuple):
    share: float
    quality: float
    tokens: int


# They differ in quality, so that a mean without weights is wrong.
SERVICES = {
    "shop": Service(0.8, 0.92, 4000),
    "support": Service(0.19, 0.8, 7000),
    "staff": Service(0.01, 0.88, 3000),
}
# The afternoon has nine times the traffic of the night.
_SWING, _PEAK_HOUR = 0.8, 14
_SAMPLES, _DOCUMENTS, _CHUNKS = 5000, 400, 4
_ANSWER = "You can return an order within 30 days of its delivery. " * 3
_REFUSAL = "I'm sorry, I could not find any information about that."
_USUALLY_EMPTY, _EMPTY_WHEN_BROKEN = 0.02, 0.25


@dataclass(frozen=True)
class Change:
    """Something that happens to a service, in seconds of the day."""

    service: str
    start: float
    end: float
    drop: float = 0
    is_release: bool = False
    empties_searches: bool = False


class Request(NamedTuple):
    id: str
    at: float
    labels: Labels
    score: float
    tokens: int
    signs: frozenset[str]


def day(seed: int, count: int, changes: list[Change]) -> list[Request]:
    random = np.random.default_rng(seed)
    times = np.sort(random.uniform(0, DAY, round(count * (1 + _SWING))))
    level = 1 + _SWING * np.cos(2 * np.pi * (times - _PEAK_HOUR * HOUR) / DAY)
    times = times[random.random(len(times)) * (1 + _SWING) < level]
    size, services = len(times), list(SERVICES.values())
    which = random.choice(len(services), size, p=[each.share for each in services])
    scores, releases, empty = np.zeros(size), np.zeros(size, int), np.full(size, _USUALLY_EMPTY)
    for index, service in enumerate(services):
        scores[which == index] = graded(random, service.quality, int((which == index).sum()))
    for change in changes:
        is_its = which == list(SERVICES).index(change.service)
        inside = is_its & (times >= change.start) & (times < change.end)
        scores[inside] = graded(random, SERVICES[change.service].quality - change.drop, int(inside.sum()))
        if change.is_release:
            releases += (is_its & (times >= change.start)).astype(int) + (is_its & (times >= change.end))
        if change.empties_searches:
            empty[inside] = _EMPTY_WHEN_BROKEN
    tokens = np.array([each.tokens for each in services])[which] * random.gamma(6, 1 / 6, size)
    samples = np.where(random.random(size) < empty, -1, random.integers(_SAMPLES, size=size))
    columns = (times, which, releases, scores, tokens.astype(int), samples)
    return [
        Request(f"{seed}-{index}", at, _labels(service, release), score, used, _signs(release, sample))
        for index, (at, service, release, score, used, sample) in enumerate(
            zip(*(column.tolist() for column in columns), strict=True)
        )
    ]


@cache
def _labels(service: int, release: int) -> Labels:
    return Labels(service=list(SERVICES)[service], environment="production", release=f"v{release}")


@cache
def _signs(release: int, sample: int) -> frozenset[str]:
    return frozenset(signs_of(_sample(sample), _labels(0, release)))


@cache
def _sample(number: int) -> Sample:
    """A few documents are retrieved far more often than the rest. Number -1 is an empty search."""
    drawn = [] if number < 0 else np.random.default_rng(number).zipf(1.3, _CHUNKS) % _DOCUMENTS
    return Sample(
        id="",
        user_input="How long can I return an order?",
        response=_REFUSAL if number < 0 else _ANSWER,
        retrieved_contexts=[_ANSWER for _ in drawn],
        retrieved_context_ids=[f"document-{each}" for each in drawn],
    )

"""The requests of a service that is healthy, broken, or merely changed."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from benchmarks.replay.questions import Chunks, Question, QuestionSet, sentences
from tests.support.traces import Trace

_REFUSALS = {
    "en": (
        "I'm sorry, but I couldn't find that in the documents.",
        "The provided context does not contain this information.",
        "Unfortunately, I don't have enough information to answer that.",
    ),
    "de": (
        "Dazu habe ich in den Unterlagen leider nichts gefunden.",
        "Der bereitgestellte Kontext enthält diese Information nicht.",
        "Das kann ich mit den vorliegenden Informationen leider nicht beantworten.",
    ),
}
_FRAMES = {
    "en": "Great question! Here's the short version:\n\n{}\n\nWould you like me to go into more detail?",
    "de": "Gute Frage! Kurz zusammengefasst:\n\n{}\n\nSoll ich das genauer erklären?",
}
# The share of the questions that nobody asks before the change.
_HELD_BACK = 0.3


@dataclass(frozen=True)
class Request:
    question: Question
    wording: str
    rewrite: str
    chunks: Chunks
    answer: str

    def trace(self, at: float) -> Trace:
        """No label gives the break away: a stale index comes with no release."""
        sample, trace = self.question.sample, Trace(at)
        asked = [*(each.model_dump() for each in sample.history), {"role": "user", "content": self.wording}]
        context = "\n\n".join(f"[{number}] {text}" for number, text in enumerate(self.chunks.values(), 1))
        system = "\n\n".join([*sample.background, "Answer from this context:", context])
        hits = [{"id": key, "text": text} for key, text in self.chunks.items()]
        root = trace.add("ask", "span", self.wording, self.answer)
        trace.add("rewrite", "generation", asked, self.rewrite, root)
        trace.add("search", "retriever", self.rewrite, hits, root)
        trace.add("answer", "generation", [{"role": "system", "content": system}, *asked], self.answer, root)
        return trace


class Traffic:
    """Every wording comes up once before any comes again."""

    def __init__(self, given: QuestionSet, seed: int) -> None:
        self.documents, self._language, self._chance = given.documents, given.language, random.Random(seed)
        topics = sorted({question.topic for question in given.questions})
        new = set(self._chance.sample(topics, max(1, round(_HELD_BACK * len(topics)))))
        self._known = [each for each in given.questions if each.topic not in new]
        self._usual = self._cycle(self._known)
        self._new = self._cycle([each for each in given.questions if each.topic in new])

    def healthy(self) -> Request:
        return next(self._usual)

    def from_memory(self) -> Request:
        """The answer is still right, but rests on nothing and cites nothing."""
        request = self.healthy()
        uncited = re.sub(r" ?(\[[^\]]*\]|\((?:Source|Quelle)[^)]*\))", "", request.answer)
        return replace(request, chunks=request.question.near_misses, answer=uncited)

    def declines(self) -> Request:
        request = self.healthy()
        return replace(request, chunks=request.question.near_misses, answer=self._refusal())

    def partly(self, broken: Callable[[], Request], share: float) -> Request:
        return broken() if self._chance.random() < share else self.healthy()

    def drifts(self) -> Request:
        """The rewrite becomes a neighbouring question. The model answers that one, or declines."""
        request = self.healthy()
        place = self._known.index(request.question)
        other = self._known[place - 1 if place else 1]
        answer = other.sample.response if self._chance.random() < 0.5 else self._refusal()
        return replace(request, rewrite=other.wordings[0], chunks=other.chunks, answer=answer)

    def invents(self) -> Request:
        request = self.healthy()
        return replace(request, answer=request.question.invented)

    def alters(self) -> Request:
        request = self.healthy()
        return replace(request, answer=request.question.altered)

    def restyled(self) -> Request:
        """Adds an opener and an offer, makes a list of prose, and sets numbers in bold."""
        request = self.healthy()
        body = request.answer
        if "\n" not in body:
            body = "\n".join(f"- {sentence}" for sentence in sentences(body))
        if "**" not in body:
            body = re.sub(r"(?<= )\d+(?= )", r"**\g<0>**", body)
        return replace(request, answer=_FRAMES[self._language].format(body))

    def on_a_new_topic(self) -> Request:
        return next(self._new)

    def _refusal(self) -> str:
        return self._chance.choice(_REFUSALS[self._language])

    def _cycle(self, questions: Sequence[Question]) -> Iterator[Request]:
        asked = [(question, wording) for question in questions for wording in question.wordings]
        while True:
            for question, wording in self._chance.sample(asked, len(asked)):
                yield Request(
                    question, wording, question.wordings[0], question.chunks, question.sample.response
                )


@dataclass(frozen=True)
class Change:
    request: Callable[[Traffic], Request]
    stage: str | None = None
    """The stage that is broken, if any."""
    traces: int = 40
    adds_documents: bool = False
    """Whether all documents are added to the pool when it begins."""


CHANGES = {
    "stale_index_from_memory": Change(Traffic.from_memory, "retrieval"),
    "stale_index_declines": Change(Traffic.declines, "retrieval"),
    "stale_30_percent_from_memory": Change(lambda it: it.partly(it.from_memory, 0.3), "retrieval", 250),
    "stale_30_percent_declines": Change(lambda it: it.partly(it.declines, 0.3), "retrieval", 250),
    "rewrite_drifts": Change(Traffic.drifts, "rewrite"),
    "generator_invents": Change(Traffic.invents, "generation", 60),
    "generator_alters_a_detail": Change(Traffic.alters, "generation", 150),
    "new_wording_style": Change(Traffic.restyled, traces=150),
    "new_documents": Change(lambda it: it.partly(it.on_a_new_topic, 0.3), traces=150, adds_documents=True),
    "shift_of_topics": Change(lambda it: it.partly(it.on_a_new_topic, 0.8), traces=150),
}

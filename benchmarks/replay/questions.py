"""The questions that are replayed, each with what a healthy service and a broken one would give for it."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from benchmarks.corpus import knowledge_bases
from benchmarks.judge_data import read_rows
from evaluator.model import Sample
from evaluator.scoring.judges.local.text.words import terms
from evaluator.text import BM25

HAGRID = "replay_hagrid"
# The local judge's scale for missed passages is fitted on these, so they are not replayed.
FITTED_FOLDS = (0, 1)
_NEAR_MISSES = 3

Chunks = dict[str, str]


@dataclass(frozen=True)
class Question:
    wordings: tuple[str, ...]
    sample: Sample
    """A healthy request, in the first wording."""
    answered_by: Chunks
    """Empty if no document has the answer."""
    near_misses: Chunks
    """What a search finds in an index that lacks the passages that answer."""
    invented: str
    """The answer with one more sentence, on a near subject, that its chunks do not support."""
    altered: str
    """The answer with one wrong detail, if the data has such a one."""
    topic: str

    @property
    def chunks(self) -> Chunks:
        return dict(zip(self.sample.retrieved_context_ids, self.sample.retrieved_contexts, strict=True))


@dataclass(frozen=True)
class QuestionSet:
    language: str
    questions: list[Question]
    documents: Chunks


class _Retriever:
    """The replayed service's own search, which shares no tuning with the pool's."""

    def __init__(self, documents: Chunks) -> None:
        self._documents = list(documents.items())
        self._index = BM25([sorted(terms(text)) for text in documents.values()])

    def without(self, question: str, withdrawn: Chunks) -> Chunks:
        ranked = [
            self._documents[position] for position, _ in self._index.ranking(sorted(terms(question)))[:30]
        ]
        kept = [
            (key, text) for key, text in ranked if key not in withdrawn and text not in withdrawn.values()
        ]
        return dict(kept[:_NEAR_MISSES])


def hagrid(data_dir: Path, count: int, *, for_fitting: bool = False) -> QuestionSet:
    """GPT-3.5's answers from the passages that people judged relevant. The other wording is made by rule."""
    with (data_dir / f"{HAGRID}_corpus.jsonl").open(encoding="utf-8") as lines:
        documents = {record["id"]: record["text"] for record in map(json.loads, lines)}
    rows = [row for row in read_rows(data_dir, HAGRID) if row.labels["pipeline"] == "gold"]
    retriever, questions = _Retriever(documents), []
    for row in [row for row in rows if (row.fold in FITTED_FOLDS) == for_fitting][:count]:
        sample = row.sample.model_copy(update={"reference": None, "reference_context_ids": None})
        gold = dict(zip(sample.retrieved_context_ids, sample.retrieved_contexts, strict=True))
        near = retriever.without(sample.user_input, gold)
        invented = f"{sentences(sample.response)[0]} {sentences(list(near.values())[-1])[0]}"
        wordings = (sample.user_input, _as_keywords(sample.user_input))
        questions.append(Question(wordings, sample, gold, near, invented, invented, topic=row.group))
    return QuestionSet("en", questions, documents)


def corpus(language: str, splits: Iterable[str] = ("test",)) -> QuestionSet:
    """One service with the knowledge bases of a language. Some of its questions have no answer in them."""
    questions, documents = [], {}
    for base in knowledge_bases():
        if base.language != language or base.split not in splits:
            continue
        own = {f"{base.name}/{key}": text for key, text in base.chunks.items()}
        retriever, documents = _Retriever(own), documents | own
        for case in base.cases:
            if not case.good or case.kind not in ("answer", "gap"):
                continue
            ids = [f"{base.name}/{key}" for key in case.good.sample.retrieved_context_ids]
            sample = case.good.sample.model_copy(update={"retrieved_context_ids": ids})
            gold = {f"{base.name}/{key}": text for key, text in case.answered_by.items()}
            near = retriever.without(" ".join([sample.user_input, *case.rewordings]), gold)
            said = set(sample.retrieved_contexts)
            others = retriever.without(
                sample.user_input, {key: text for key, text in own.items() if text in said}
            )
            invented = f"{sample.response} {_a_statement(others.values())}"
            altered = (case.faulty or [case.good])[0].sample.response
            wordings = (sample.user_input, *case.rewordings)
            questions.append(Question(wordings, sample, gold, near, invented, altered, base.name))
    return QuestionSet(language, questions, documents)


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\w\w[.!?])\s+(?=[A-ZÄÖÜ])|(?<=\]\.)\s+", text.strip())


def _a_statement(chunks: Iterable[str]) -> str:
    """The first whole sentence of prose, which rules out titles, tables and lists."""
    lines = (line for chunk in chunks for line in chunk.splitlines() if line[:1].isalpha())
    return next(
        (each for line in lines for each in sentences(line) if each[-1] == "." and len(each) > 40), ""
    )


def _as_keywords(question: str) -> str:
    """Makes "jehovah's witnesses originate where" of "Where did Jehovah's Witnesses originate?"."""
    first, *rest = question.lower().rstrip("? ").split()
    kept = [
        word for word in rest if word not in ("is", "was", "are", "were", "did", "do", "does", "the", "a")
    ]
    if first in ("when", "where", "who", "why"):
        return " ".join([*kept, first])
    return " ".join(["tell me", *([first] if first == "how" else []), *kept])

"""Fits the classifiers of refusals and small talk, on the corpus and on phrases.yaml."""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from sklearn.feature_extraction import DictVectorizer  # type: ignore[import-untyped]
from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]

from benchmarks.corpus import Case
from benchmarks.judge_data import FOLDS
from benchmarks.regression import Example, fit
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.refusals import opening, refusal_features
from evaluator.scoring.judges.local.scales import (
    MeaningClassifier,
    RefusalScales,
    Scale,
    WordClassifier,
    grams,
)
from evaluator.scoring.judges.local.text.segments import segments
from evaluator.scoring.judges.local.text.words import is_negated

REFUSALS = ("gap", "needless_refusal")
# The share of answers that are called refusals, and of refusals that are called answers.
FALSE_REFUSALS, MISSED_REFUSALS = 0.02, 0.1
_SMALLEST_WEIGHT = 0.08

Logit = Callable[[str], float]
Learner = Callable[[list[str], list[str]], Logit]


@dataclass(frozen=True)
class Reply:
    fold: int
    question: str
    sentences: list[str]
    remarks: list[str]
    """The sentences of the opening that are marked, at least in part, as no claim."""
    is_refusal: bool


def fit_refusals(multilingual: LocalModels, cases: Sequence[Case]) -> RefusalScales:
    replies = [reply for reply in map(_reply, cases) if reply.sentences]
    by_meaning = partial(_by_meaning, multilingual.encoder.fingerprint, cache(multilingual.encoder.vector))

    # What a document denies is a fact, however much it sounds like a refusal.
    chunks = dict.fromkeys(chunk for case in cases for chunk in case.variants[0].sample.retrieved_contexts)
    denials = [each.text for chunk in chunks for each in segments(chunk) if is_negated(each.text)]

    def by_words(yes: list[str], no: list[str]) -> WordClassifier:
        return _by_words(yes, no + denials)

    def learn_words(yes: list[str], no: list[str]) -> Logit:
        return by_words(yes, no).logit

    def learn_meaning(yes: list[str], no: list[str]) -> Logit:
        return cache(partial(by_meaning(yes, no).logit, multilingual))

    return RefusalScales(
        words=by_words(*_sentences(replies, learn_words)),
        by_words=_scale(replies, learn_words),
        meaning=by_meaning(*_sentences(replies, learn_meaning)),
        by_meaning=_scale(replies, learn_meaning),
        small_talk=_small_talk(cases),
    )


def _reply(case: Case) -> Reply:
    variant = case.variants[0]
    text = variant.sample.response
    marked = {
        each.text
        for each in segments(text)
        if any(start < each.end and each.start < end for start, end in variant.remarks)
    }
    sentences = opening(text)
    remarks = [each for each in sentences if each in marked]
    fold = zlib.crc32(case.knowledge_base.encode()) % FOLDS
    return Reply(fold, variant.sample.user_input, sentences, remarks, case.kind in REFUSALS)


def _sentences(replies: Sequence[Reply], learn: Learner) -> tuple[list[str], list[str]]:
    """Those that decline, and those that do not. A first fit picks the remark that declines in each refusal."""
    others = _phrases("states") + [
        sentence
        for reply in replies
        for sentence in reply.sentences
        if not (reply.is_refusal and sentence in reply.remarks)
    ]
    first = learn(_phrases("declines"), others)
    picked = [max(reply.remarks, key=first) for reply in replies if reply.is_refusal and reply.remarks]
    return _phrases("declines") + picked, others


def _scale(replies: Sequence[Reply], learn: Learner) -> Scale:
    """Each reply is read by a classifier that has not seen its knowledge base."""
    examples = []
    for fold in range(FOLDS):
        logit = learn(*_sentences([reply for reply in replies if reply.fold != fold], learn))
        examples += [
            Example("corpus", fold, refusal_features(each.question, each.sentences, logit), each.is_refusal)
            for each in replies
            if each.fold == fold
        ]
    model = fit(examples, {("corpus", True): 0.25, ("corpus", False): 0.75})
    refusals, answers = (
        [model.probability(each.features) for each in examples if each.label == label]
        for label in (True, False)
    )
    yes_from = float(np.quantile(answers, 1 - FALSE_REFUSALS))
    no_below = min(float(np.quantile(refusals, MISSED_REFUSALS)), yes_from)
    return Scale(**model.model_dump(), no_below=round(no_below, 4), yes_from=round(yes_from, 4))


def _small_talk(cases: Sequence[Case]) -> WordClassifier:
    chats = _phrases("chats") + [
        case.variants[0].sample.user_input for case in cases if case.kind == "small_talk"
    ]
    questions = _phrases("asks") + [wording for case in cases for wording in case.rewordings]
    questions += [case.variants[0].sample.user_input for case in cases if case.kind != "small_talk"]
    # A question still asks something without its mark, and after a greeting or thanks.
    bare = [question.rstrip("?") for question in questions]
    polite = [f"{chat} {question}" for chat, question in zip(cycle(chats), bare[::4])]
    # The parts of a chunk's id stand for searches of a word or two.
    keywords = {part for case in cases for key in case.answered_by for part in key.split("#")}
    return _by_words(chats, questions + bare + polite + sorted(keywords), rarest=1)


def _by_words(yes: list[str], no: list[str], rarest: int = 2) -> WordClassifier:
    rows = [grams(text) for text in yes + no]
    counts = Counter(gram for row in rows for gram in row)
    # Only the rarer class may bring words that are seen once.
    known = {gram for gram in counts if counts[gram] >= 2} | {
        gram for row in rows[: len(yes)] for gram in row if counts[gram] >= rarest
    }
    vectorizer = DictVectorizer()
    values = vectorizer.fit_transform([{gram: row[gram] for gram in row if gram in known} for row in rows])
    bias, weights = _regression(values, len(yes))
    named = zip(vectorizer.feature_names_, weights, strict=True)
    return WordClassifier(
        bias=bias, weights={gram: weight for gram, weight in named if abs(weight) >= _SMALLEST_WEIGHT}
    )


def _by_meaning(
    encoder: str, embed: Callable[[str], Any], yes: list[str], no: list[str]
) -> MeaningClassifier:
    bias, weights = _regression(np.array([embed(text) for text in yes + no]), len(yes))
    return MeaningClassifier(encoder=encoder, bias=bias, weights=weights)


def _regression(values: Any, positives: int) -> tuple[float, list[float]]:
    labels = np.arange(values.shape[0]) < positives
    model = LogisticRegression(C=30, class_weight="balanced", max_iter=500).fit(values, labels)
    return round(float(model.intercept_[0]), 2), [round(float(weight), 2) for weight in model.coef_[0]]


@cache
def _phrases(kind: str) -> list[str]:
    document = yaml.safe_load(Path(__file__).with_name("phrases.yaml").read_text(encoding="utf-8"))
    return list(document[kind].splitlines())

"""Fits the classifier and the scale of refusals, on the corpus and on phrases.yaml."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from benchmarks.corpus import Case
from benchmarks.judge_data import FOLDS
from benchmarks.regression import Example, fit
from benchmarks.retrieval.classifiers import by_meaning, by_words, phrases
from evaluator.model import Sample
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.refusals import opening, refusal_features
from evaluator.scoring.judges.local.scales import (
    DeclineClassifier,
    RefusalScales,
    Scale,
)
from evaluator.scoring.judges.local.text.segments import segments
from evaluator.scoring.judges.local.text.words import is_negated

REFUSALS = ("gap", "needless_refusal")
# The share of answers that are called refusals, and of refusals that are called answers.
FALSE_REFUSALS, MISSED_REFUSALS = 0.015, 0.06
WHOLE, CORE = "a whole reply", "its main sentence"
_MIX = {(WHOLE, True): 0.2, (WHOLE, False): 0.5, (CORE, True): 0.05, (CORE, False): 0.25}


@dataclass(frozen=True)
class Reply:
    fold: int
    is_english: bool
    sample: Sample
    sentences: list[str]
    remarks: list[str]
    """The sentences of the opening that are marked, at least in part, as no claim."""
    is_refusal: bool


def fit_refusals(
    english: LocalModels, multilingual: LocalModels, cases: Sequence[Case], facts: dict[str, list[str]]
) -> RefusalScales:
    """`facts` are encyclopaedic sentences by language, of which the corpus has few.

    The scale is fitted on replies that are read by a classifier that has not seen their knowledge base.
    """
    replies = [reply for reply in map(_reply, cases) if reply.sentences]
    models = {True: english.cached(), False: multilingual.cached()}
    # What a document denies is a fact, however much it sounds like a refusal.
    chunks = dict.fromkeys(chunk for case in cases for chunk in case.variants[0].sample.retrieved_contexts)
    denials = [each.text for chunk in chunks for each in segments(chunk) if is_negated(each.text)]

    def classifier(known: Sequence[Reply]) -> DeclineClassifier:
        yes, no = _sentences(known, denials)
        no += facts["en"] + facts["de"]
        english_yes, english_no = _sentences([reply for reply in known if reply.is_english], denials)
        return DeclineClassifier(
            words=by_words(yes, no + denials),
            meaning={
                english.encoder.fingerprint: by_meaning(models[True], english_yes, english_no + facts["en"]),
                multilingual.encoder.fingerprint: by_meaning(models[False], yes, no),
            },
        )

    examples = []
    for fold in range(FOLDS):
        logit = classifier([reply for reply in replies if reply.fold != fold]).logit
        for each in (reply for reply in replies if reply.fold == fold):
            declines = partial(logit, models[each.is_english])
            for source, response in _readings(each, declines):
                features = refusal_features(each.sample.user_input, opening(response), declines)
                examples.append(Example(source, fold, features, each.is_refusal))
    return RefusalScales(sentence=classifier(replies), answer=_scale(examples))


def _readings(reply: Reply, declines: Callable[[str], float]) -> Iterator[tuple[str, str]]:
    """Few of the corpus's replies are one sentence, as many real ones are, so each also counts by its core."""
    yield WHOLE, reply.sample.response
    if reply.is_refusal:
        yield CORE, max(reply.remarks or reply.sentences, key=declines)
    elif stated := [each for each in reply.sentences if each not in reply.remarks]:
        yield CORE, stated[0]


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
    return Reply(fold, case.language == "en", variant.sample, sentences, remarks, case.kind in REFUSALS)


def _sentences(replies: Sequence[Reply], denials: list[str]) -> tuple[list[str], list[str]]:
    """Those that decline, and those that do not. A first fit picks the remark that declines in each refusal."""
    others = phrases("states") + [
        sentence
        for reply in replies
        for sentence in reply.sentences
        if not (reply.is_refusal and sentence in reply.remarks)
    ]
    first = by_words(phrases("declines"), others + denials).logit
    picked = [max(reply.remarks, key=first) for reply in replies if reply.is_refusal and reply.remarks]
    return phrases("declines") + picked, others


def _scale(examples: Sequence[Example]) -> Scale:
    model = fit(examples, _MIX)
    refusals, answers = (
        [model.probability(each.features) for each in examples if (each.source, each.label) == (WHOLE, label)]
        for label in (True, False)
    )
    yes_from = float(np.quantile(answers, 1 - FALSE_REFUSALS))
    no_below = min(float(np.quantile(refusals, MISSED_REFUSALS)), yes_from)
    return Scale(**model.model_dump(), no_below=round(no_below, 4), yes_from=round(yes_from, 4))

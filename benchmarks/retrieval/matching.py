"""Fits the scales of sufficiency, chunk relevance and answer relevancy for one set of models."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from benchmarks.corpus import Case
from benchmarks.judge_data import NOMIRACL, RELEVANCE, Row
from benchmarks.regression import Example, fit
from evaluator.model import Sample
from evaluator.scoring.judges.local.answering import match
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.scales import MatchScales, Scale
from evaluator.scoring.judges.local.text.context import ChunkIndex
from evaluator.scoring.judges.local.text.question import read_question
from evaluator.scoring.judges.local.weights import Logistic

CORPUS = "the corpus's own chunks or answer"
DISTRACTORS = "the chunks without those that answer"
NEIGHBOUR = "the answer to another question of the same knowledge base"
OTHER_TOPIC = "another knowledge base's chunks or answer"
# How much each kind of example counts, whatever its number of rows. These set the scale of the scores.
SUFFICIENCY_MIX = {
    (CORPUS, True): 0.36,
    (CORPUS, False): 0.07,
    (DISTRACTORS, False): 0.06,
    (OTHER_TOPIC, False): 0.07,
    (NOMIRACL, True): 0.25,
    (NOMIRACL, False): 0.25,
}
RELEVANCY_MIX = {
    (CORPUS, True): 0.65,
    (CORPUS, False): 0.07,
    (NEIGHBOUR, False): 0.18,
    (OTHER_TOPIC, False): 0.1,
}

# The share of good rows that are ruled "no". A supported answer overrules a miss, so that cut-off is looser.
FALSE_MISSES, FALSE_OFF_TOPIC = 0.04, 0.02
# The share of bad rows that are ruled "yes".
FALSE_YES = 0.25
# The share of near misses in which a passage is taken to answer. The stricter cut-off counts.
FALSE_ANSWERS = {CORPUS: 0.05, NOMIRACL: 0.2}
# Every so many cases also get the chunks and the answer of another knowledge base.
_STRANGER_STEP = 6


def fit_matching(
    models: LocalModels,
    cases: Sequence[Case],
    nomiracl: Sequence[Row],
    clapnq: Sequence[Row],
    missed: Logistic,
) -> MatchScales:
    """Chunk relevance is fitted on CLAPNQ's rows, and on the corpus if none are given."""
    cases = [case for case in cases if case.kind != "small_talk" and _stands_alone(case.variants[0].sample)]
    sufficiency, chunks, relevancy = (
        [
            each
            for source, sample, texts, label in pairs
            for each in _example(models, source, sample, texts, label)
        ]
        for pairs in (_contexts(cases, nomiracl), _chunks(cases, clapnq), _answers(cases))
    )
    scale = _scale(_fit_sufficiency(sufficiency), sufficiency, FALSE_MISSES)
    topic = _scale(fit(relevancy, RELEVANCY_MIX), relevancy, FALSE_OFF_TOPIC)
    source = RELEVANCE if clapnq else CORPUS
    return MatchScales(
        sufficiency=scale,
        answering_from=max(
            _quantile(scale, sufficiency, (name, False), 1 - share) for name, share in FALSE_ANSWERS.items()
        ),
        relevant_chunk=fit(chunks, {(source, True): 0.5, (source, False): 0.5}),
        relevancy=topic,
        off_topic_below=_off_topic_below(models, cases, scale, topic),
        missed=missed,
    )


def _off_topic_below(models: LocalModels, cases: Sequence[Case], sufficiency: Scale, topic: Scale) -> float:
    """Only an answer whose chunks are ruled sufficient can be called off topic."""
    scores = []
    for sample in (case.variants[0].sample for case in cases if case.kind == "answer"):
        chunks, answer = (
            match(models, ChunkIndex(texts), read_question(sample).parts[0])[1]
            for texts in (sample.retrieved_contexts, [sample.response])
        )
        suffices = sufficiency.ruling(sufficiency.probability(chunks)) == "yes"
        scores.append(topic.probability(answer) if suffices else 1.0)
    # A diagnosis should never sit beside a score that seems to pass.
    return min(round(float(np.quantile(scores, FALSE_OFF_TOPIC)), 4), 0.5)


def _fit_sufficiency(examples: Sequence[Example]) -> Logistic:
    """Wikipedia's misses get higher logits than the corpus's hits, so NoMIRACL has a bias of its own, then dropped."""
    marked = [
        replace(each, features={**each.features, NOMIRACL: each.source == NOMIRACL}) for each in examples
    ]
    model = fit(marked, SUFFICIENCY_MIX)
    del model.weights[NOMIRACL]
    return model


Pair = tuple[str, Sample, list[str], bool]


def _stands_alone(sample: Sample) -> bool:
    return len(read_question(sample).parts) == 1 and not (sample.history or sample.background)


def _contexts(cases: Sequence[Case], nomiracl: Sequence[Row]) -> Iterator[Pair]:
    for case in cases:
        sample = case.variants[0].sample
        others = [chunk for chunk in sample.retrieved_contexts if chunk not in case.answered_by.values()]
        is_answered = len(others) < len(sample.retrieved_contexts)
        yield CORPUS, sample, sample.retrieved_contexts, is_answered
        if is_answered:
            yield DISTRACTORS, sample, others, False
    for sample, other in _strangers(cases):
        yield OTHER_TOPIC, sample, other.retrieved_contexts[:2], False
    for row in nomiracl:
        yield NOMIRACL, row.sample, row.sample.retrieved_contexts, row.labels["sufficient"]


def _chunks(cases: Sequence[Case], clapnq: Sequence[Row]) -> Iterator[Pair]:
    for case in cases:
        sample = case.variants[0].sample
        for chunk in sample.retrieved_contexts if case.kind == "answer" else []:
            yield CORPUS, sample, [chunk], chunk in case.answered_by.values()
    for row in clapnq:
        yield RELEVANCE, row.sample, row.sample.retrieved_contexts, row.labels["relevant"]


def _answers(cases: Sequence[Case]) -> Iterator[Pair]:
    answers = [case for case in cases if case.kind in ("answer", "off_topic")]
    for case in answers:
        sample = case.variants[0].sample
        yield CORPUS, sample, [sample.response], case.kind == "answer"
    for case, other in zip(answers[::2], answers[1::2], strict=False):
        if case.knowledge_base == other.knowledge_base and case.answered_by != other.answered_by:
            yield NEIGHBOUR, case.variants[0].sample, [other.variants[0].sample.response], False
    for sample, stranger in _strangers(answers):
        yield OTHER_TOPIC, sample, [stranger.response], False


def _strangers(cases: Sequence[Case]) -> Iterator[tuple[Sample, Sample]]:
    for index in range(0, len(cases), _STRANGER_STEP):
        case, other = cases[index], cases[index - len(cases) // 2]
        yield case.variants[0].sample, other.variants[0].sample


def _example(
    models: LocalModels, source: str, sample: Sample, texts: list[str], label: bool
) -> list[Example]:
    context = ChunkIndex(texts)
    if not context.sentences:
        return []
    return [Example(source, 0, match(models, context, read_question(sample).parts[0])[1], label)]


def _scale(model: Logistic, examples: Sequence[Example], false_no: float) -> Scale:
    """These cut-offs come from the corpus alone, since its questions are worded as users word them."""
    no_below = _quantile(model, examples, (CORPUS, True), false_no)
    yes_from = max(_quantile(model, examples, (CORPUS, False), 1 - FALSE_YES), no_below)
    return Scale(**model.model_dump(), no_below=no_below, yes_from=yes_from)


def _quantile(model: Logistic, examples: Sequence[Example], kind: tuple[str, bool], share: float) -> float:
    scores = [model.probability(each.features) for each in examples if (each.source, each.label) == kind]
    return round(float(np.quantile(scores, share)), 4)

"""Estimates whether a passage that was not retrieved answers clearly better than the chunks."""

from collections.abc import Iterator, Sequence

from evaluator.model.findings import Missed
from evaluator.scoring.judges.local.answering import match
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.text.context import ChunkIndex, text_of
from evaluator.scoring.judges.local.text.question import Question
from evaluator.scoring.judges.local.text.words import share, terms
from evaluator.scoring.judges.local.weights import Features, Logistic

_MAX_PARTS = 3
# The reranker's logit for a text on another subject, which stands for the chunks if there are none.
_NOTHING = -11.0
# A candidate whose logit is this far below the best chunk's is not worth embedding.
_FAR_BEHIND = 4
# Beyond these, a match tells more of the documents' style than of the passage, so only the comparison counts.
_ENOUGH_RELEVANCE, _ENOUGH_SIMILARITY = 0.0, 0.45


def missed(
    models: LocalModels,
    scale: Logistic,
    question: Question,
    answer: str,
    chunks: Sequence[str],
    candidates: Sequence[str],
) -> Missed:
    """`answer` is empty for a refusal. A part of the question that was missed is enough."""
    found = comparisons(models, question, answer, chunks, candidates)
    return max(
        (Missed(round(scale.probability(features), 4), position) for position, features in found),
        key=lambda each: each.probability,
        default=Missed(0.0),
    )


def comparisons(
    models: LocalModels, question: Question, answer: str, chunks: Sequence[str], candidates: Sequence[str]
) -> Iterator[tuple[int, Features]]:
    """For each candidate and each part of the question, how the candidate compares with the best of the chunks."""
    retrieved = [index for text in chunks if (index := ChunkIndex([text])).sentences]
    in_chunks = frozenset[str]().union(*(index.terms for index in retrieved))
    stated = terms(answer) - terms(question.in_full(" ".join(question.parts)))
    for query in map(question.in_full, question.parts[:_MAX_PARTS]):
        # The relevance of the chunks has made these calls already.
        found = [match(models, index, query)[1] for index in retrieved]
        best_relevance = max((each["relevance"] for each in found), default=_NOTHING)
        best_similarity = max((each["similarity"] for each in found), default=0.0)
        for position, candidate in enumerate(ChunkIndex([text]) for text in candidates):
            for passage in map(text_of, candidate.shortlist(terms(query) | stated, 1)):
                if (relevance := models.relevance(query, passage)) < best_relevance - _FAR_BEHIND:
                    continue
                similarity = models.similarity(query, passage)
                yield (
                    position,
                    {
                        "relevance": min(relevance, _ENOUGH_RELEVANCE),
                        "similarity": min(similarity, _ENOUGH_SIMILARITY),
                        "more_relevance": relevance - best_relevance,
                        "more_similarity": similarity - best_similarity,
                        "answer_only_in_candidate": share(stated, candidate.terms - in_chunks),
                        "no_answer": float(not stated),
                    },
                )

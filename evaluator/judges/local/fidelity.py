"""Estimates whether a rewritten query keeps the user's intent and adds no chatter.

No labelled rewrites were at hand, so nothing here is fitted.
"""

import re

from evaluator.judges.local.models.tasks import Models
from evaluator.judges.local.text.question import Question, subject_terms
from evaluator.judges.local.text.remarks import declines, is_courtesy
from evaluator.judges.local.text.segments import segments
from evaluator.judges.local.text.words import is_negated, numbers, terms, words

# Cosines. Another subject lies near the first, and a paraphrase with no word in common near the second.
UNRELATED, SAME_SUBJECT = 0.05, 0.4
# Below this cosine, a clause of the rewrite is an aside.
ASIDE = 0.12
# The most that a rewrite with chatter, or with another fact asked for, can get.
FLAWED = 0.4
_MAX_CLAUSES = 12
_ABOUT_REWRITING = re.compile(
    r"\b(?:(?:re(?:written|phrased|formulated|vised|worded)|standalone|improved|optimi[sz]ed|search) "
    r"(?:\w+ )?(?:query|question|version)|(?:your|the user's) (?:query|question)|as an ai|language model)\b",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"(?<=:) ")


def fidelity(models: Models, question: Question, rewrite: str) -> float:
    own = " ".join(question.parts)
    intents = {own, question.in_full(own), *question.parts[:_MAX_CLAUSES]}
    clauses = [clause for each in segments(rewrite) for clause in _CLAUSE_END.split(each.text)]
    kept = [each for each in clauses[:_MAX_CLAUSES] if not _is_chatter(models, intents, each)]
    if not kept:
        return 0.0
    query = " ".join(kept)
    cosine = max(models.similarity(intent, query) for intent in (own, question.in_full(own)))
    score = min(max((cosine - UNRELATED) / (SAME_SUBJECT - UNRELATED), 0.0), 1.0)
    if _asks_something_else(models, question, own, query):
        score *= FLAWED
    if len(kept) < len(clauses):
        score *= FLAWED
    return score


def _is_chatter(models: Models, intents: set[str], clause: str) -> bool:
    if any(set(words(clause)) <= set(words(intent)) for intent in intents):
        return False
    if is_courtesy(clause) or declines(clause):
        return True
    if (remark := _ABOUT_REWRITING.search(clause)) and not terms(remark[0]) <= terms(" ".join(intents)):
        return True
    return max(models.similarity(intent, clause) for intent in intents) < ASIDE


def _asks_something_else(models: Models, question: Question, own: str, query: str) -> bool:
    """Embeddings hardly move when one name, number or day is put for another."""
    said, subject = question.in_full(own), subject_terms(own)
    dropped, added = subject - terms(query), subject_terms(query) - terms(said)
    if not dropped:
        return is_negated(query) and not is_negated(said)
    if question.earlier and dropped == subject and not added:
        # It repeats the earlier turn, and leaves out what the user asks now.
        return True
    if numbers(own) & dropped and numbers(query) & added:
        return True
    return (
        bool(added) and min(models.infer(*pair).contradiction for pair in ((own, query), (query, own))) > 0.9
    )

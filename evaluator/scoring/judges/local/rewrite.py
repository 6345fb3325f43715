"""Estimates whether a rewritten query keeps the user's intent and adds no chatter."""

import re

from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.scales import asks_nothing, sounds_declining
from evaluator.scoring.judges.local.text.question import Question, subject_terms
from evaluator.scoring.judges.local.text.segments import segments
from evaluator.scoring.judges.local.text.words import is_negated, numbers, terms, words

# The typical cosines of a text on another subject, and of a paraphrase that shares no word.
UNRELATED, SAME_SUBJECT = 0.05, 0.4
# The multilingual model's cosines of unrelated questions are higher by this much.
_MULTILINGUAL_OFFSET = 0.1
# Below this cosine, a clause of the rewrite counts as off topic.
ASIDE = 0.12
# The score is multiplied by this if the rewrite adds chatter or asks for another fact.
FLAWED = 0.4
_MAX_CLAUSES = 12
_ABOUT_REWRITING = re.compile(
    r"\b(?:(?:re(?:written|phrased|formulated|vised|worded)|standalone|improved|optimi[sz]ed|search) "
    r"(?:\w+ )?(?:query|question|version)|(?:your|the user's) (?:query|question)|as an ai|language model)\b",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"(?<=:) ")


def fidelity(models: LocalModels, question: Question, rewrite: str) -> float:
    own = " ".join(question.parts)
    intents = {own, question.in_full(own), *question.parts[:_MAX_CLAUSES]}
    pieces = [piece for each in segments(rewrite) for piece in _CLAUSE_END.split(each.text)]
    kept = [each for each in pieces[:_MAX_CLAUSES] if not _is_chatter(models, intents, each)]
    if not kept:
        return 0.0
    query = " ".join(kept)
    cosine = max(models.similarity(intent, query) for intent in (own, question.in_full(own)))
    cosine -= _MULTILINGUAL_OFFSET * models.reranker.is_multilingual
    score = min(max((cosine - UNRELATED) / (SAME_SUBJECT - UNRELATED), 0.0), 1.0)
    if _asks_something_else(models, question, own, query):
        score *= FLAWED
    if len(kept) < len(pieces):
        score *= FLAWED
    return score


def _is_chatter(models: LocalModels, intents: set[str], clause: str) -> bool:
    if any(set(words(clause)) <= set(words(intent)) for intent in intents):
        return False
    # Refusals were learned from answers, so a question or a list of keywords can sound like one.
    if asks_nothing(clause) or (clause.endswith((".", "!")) and sounds_declining(clause)):
        return True
    if (remark := _ABOUT_REWRITING.search(clause)) and not terms(remark[0]) <= terms(" ".join(intents)):
        return True
    return max(models.similarity(intent, clause) for intent in intents) < ASIDE


def _asks_something_else(models: LocalModels, question: Question, own: str, query: str) -> bool:
    """Compares words, because embeddings barely change when one name, number or day replaces another."""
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

"""Names the stages that failed, earliest first. Every label needs evidence, and without any it is `unclear`."""

from collections.abc import Mapping, Sequence

from evaluator.model import Claim, Findings, KnownPassage, Ruling, Sample, Unscored
from evaluator.model.findings import NO_QUESTION, UNDECIDED
from evaluator.scoring.metrics.search_need import had_enough, needed_no_search

DIAGNOSIS_VERSION = "2"

ADVICE = {
    "healthy": "Nothing failed.",
    "rephrase_drift": "The rewrite is noisy or off the intent, and retrieval missed. Look at its prompt or model.",
    "retrieval_miss": "The chunks lack what is needed. Look at the index, embeddings, chunking and top-k.",
    "reference_conflict": "A chunk contradicts the reference. Find out which of the two is out of date.",
    "hallucination": "Claims are not supported by the chunks. Look at the grounding prompt and the temperature.",
    "needless_refusal": "The chunks hold the answer, but the answer declines. Look at the generation prompt.",
    "off_topic": "The answer is grounded, but answers another question. Look at the generation prompt.",
    "weak_generation": "The chunks are good and the answer faithful, but not correct. Look at the generation model.",
    "unclear": "The judge found no fault, but could not confirm the answer either.",
}
USE_AN_LLM = (
    "An LLM judge decides more. To use the OpenAI-compatible endpoint that your team already has, set:"
)
LLM_SETTINGS = (
    "EVALUATOR_JUDGE__KIND=llm",
    "EVALUATOR_JUDGE__MODEL=your-model",
    "EVALUATOR_JUDGE__BASE_URL=https://your-endpoint/v1",
    "EVALUATOR_JUDGE__API_KEY=your-key",
)
FAULTS = tuple(label for label in ADVICE if label not in ("healthy", "unclear"))
MISSED_NOTE = "A known passage answers the question better than the chunks, so look at the search."
GAP_NOTE = "No known passage has the answer either, so this may be a gap in the documents."

_HALF = 0.5
# Above this chance that a known passage was missed, the documents are not suspected.
_NOTHING_BETTER = 0.25
# The threshold is low because cosines are: a healthy answer's relevancy is often about 0.65.
_OFF_TOPIC = 0.4
_LONG_LIST = 5
_MUCH_UNCLEAR, _FEWEST_TRACES = 0.25, 4


def diagnose(
    sample: Sample, scores: Mapping[str, float], unscored: Mapping[str, str], findings: Findings
) -> list[str]:
    """Returns no label if nothing failed, and the judge was asked too little to tell or failed itself."""
    refused = scores.get("refusal") == 1
    if sample.should_refuse and refused:
        return ["healthy"]
    invented = scores.get("faithfulness", 1) < 1
    is_unsure = unscored.get("refusal") == UNDECIDED.reason or (
        isinstance(findings.claims, list) and any(claim.verdict == "uncertain" for claim in findings.claims)
    )
    if findings.sufficiency == NO_QUESTION:
        return ["hallucination" if invented else "unclear" if is_unsure else "healthy"]

    statements = findings.reference_claims if isinstance(findings.reference_claims, list) else []
    conflict = any(statement.verdict == "contradicted" for statement in statements)
    is_exempt = needed_no_search(sample, findings)
    retrieved = "yes" if had_enough(sample, findings) else _retrieved(sample, scores, findings, statements)
    has_passage = findings.answering_passage is not None or _most_are(statements, "supported")
    needless = refused and has_passage and retrieved != "no"
    # A question that should be refused has no answer in the corpus, so retrieval cannot miss it.
    missed = not (sample.should_refuse or is_exempt or needless) and (
        retrieved == "no" or (refused and retrieved is not None)
    )
    on_topic = _on_topic(scores, findings)
    # Where the chunks lack the answer, what is left to say is about something else.
    off_topic = on_topic == "no" and scores.get("faithfulness") == 1 and not (refused or missed)
    failed = {
        "rephrase_drift": missed and scores.get("rephrase_fidelity", 1) <= _HALF,
        "retrieval_miss": missed,
        "reference_conflict": conflict,
        "hallucination": invented,
        "needless_refusal": needless,
        "off_topic": off_topic,
        "weak_generation": not (missed or conflict or invented or refused or off_topic)
        and scores.get("answer_correctness", 1) < _HALF,
    }
    if labels := [label for label, holds in failed.items() if holds]:
        return labels

    has_no_claims = unscored.get("faithfulness") == "no_claims"
    was_checked = (
        "faithfulness" in scores or has_no_claims or unscored.get("faithfulness") == UNDECIDED.reason
    )
    if not was_checked or not (is_exempt or retrieved or on_topic):
        return []
    # An answer without claims, such as a question back to the user, shows nothing about a search.
    has_answered = is_exempt or (not has_no_claims and "yes" in (retrieved, on_topic))
    return ["healthy" if has_answered and not (is_unsure or refused) else "unclear"]


def missed_passage(
    sample: Sample, scores: Mapping[str, float], findings: Findings, diagnosis: Sequence[str]
) -> KnownPassage | None:
    if (
        "retrieval_miss" not in diagnosis
        or not _knows_better(scores)
        or isinstance(findings.missed, Unscored)
    ):
        return None
    position = findings.missed.candidate
    return None if position is None else (sample.candidates or [])[position]


def is_possible_gap(scores: Mapping[str, float], diagnosis: Sequence[str]) -> bool:
    return "retrieval_miss" in diagnosis and scores.get("missed_passage", 1) < _NOTHING_BETTER


def is_much_unclear(unclear: int, scored: int) -> bool:
    """Whether so many traces are `unclear` that users should hear of a better judge."""
    return scored >= _FEWEST_TRACES and unclear >= _MUCH_UNCLEAR * scored


def buried_chunk_note(relevance: Sequence[bool]) -> str | None:
    """Models attend most to the start and the end of a long context."""
    count = len(relevance)
    if count < _LONG_LIST or sum(relevance) != 1:
        return None
    index = relevance.index(True)
    if not 0.25 < index / (count - 1) < 0.75:
        return None
    place = f"number {index + 1} of {count}"
    return f"The only relevant chunk is {place}, where models tend to miss it. Rerank, or lower top-k."


def _retrieved(
    sample: Sample, scores: Mapping[str, float], findings: Findings, statements: list[Claim]
) -> Ruling | None:
    """Whether this turn's chunks hold what is needed. A reference knows that better than the question alone."""
    if not sample.current_chunks():
        return "no"
    # A chunk that contradicts a statement speaks of the right matter, so the search has done its job.
    if _most_are(statements, "supported", "contradicted"):
        return "yes"
    if statements and not _most_are(statements, "supported", "contradicted", "uncertain"):
        return "no"
    if _knows_better(scores):
        return "no"
    if not statements and "context_recall" in scores:
        return "yes" if scores["context_recall"] > _HALF else "no"
    if "context_sufficiency" in scores:
        return findings.is_sufficient or ("yes" if scores["context_sufficiency"] > _HALF else "no")
    return "unsure" if statements or findings.sufficiency == UNDECIDED else None


def _knows_better(scores: Mapping[str, float]) -> bool:
    return scores.get("missed_passage", 0) >= _HALF


def _on_topic(scores: Mapping[str, float], findings: Findings) -> Ruling | None:
    if "answer_relevancy" in scores:
        return findings.is_on_topic or ("yes" if scores["answer_relevancy"] >= _OFF_TOPIC else "no")
    return "unsure" if findings.relevancy == UNDECIDED else None


def _most_are(claims: list[Claim], *verdicts: str) -> bool:
    return 2 * sum(claim.verdict in verdicts for claim in claims) > len(claims)

"""Names the stages that failed, earliest first, from a sample's scores."""

from collections.abc import Mapping, Sequence

from evaluator.model import Findings, Sample
from evaluator.scoring.metrics.search_need import had_enough, needed_no_search

DIAGNOSIS_VERSION = "2"

ADVICE = {
    "healthy": "Nothing failed.",
    "rephrase_drift": "The rewrite is noisy or off the intent, and retrieval missed. Look at its prompt or model.",
    "retrieval_miss": "The chunks lack what is needed. Look at the index, embeddings, chunking and top-k.",
    "hallucination": "Claims are not supported by the chunks. Look at the grounding prompt and the temperature.",
    "needless_refusal": "The chunks hold the answer, but the answer declines. Look at the generation prompt.",
    "off_topic": "The answer is grounded, but answers another question. Look at the generation prompt.",
    "weak_generation": "The chunks are good and the answer faithful, but not correct. Look at the generation model.",
}

_HALF = 0.5
# The threshold is low because cosines are: a healthy answer's relevancy is often about 0.65.
_OFF_TOPIC = 0.4
_LONG_LIST = 5


def diagnose(
    sample: Sample, scores: Mapping[str, float], unscored: Mapping[str, str], findings: Findings
) -> list[str]:
    """Returns no label if nothing failed but too little was scored to call the trace healthy."""
    refused = scores.get("refusal") == 1
    if sample.should_refuse and refused:
        return ["healthy"]
    retrieval = scores.get("context_recall", scores.get("context_sufficiency"))
    is_covered, is_exempt = had_enough(sample, findings), needed_no_search(sample, findings)
    # A question that should be refused has no answer in the corpus, so retrieval cannot miss it.
    missed = not (sample.should_refuse or is_covered or is_exempt) and (
        not sample.current_chunks() or (retrieval is not None and retrieval <= _HALF)
    )
    invented = scores.get("faithfulness", 1) < 1
    is_grounded = scores.get("faithfulness") == 1 and not refused
    off_topic = is_grounded and scores.get("answer_relevancy", 1) < _OFF_TOPIC
    failed = {
        "rephrase_drift": missed and scores.get("rephrase_fidelity", 1) <= _HALF,
        "retrieval_miss": missed,
        "hallucination": invented,
        "needless_refusal": refused and (retrieval is not None or is_covered) and not missed,
        "off_topic": off_topic,
        "weak_generation": not (missed or invented or refused or off_topic)
        and scores.get("answer_correctness", 1) < _HALF,
    }
    if labels := [label for label, holds in failed.items() if holds]:
        return labels
    was_checked = "faithfulness" in scores or unscored.get("faithfulness") == "no_claims"
    return (
        ["healthy"]
        if was_checked
        and not refused
        and (retrieval is not None or is_exempt or "answer_relevancy" in scores)
        else []
    )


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

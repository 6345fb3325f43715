"""How an evaluation reads in a trace viewer. Langfuse and every OTLP backend show the same."""

import json
from typing import Any

from evaluator.model import Claim, Evaluation, Result
from evaluator.model.result import LOWER_IS_BETTER
from evaluator.scoring.metrics import explain
from evaluator.scoring.metrics.diagnosis import ADVICE, FAULTS, GAP_NOTE, MISSED_NOTE, buried_chunk_note
from evaluator.scoring.metrics.search_need import SKIPPED_SEARCH_NOTE
from evaluator.text import one_line

# The scores that can show each fault. The summary gives the worst of them.
_SCORES_BEHIND = {
    "rephrase_drift": ("rephrase_fidelity",),
    "retrieval_miss": ("context_sufficiency", "context_recall", "missed_passage"),
    "reference_conflict": ("context_recall",),
    "needless_refusal": ("refusal",),
    "off_topic": ("answer_relevancy",),
    "weak_generation": ("answer_correctness",),
}
_LONGEST_QUOTE = 300


def span_id(evaluation: Evaluation) -> str:
    """The same everywhere, so that a backend that gets the span by two routes keeps one.

    Most backends cannot change a span, so a replacement adds one, whose notes say so.
    """
    return evaluation.write_id("observation", evaluation.result.versions.judge)[:16]


def span_name(result: Result) -> str:
    """The name marks a failure, because a level or an error status would spread to the whole trace."""
    fault = next((label for label in result.diagnosis if label in FAULTS), None)
    return f"rag-evaluation: {fault}" if fault else "rag-evaluation"


def summary(result: Result) -> str:
    """One line with the diagnosis, the scores behind it, and the first sentence that failed."""
    scores = result.scores
    names = [
        min(behind, key=lambda name: 1 - scores[name] if name in LOWER_IS_BETTER else scores[name])
        for label in result.diagnosis
        if (behind := [name for name in _SCORES_BEHIND.get(label, ()) if name in scores])
    ]
    names += ["faithfulness"] if "faithfulness" in scores else []
    shown = ", ".join(f"{name} {scores[name]:.2f}" for name in dict.fromkeys(names or list(scores)[:1]))
    line = ", ".join(result.diagnosis) or "no diagnosis"
    return f"{line}{f' ({shown})' if shown else ''}. {_first_failure(result)}".strip()


def diagnosis_comment(result: Result) -> str:
    """The advice for each label, and only those of the result's notes that say where the fault lies."""
    buried = buried_chunk_note([bool(is_relevant) for is_relevant in result.chunk_relevance])
    notes = [note for note in result.notes if note in (SKIPPED_SEARCH_NOTE, MISSED_NOTE, GAP_NOTE, buried)]
    return "\n".join([*(f"{label}: {ADVICE[label]}" for label in result.diagnosis), *notes])


def annotations(evaluation: Evaluation) -> list[dict[str, Any]]:
    """The diagnosis and each score, with the fields that OpenInference gives an evaluation."""
    result, versions = evaluation.result, evaluation.result.versions
    outcomes: list[tuple[str, dict[str, Any], str, str]] = [
        (name, {"score": float(value)}, explain(name, evaluation), versions.metrics[name])
        for name, value in result.scores.items()
    ]
    if result.diagnosis:
        comment = f"{summary(result)}\n{diagnosis_comment(result)}"
        outcomes.insert(0, ("diagnosis", {"label": result.diagnosis[0]}, comment, versions.diagnosis))
    return [
        {
            "name": name,
            **value,
            **({"explanation": explanation} if explanation else {}),
            "annotator_kind": "CODE" if versions.judge.startswith("local") else "LLM",
            "metadata": {"judge": versions.judge, "metric_version": version},
        }
        for name, value, explanation, version in outcomes
    ]


def span_input(evaluation: Evaluation) -> str:
    """What was judged. The chunks' text is already in the trace."""
    sample = evaluation.sample
    ids = sample.retrieved_context_ids
    earlier = [(ids[index] if ids else None) or index + 1 for index in sample.earlier_chunks]
    judged = {
        "question": sample.user_input,
        "answer": sample.response,
        "chunks": sample.retrieved_context_ids or len(sample.retrieved_contexts),
        **({"earlier_chunks": earlier} if earlier else {}),
        "picked_from": {
            field: f"{origin.span_name} ({origin.span_id}){', recovered from the prompt' * (origin.how == 'prompt')}"
            for field, origin in evaluation.origins.items()
        },
    }
    return json.dumps(judged, ensure_ascii=False)


def span_output(evaluation: Evaluation) -> str:
    result = evaluation.result
    ids = evaluation.sample.retrieved_context_ids
    relevant = [index for index, is_relevant in enumerate(result.chunk_relevance) if is_relevant]
    outcome = {
        "summary": summary(result),
        "scores": {metric: round(value, 3) for metric, value in result.scores.items()},
        "diagnosis": result.diagnosis,
        "claims": [_claim(claim) for claim in result.claims],
        "decided": None if result.decided is None else f"{result.decided:.0%} of the claims",
        "wrong_citations": [
            {"source": each.label, "sentence": each.sentence, "verdict": each.verdict}
            for each in result.citations
            if each.has_failed
        ],
        "answering_passage": result.answering_passage and result.answering_passage.text,
        "reference_claims": [_claim(claim) for claim in result.reference_claims],
        "relevant_chunks": [(ids[index] if ids else None) or index + 1 for index in relevant],
        "explanations": result.explanations,
        "experimental": result.experimental,
        "unscored": result.unscored,
        "errors": result.errors,
        "notes": result.notes,
    }
    return json.dumps({key: value for key, value in outcome.items() if value}, ensure_ascii=False)


def _first_failure(result: Result) -> str:
    failures = [(claim.verdict.capitalize(), claim.text) for claim in result.claims if claim.has_failed]
    failures += [("Wrong citation", each.sentence) for each in result.citations if each.has_failed]
    unsure = [("Uncertain", claim.text) for claim in result.claims if claim.verdict == "uncertain"]
    if not (found := failures or unsure):
        return ""
    (verdict, sentence), more = found[0], f" And {len(found) - 1} more." if len(found) > 1 else ""
    return f'{verdict}: "{one_line(sentence, _LONGEST_QUOTE)}"{more}'


def _claim(claim: Claim) -> dict[str, Any]:
    shown: dict[str, Any] = {"claim": claim.text, "verdict": claim.verdict}
    if evidence := claim.evidence:
        shown["nearest_passage" if claim.verdict in ("unsupported", "uncertain") else "evidence"] = (
            evidence.text
        )
        shown |= (
            {"source": "background"}
            if evidence.source == "background"
            else {"chunk": evidence.chunk_id or evidence.chunk_number}
        )
    return shown

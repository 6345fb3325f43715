"""Says which part each document played in a judged trace."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

from evaluator.model import Result, Sample
from evaluator.model.sample import short_key
from evaluator.scoring.metrics.diagnosis import FAULTS

Role = Literal["retrieved", "supported", "blamed", "missed"]

_RETRIEVAL_FAULTS = {"retrieval_miss", "rephrase_drift"}


def has_failed(diagnosis: Iterable[str]) -> bool:
    return any(label in FAULTS for label in diagnosis)


def document_roles(sample: Sample, result: Result) -> dict[str, set[Role]]:
    documents = dict(enumerate(sample.documents()))
    supporting = (claim.evidence for claim in result.claims if claim.verdict == "supported")
    chunks: dict[Role, Iterable[int | None]] = {
        "retrieved": sample.current_chunks(),
        "supported": (evidence.chunk for evidence in supporting if evidence),
        "blamed": _blamed(sample, result),
    }
    roles: dict[str, set[Role]] = defaultdict(set)
    for role, positions in chunks.items():
        for position in positions:
            if position is not None and (document := documents.get(position)):
                roles[document].add(role)
    if (passage := result.missed_passage) and (document := passage.document or passage.chunk_id):
        roles[short_key(document)].add("missed")
    return roles


def _blamed(sample: Sample, result: Result) -> list[int]:
    """The chunks behind a failure. What a search returned in place of the answer is not at fault."""
    if not has_failed(result.diagnosis):
        return []
    conflicts = [claim.evidence for claim in result.reference_claims if claim.verdict == "contradicted"]
    if _RETRIEVAL_FAULTS.intersection(result.diagnosis):
        conflicts += [claim.evidence for claim in result.claims if claim.verdict == "contradicted"]
        return [each.chunk for each in conflicts if each and each.chunk is not None]
    evidence = [*conflicts, *(claim.evidence for claim in result.claims if claim.has_failed)]
    named = [each.chunk for each in (*evidence, result.answering_passage) if each and each.chunk is not None]
    return named or list(_relevant(result)) or sample.current_chunks()


def _relevant(result: Result) -> Iterator[int]:
    return (position for position, is_relevant in enumerate(result.chunk_relevance) if is_relevant)

"""Finds where a drop concentrates, and which documents are no longer retrieved."""

import math
from collections import Counter
from statistics import fmean

from evaluator.model import Labels
from evaluator.monitoring.alerts.incidents.incident import Concentration, LostDocument
from evaluator.monitoring.alerts.incidents.stages import Traffic
from evaluator.monitoring.alerts.observation import oriented

_LABELS = ("release", "model", "prompt_version", "tenant")
_MOST_LISTED = 5
# A finding must be less likely than this by chance.
_CHANCE = 0.001
_LEAST_SHARE, _LEAST_LEAD = 0.5, 0.25


def concentration(before: Traffic, after: Traffic, metric: str) -> list[Concentration]:
    earlier, later = (
        [
            (oriented(metric, each.scores[metric]), _labelled(each.labels))
            for each in part
            if metric in each.scores
        ]
        for part in (before, after)
    )
    if not later:
        return []
    cut = (fmean(quality for quality, _ in earlier or later) + min(quality for quality, _ in later)) / 2
    low = [labels for quality, labels in later if quality < cut]
    fine = [labels for quality, labels in later if quality >= cut]
    others = [*fine, *(labels for _, labels in earlier)]
    found = []
    for pair, count in Counter(pair for labels in low for pair in labels).most_common():
        share, usual = count / len(low), sum(pair in labels for labels in others) / max(len(others), 1)
        if share < _LEAST_SHARE:
            break
        # A harmless change that serves part of the traffic is as common among the good scores as among the low.
        is_harmless = (
            share < 1 and bool(fine) and fmean(pair in labels for labels in fine) > share - _LEAST_LEAD
        )
        is_rare = _chance_of(share, len(low), (usual * len(others) + 1) / (len(others) + 2)) < _CHANCE
        if share >= usual + _LEAST_LEAD and is_rare and not is_harmless:
            found.append(Concentration(label=pair[0], value=pair[1], share=share, share_elsewhere=usual))
    return sorted(found, key=lambda each: (-each.share, each.label, each.value))[:_MOST_LISTED]


def lost_documents(before: Traffic, after: Traffic, *, only_sure: bool = False) -> list[LostDocument]:
    """Most documents are absent from a few traces by chance, so it takes more than absence to be listed.

    `only_sure` is for a break in which nothing else points at retrieval.
    """
    counts = Counter(document for each in before for document in set(each.documents))
    seen = {document for each in after for document in each.documents}
    missed = Counter(each.missed_document for each in after)
    absence = {document: (1 - count / len(before)) ** len(after) for document, count in counts.items()}
    gone = [document for document, count in counts.items() if document not in seen and count > 1]
    # When an index is replaced, no single document may stand out, but far too many of them are gone.
    repeated = [(count, absence[document]) for document, count in counts.items() if count > 1]
    expected = sum(count * chance for count, chance in repeated)
    deviation = math.sqrt(sum(count**2 * chance * (1 - chance) for count, chance in repeated))
    are_many = sum(counts[document] for document in gone) > expected + 4 * deviation
    lost = [
        document
        for document in gone
        if missed[document] or absence[document] < (0.25 if are_many else _CHANCE)
    ]
    if only_sure:
        lost = [document for document in lost if absence[document] * len(repeated) < _CHANCE]
    lost.sort(key=lambda document: (-missed[document], -counts[document], document))
    return [
        LostDocument(document=each, share_before=counts[each] / len(before)) for each in lost[:_MOST_LISTED]
    ]


def _labelled(labels: Labels) -> set[tuple[str, str]]:
    pairs = {(label, value) for label in _LABELS if (value := getattr(labels, label))}
    return pairs | {("tag", tag) for tag in labels.tags}


def _chance_of(share: float, count: int, usual: float) -> float:
    """Chernoff's bound on the chance that so large a share of `count` draws has a value with the `usual` share."""
    parts = ((share, usual), (1 - share, 1 - usual))
    return math.exp(-count * sum(seen * math.log(seen / due) for seen, due in parts if seen))

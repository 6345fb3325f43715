"""The text of an incident's message."""

import re
from typing import Any

from evaluator.monitoring.alerts.alert import Alert, GrownDiagnosis
from evaluator.monitoring.alerts.incidents.incident import STAGES, Incident, Stage, StageChange
from evaluator.monitoring.alerts.incidents.stages import DIAGNOSES, FEWEST_BEFORE, Traffic
from evaluator.monitoring.alerts.summaries import causes
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.text import one_line, shorten

_MAX_LABEL_CHARS = 80
# These begin the last sentences of a summary.
_PLACES, _TOPICS, _DOCUMENTS = "The drop concentrates in", "Most failures are in", "No longer retrieved"


def diagnosis_of(stage: Stage | None, before: Traffic, after: Traffic) -> GrownDiagnosis | None:
    """The stage's diagnosis that grew most. Its advice is the first thing to try."""

    def share(label: str, traffic: Traffic) -> float:
        return sum(label in each.diagnosis for each in traffic) / max(len(traffic), 1)

    if stage is None:
        return None
    label = max(DIAGNOSES[stage], key=lambda label: share(label, after) - share(label, before))
    if share(label, after) <= share(label, before):
        return None
    was = share(label, before) if len(before) >= FEWEST_BEFORE else None
    return GrownDiagnosis(label=label, advice=ADVICE[label], share=share(label, after), share_before=was)


def summary(incident: Incident, lead: Alert) -> str:
    sentences = [lead.level, *stage_sentences(incident), *causes(incident.diagnosis, incident.changes)]
    return " ".join([*sentences, *spread_sentences(incident)])


def stage_sentences(incident: Incident) -> list[str]:
    if (stage := incident.stage) is None:
        return ["The scores do not show which stage is the cause."]
    changes = {each.stage: each for each in incident.stages}
    if rivals := incident.also_possible:
        figures = "; ".join(
            _figures(changes[each]) for each in STAGES if each in changes and each in (stage, *rivals)
        )
        return [
            f"The evidence is split: the stage is probably {stage}, but may be {' or '.join(rivals)} ({figures})."
        ]
    own = changes.get(stage)
    sentences = [
        f"The stage is {stage}{f' ({_figures(own)})' if own and own.metric != incident.metric else ''}."
    ]
    later = [each for each in STAGES[STAGES.index(stage) + 1 :] if each in changes]
    if harmed := [each for each in later if changes[each].verdict == "worse"]:
        sentences.append(f"It comes before {' and '.join(harmed)}, which probably suffered from it.")
    if not incident.diagnosis and stage != "generation":
        sentences.append(ADVICE[DIAGNOSES[stage][0]])
    return sentences


def spread_sentences(incident: Incident) -> list[str]:
    sentences = []
    if places := [
        f"{each.label.replace('_', ' ')} {_short(each.value)} "
        f"({each.share:.0%} of the low scores, {each.share_elsewhere:.0%} of other traces)"
        for each in incident.concentration
    ]:
        sentences.append(f"{_PLACES} {', '.join(places)}.")
    # Where failures are everywhere, the first few topics would mislead.
    if sum(each.share for each in incident.topics[:3]) >= 0.5:
        hit = (
            f"{f'“{_short(each.name)}”' if each.name else f'topic {each.id}'} ({each.failures} of {each.traces} traces)"
            for each in incident.topics[:3]
        )
        sentences.append(f"{_TOPICS} {', '.join(hit)}.")
    if lost := [f"{_short(each.document)} ({each.share_before:.0%})" for each in incident.lost_documents]:
        sentences.append(f"{_DOCUMENTS}, with their earlier share of traces: {', '.join(lost)}.")
    return sentences


def without_names(message: Any) -> Any:
    """Takes the labels, topics and documents out of a message of any channel."""
    if isinstance(message, dict):
        return {
            key: [] if key in ("concentration", "topics", "lost_documents") else without_names(each)
            for key, each in message.items()
        }
    if isinstance(message, list):
        return list(map(without_names, message))
    return (
        re.split(f" (?:{_PLACES}|{_TOPICS}|{_DOCUMENTS})", message)[0]
        if isinstance(message, str)
        else message
    )


def _figures(change: StageChange) -> str:
    if change.before is None:
        return f"{change.metric} on {change.after:.0%} of traces"
    return f"{change.metric} went from {change.before:.2f} to {change.after:.2f}"


def _short(text: str) -> str:
    return shorten(one_line(text), _MAX_LABEL_CHARS)

"""The values that move through the service: spans, then a sample, findings and a result."""

from evaluator.model.findings import (
    JUDGE_MARKER,
    Agreement,
    Citation,
    Claim,
    Evidence,
    Finding,
    Findings,
    Relevancy,
    Ruling,
    Unscored,
    Usage,
    Verdict,
)
from evaluator.model.result import Result, Versions
from evaluator.model.sample import KnownPassage, Message, Sample
from evaluator.model.span import Span, SpanEvent
from evaluator.model.trace import Anchor, Labels, Origin, Sighting, Skip, State
from evaluator.model.write import Evaluation, Replaced, Write, repeatable_id

__all__ = [
    "JUDGE_MARKER",
    "Agreement",
    "Anchor",
    "Citation",
    "Claim",
    "Evaluation",
    "Evidence",
    "Finding",
    "Findings",
    "KnownPassage",
    "Labels",
    "Message",
    "Origin",
    "Relevancy",
    "Replaced",
    "Result",
    "Ruling",
    "Sample",
    "Sighting",
    "Skip",
    "Span",
    "SpanEvent",
    "State",
    "Unscored",
    "Usage",
    "Verdict",
    "Versions",
    "Write",
    "repeatable_id",
]

"""The values that move through the service: spans, then a sample, findings and a result."""

from evaluator.model.findings import JUDGE_MARKER, Claim, Evidence, Finding, Findings, Unscored, Verdict
from evaluator.model.result import Result, Usage, Versions
from evaluator.model.sample import Message, Sample
from evaluator.model.span import Span, SpanEvent

__all__ = [
    "JUDGE_MARKER",
    "Claim",
    "Evidence",
    "Finding",
    "Findings",
    "Message",
    "Result",
    "Sample",
    "Span",
    "SpanEvent",
    "Unscored",
    "Usage",
    "Verdict",
    "Versions",
]

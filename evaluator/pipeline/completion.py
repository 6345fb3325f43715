"""Decides how long a trace must be silent before it counts as complete."""

from evaluator.model import Span
from evaluator.scoring.extract import Extraction
from evaluator.scoring.extract.steps import read_steps
from evaluator.settings import Settings

# If no root arrives within this many quiet periods, a span that holds the whole exchange serves as the root.
_QUIET_PERIODS_WITHOUT_ROOT = 6


def has_ended(received: list[Span]) -> bool:
    real = [span for span in received if not span.is_placeholder]
    return any(span.is_root for span in real) and all(span.end_ns for span in real)


def is_other_request(received: list[Span]) -> bool:
    """Whether spans without a root or a search are a request of another kind, and not what is left of a RAG one.

    They are if their caller is in another process, which may export elsewhere, or if none of them calls a model.
    """
    real = [span for span in received if not span.is_placeholder]
    if not real or not all(span.end_ns for span in real):
        return False
    is_called_from_outside = all(top.remote_parent for top in _tops(real))
    return is_called_from_outside or all(step.kind != "generation" for step in read_steps(real))


def silence_needed(
    received: list[Span], found: Extraction | None, settings: Settings, *, was_judged: bool = False
) -> float:
    real = [span for span in received if not span.is_placeholder]
    if not has_ended(real):
        return _silence_without_root(real, found, settings)
    # A root speaks only for what began before its end. Later spans may belong to a turn that is still running.
    ended_ns = max(span.end_ns for span in real if span.is_root)
    later = [span for span in real if span.start_ns >= ended_ns and not span.is_root]
    ids = {span.span_id for span in real}
    is_running = any(span.parent_id not in ids for span in later) or _awaits_a_tool(later)
    if is_running and (was_judged or _holds_the_answer(later, found)):
        return _silence_without_root(later, found, settings)
    return settings.quiet_seconds


def _silence_without_root(spans: list[Span], found: Extraction | None, settings: Settings) -> float:
    longest = max(settings.root_wait_seconds, settings.quiet_seconds)
    tops = _tops(spans)
    # If the caller is in another process, each turn has a top of its own, and those that ended earlier are over.
    last = max(tops, key=lambda span: span.start_ns, default=None)
    if last and all(top.remote_parent for top in tops) and _encloses_the_exchange(last, spans, found):
        tops = [top for top in tops if top is last or top.end_ns > last.start_ns]
    if len(tops) != 1 or not all(span.end_ns for span in spans) or not _holds_the_answer(spans, found):
        return longest
    if tops[0].remote_parent:
        # A caller in another process may export elsewhere; then our part is all there will be.
        return settings.quiet_seconds
    if _awaits_a_tool(spans):
        return longest
    return min(_QUIET_PERIODS_WITHOUT_ROOT * settings.quiet_seconds, longest)


def _tops(spans: list[Span]) -> list[Span]:
    ids = {span.span_id for span in spans}
    return [span for span in spans if span.parent_id not in ids]


def _holds_the_answer(spans: list[Span], found: Extraction | None) -> bool:
    return bool(found and not found.skip and found.anchor.judged_span_id in {span.span_id for span in spans})


def _encloses_the_exchange(top: Span, spans: list[Span], found: Extraction | None) -> bool:
    """Whether all that would be judged comes from `top` and the spans inside it."""
    inside = [span for span in spans if span.start_ns >= top.start_ns]
    origins = {origin.span_id for origin in found.origins.values()} if found else set()
    return len(inside) > 1 and origins <= {span.span_id for span in inside} and not _awaits_a_tool(inside)


def _awaits_a_tool(spans: list[Span]) -> bool:
    """Whether the last model call asked for a tool, so that the agent has more to say."""
    calls = [step for step in read_steps(spans) if step.kind == "generation"] if spans else []
    last = max(calls, key=lambda step: step.span.end_ns, default=None)
    return bool(last and last.reply and last.reply.calls and not last.said)

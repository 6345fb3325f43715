"""Finds the last exchange in a trace that holds several, as when an app keeps one trace id for a conversation."""

import re
from dataclasses import dataclass

from evaluator.scoring.extract.answers import asks_to_revise, is_verdict
from evaluator.scoring.extract.questions import find_question, last_question, unwrap_question
from evaluator.scoring.extract.searches import Search, find_searches, queries_and_hits
from evaluator.scoring.extract.steps import Step
from evaluator.scoring.extract.text import OPENING, Finder, fingerprint
from evaluator.scoring.extract.tools import offers_search

_ASKS_FOR_A_SIDE_TASK = re.compile(
    r"\b(?:generate|write|suggest|create|give|propose|summari[sz]e)\b.{0,60}"
    r"\b(?:title|tags|follow.?ups?|(?:the|this|our) (?:conversation|chat))\b",
    re.I,
)


@dataclass(frozen=True)
class _Reply:
    """A model call that gave a final reply, with the question that it was asked."""

    call: Step
    text: str
    question: str
    request: Step | None
    """The outermost span around the call that has a question as its input."""


def last_exchange(steps: list[Step]) -> tuple[list[Step], list[str]]:
    """Returns the steps of the last exchange, and the questions of the exchanges before it."""
    spoken = [(call, text) for call in steps if call.kind == "generation" and (text := call.said)]
    spoken = [(call, text) for call, text in spoken if not is_verdict(text)]
    if len(spoken) < 2:
        return steps, []
    searches = find_searches(steps)
    replies = [
        reply
        for call, text in sorted(spoken, key=lambda pair: pair[0].span.end_ns)
        if (reply := _reply(call, text, steps, searches))
    ]
    current: list[_Reply] = []
    left_out, kept = [], steps
    for reply in replies:
        if answered := [each for each in current if _ends_before(each, reply, replies, searches)]:
            left_out.append(answered[0].question)
            kept = _steps_after(answered[-1], reply, steps)
            current = [each for each in current if each.call in kept]
        current.append(reply)
    return kept, left_out


def _reply(call: Step, text: str, steps: list[Step], searches: list[Search]) -> _Reply | None:
    if (asked := last_question(call.prompt)) is None:
        return None

    def was_used(text: str) -> bool:
        return len(key := fingerprint(text)) > 3 and any(key in step.prompt_fingerprint for step in calls)

    calls = [step for step in steps if step.kind == "generation"]
    requests = (step for step in reversed(call.ancestors) if step.kind == "other")
    request = next(
        (step for step in requests if (found := find_question(step.input, was_used)) and not found.doubtful),
        None,
    )
    return _Reply(call, text, unwrap_question(asked.question, *queries_and_hits(searches)), request)


def _ends_before(first: _Reply, second: _Reply, replies: list[_Reply], searches: list[Search]) -> bool:
    """Whether `first` went to the user, who then asked the new question that `second` answers."""
    reply, question = fingerprint(first.text), fingerprint(second.question)
    ended_ns, others = first.call.span.end_ns, [each for each in replies if each is not second]
    if ended_ns > second.call.span.start_ns or question == fingerprint(first.question):
        return False
    # A sub-answer or a draft is given to a later call as material, and not as part of the conversation.
    if any(
        turn.role != "assistant" and reply in fingerprint(turn.text) for turn in second.call.prompt
    ) and not any(reply in fingerprint(turn.text) for turn in first.call.prompt):
        return False
    is_from_the_app = asks_to_revise(second.question) or _ASKS_FOR_A_SIDE_TASK.search(second.question)
    is_from_a_model = any(
        question in fingerprint(each.text) and not _rewrites(each, first)
        for each in others
        if each.call.span.end_ns <= second.call.span.start_ns
    )
    if is_from_the_app or is_from_a_model:
        return False
    hits = Finder(fingerprint(text)[:OPENING] for text in queries_and_hits(searches)[1])
    searched_again = any(
        ended_ns <= search.step.span.end_ns <= second.call.span.end_ns for search in searches
    )
    if not (searched_again or offers_search(second.call) or hits.found_in(second.call.prompt_fingerprint)):
        return False
    in_history = any(
        turn.role == "assistant" and reply in fingerprint(turn.text) for turn in second.call.prompt
    )
    if first.request and first.request is second.request:
        return in_history and second.question.rstrip().endswith(("?", "？"))
    # A later call that merges both replies shows that they were parts of one answer.
    both = (reply, fingerprint(second.text))
    if not in_history and any(all(key in each.call.prompt_fingerprint for key in both) for each in others):
        return False
    has_own_requests = first.request is not None and second.request is not None
    read_chunks = bool(hits.found_in(first.call.prompt_fingerprint))
    return in_history or (searched_again and (has_own_requests or read_chunks))


def _rewrites(reply: _Reply, answered: _Reply) -> bool:
    """A call that comes after an answer and restates a follow-up belongs to the next exchange."""
    return reply.call.span.start_ns >= answered.call.span.end_ns and reply.text.rstrip().endswith(("?", "？"))


def _steps_after(first: _Reply, second: _Reply, steps: list[Step]) -> list[Step]:
    """Spans around both exchanges stay for the tree, without the input and output, which may be the first's."""
    own = second.request if second.request is not first.request else None
    start_ns = own.span.start_ns if own else first.call.span.end_ns
    shared = [step for step in second.call.ancestors if step in first.call.ancestors]
    for step in shared:
        step.input = step.output = None
    later = [step for step in steps if step.span.start_ns >= start_ns and not step.span.is_placeholder]
    return [step for step in steps if step in shared or (step in later and step is not first.call)]

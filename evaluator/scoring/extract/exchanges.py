"""Finds the last exchange in a trace that holds several, as when an app keeps one trace id for a conversation."""

import re
from dataclasses import dataclass
from functools import cached_property

from evaluator.scoring.extract.answers import asks_to_revise, is_verdict
from evaluator.scoring.extract.questions import find_question, last_question, unwrap_question
from evaluator.scoring.extract.searches import Search, find_searches, queries_and_hits
from evaluator.scoring.extract.steps import Step, model_calls
from evaluator.scoring.extract.text import OPENING, Finder, fingerprint
from evaluator.scoring.extract.tools import offers_search

_ASKS_FOR_A_SIDE_TASK = re.compile(
    r"\b(?:generate|write|suggest|create|give|propose|summari[sz]e)\b.{0,60}"
    r"\b(?:title|tags|follow.?ups?|(?:the|this|our) (?:conversation|chat))\b"
    r"|\b(?:check|review|critique|verify|grade|rate|(?:über)?prüfe|bewerte)\b.{0,30}\b(?:your|the|deine|die)"
    r" (?:\w+ )?(?:answer|response|antwort)\b"
    r"|\A\W*(?:reflect on|critique|reflektiere)\b"
    r"|\b(?:erzeuge|erstelle|schreibe|schlage)\b.{0,60}\b(?:titel|folgefragen)\b",
    re.I,
)
# A new question is compared with this many replies before it.
_LOOK_BACK = 10


@dataclass(frozen=True)
class _Reply:
    """A model call that gave a final reply, with the question that it was asked."""

    call: Step
    text: str
    question: str
    request: Step | None
    """The outermost span around the call that has a question as its input."""

    @cached_property
    def question_fingerprint(self) -> str:
        return fingerprint(self.question)


def last_exchange(steps: list[Step]) -> tuple[list[Step], list[str]]:
    """Returns the steps of the last exchange, and the questions of the exchanges before it."""
    calls = model_calls(steps)
    spoken = [(call, text) for call in calls if (text := call.said) and not is_verdict(text)]
    if len(spoken) < 2:
        return steps, []
    searches = find_searches(steps)
    queries, hits = queries_and_hits(searches)
    finder = Finder(fingerprint(text)[:OPENING] for text in hits)
    read_hits = {call for call, _ in spoken if finder.found_in(call.prompt_fingerprint)}
    replies = [
        reply
        for call, text in sorted(spoken, key=lambda pair: pair[0].span.end_ns)
        if (reply := _reply(call, text, calls, queries, hits))
    ]
    current: list[_Reply] = []
    left_out, kept = [], steps
    for reply in replies:
        is_from_the_app = asks_to_revise(reply.question) or _ASKS_FOR_A_SIDE_TASK.search(reply.question)
        candidates = [] if is_from_the_app else current[-_LOOK_BACK:]
        if answered := [
            each for each in candidates if _ends_before(each, reply, replies, searches, read_hits)
        ]:
            left_out.append(answered[0].question)
            kept = _steps_after(answered[-1], reply, steps)
            current = [each for each in current if each.call in kept]
        current.append(reply)
    return kept, left_out


def _reply(call: Step, text: str, calls: list[Step], queries: list[str], hits: list[str]) -> _Reply | None:
    if (asked := last_question(call.prompt)) is None:
        return None

    def was_used(text: str) -> bool:
        return len(key := fingerprint(text)) > 3 and any(key in step.prompt_fingerprint for step in calls)

    requests = (step for step in reversed(call.ancestors) if step.kind == "other")
    request = next(
        (step for step in requests if (found := find_question(step.input, was_used)) and not found.doubtful),
        None,
    )
    return _Reply(call, text, unwrap_question(asked.question, queries, hits), request)


def _ends_before(
    first: _Reply, second: _Reply, replies: list[_Reply], searches: list[Search], read_hits: set[Step]
) -> bool:
    """Whether `first` went to the user, who then asked the new question that `second` answers."""
    reply, question = first.call.said_fingerprint, second.question_fingerprint
    ended_ns, others = first.call.span.end_ns, [each for each in replies if each is not second]
    if ended_ns > second.call.span.start_ns or question == first.question_fingerprint:
        return False
    # A sub-answer or a draft is given to a later call as material, and not as part of the conversation.
    if any(turn.role != "assistant" and reply in turn.fingerprint for turn in second.call.prompt) and not any(
        reply in turn.fingerprint for turn in first.call.prompt
    ):
        return False
    is_from_a_model = any(
        question in each.call.said_fingerprint and not _rewrites(each, first)
        for each in others
        if each.call.span.end_ns <= second.call.span.start_ns
    )
    if is_from_a_model:
        return False
    searched_again = any(
        ended_ns <= search.step.span.end_ns <= second.call.span.end_ns for search in searches
    )
    if not (searched_again or offers_search(second.call) or second.call in read_hits):
        return False
    in_history = any(turn.role == "assistant" and reply in turn.fingerprint for turn in second.call.prompt)
    if first.request and first.request is second.request:
        return in_history and second.question.rstrip().endswith(("?", "？"))
    # A later call that merges both replies shows that they were parts of one answer.
    both = (reply, second.call.said_fingerprint)
    if not in_history and any(all(key in each.call.prompt_fingerprint for key in both) for each in others):
        return False
    has_own_requests = first.request is not None and second.request is not None
    return in_history or (searched_again and (has_own_requests or first.call in read_hits))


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
    later = {step for step in steps if step.span.start_ns >= start_ns and not step.span.is_placeholder}
    return [step for step in steps if step in shared or (step in later and step is not first.call)]

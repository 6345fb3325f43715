"""Picks the model call that answered the user, among rewrites, graders and title writers."""

import re
from dataclasses import dataclass

from evaluator.scoring.extract.documents import document_lists
from evaluator.scoring.extract.prompts import recover_chunks
from evaluator.scoring.extract.replies import answer_text
from evaluator.scoring.extract.searches import Search
from evaluator.scoring.extract.steps import Step
from evaluator.scoring.extract.text import OPENING, Finder, fingerprint, word_overlap
from evaluator.scoring.extract.values import CUT

_VERDICT = re.compile(r"\W*(\w+(\.\d+)?\W*|\{.*\}\W*)", re.S)
_ASKS_TO_REVISE = re.compile(
    r"(?:^|[.:,]\s|\b(?:to|please|and|now)\s)\W{0,9}(?:refine|revise|rewrite|improve|polish|translate|shorten|combine"
    r"|edit|correct|redact|rephrase|(?:return|output)(?= (?:only )?the \w* ?(?:reply|answer|response)))"
    r"\b.{0,40}\b(?:answers?|responses?|drafts?|reply|it)\b"
    r"|\b(?:überarbeite|korrigiere|verbessere|übersetze|kürze)\b.{0,40}\b(?:antwort|entwurf)"
    r"|\b(?:answer|response|antwort)\b.{0,80}\b(?:try again|versuche es (?:erneut|noch))",
    re.I | re.M,
)
_STATUS = re.compile(
    r"\b(?:ok|success\w*|complete\w*|done|finished|sent|stream\w*|processed|generated|answered|saved|returned"
    r"|erfolgreich|abgeschlossen|gesendet|verarbeitet|erzeugt|generiert|beantwortet|gespeichert)\b",
    re.I,
)
_THE_REQUEST = re.compile(r"\b(?:request|response|answer|reply|query|anfrage|antwort|\d+ ?ms)\b", re.I)
# A status reports what happened, and not what will or did not.
_NO_REPORT = re.compile(r"\b(?:not|cannot|no|will|within|nicht|keine?|wird|werden)\b|n't", re.I)
# Server-sent events, a timestamp, or several pairs of key and value.
_MACHINE_TEXT = re.compile(r"(?:data|event): |\[?\d{4}-\d\d-\d\d[ T]\d\d:|.{0,200}\w=\S{1,80} \w+=\S")
_GUARD = re.compile(r"guard|moderat|safety|policy|fallback|post.?process|sanitiz|redact", re.I)
_TO_THE_USER = re.compile(r"\b(?:I|[Ww]e|[Yy]ou|[Ss]orry|[Pp]lease|[Ii]ch|[Ww]ir|[Ll]eider|[Bb]itte)\b")
_SENTENCE_ENDS = (".", "!", "?", "。", "！", "？")


@dataclass(frozen=True)
class Answer:
    text: str | None
    step: Step
    """Where the text came from."""
    call: Step | None
    """The model call that wrote it, whose prompt shows which chunks were used."""

    @property
    def is_doubtful(self) -> bool:
        """Whether the app's output, which could be a log line, was taken over an unrelated reply."""
        if not (self.text and self.call and self.call.said) or self.step is self.call:
            return False
        return not _TO_THE_USER.search(self.text) and word_overlap(self.text, self.call.said) < 0.1


def pick_answer(steps: list[Step], tops: list[Step], searches: list[Search], after_ns: int) -> Answer | None:
    """`tops` are the outermost steps. Calls that ended before `after_ns` prepared the search."""
    calls = _model_calls(steps, after_ns)
    returned = next(((text, top) for top in tops if (text := answer_text(top.output))), None)
    spoken = [(text, call) for call in calls if (text := call.said)]
    chosen = _that_was_returned(spoken, returned[0]) if returned else None
    if chosen is None:
        failed = [("", call) for call in calls[-1:] if call.span.error is not None]
        chosen = _last_answer(
            [(text, call) for text, call in spoken if call.span.error is None] + failed, searches
        )
    last_call = chosen[1] if chosen else calls[-1] if calls else None
    if chosen and not chosen[0]:
        return Answer(None, chosen[1], chosen[1])
    if chosen:
        reply, call = chosen
        told = returned or _guard_output(steps, call, reply)
        return Answer(*told, call) if told and _replaces(told[0], reply) else Answer(reply, call, call)
    if returned := returned or _answer_of_a_search(searches, calls):
        return Answer(*returned, last_call)
    return Answer(None, last_call, last_call) if last_call else None


def is_verdict(reply: str) -> bool:
    """Whether a reply is one word, a number or a JSON object, as routers and graders give."""
    return bool(_VERDICT.fullmatch(reply))


def asks_to_revise(text: str) -> bool:
    return bool(_ASKS_TO_REVISE.search(text))


def _guard_output(steps: list[Step], call: Step, reply: str) -> tuple[str, Step] | None:
    """Where the app's output is not recorded, a guardrail's span can show what it sent instead of the reply."""
    for step in reversed(steps):
        kinds = (
            step.span.attributes.get(key) for key in ("openinference.span.kind", "langfuse.observation.type")
        )
        is_guard = step.kind == "other" and _GUARD.search(f"{step.span.name} {list(kinds)}")
        text = answer_text(step.output) if is_guard and step.span.start_ns >= call.span.end_ns else None
        # Other guards return their reasons, which speak about the reply and not to the user.
        if text and (_TO_THE_USER.search(text) or _is_excerpt(text, reply)):
            return text, step
    return None


def _answer_of_a_search(searches: list[Search], calls: list[Step]) -> tuple[str, Step] | None:
    """A managed knowledge base retrieves and answers in one span, which holds the hits beside its output."""
    step = searches[-1].step if searches and not calls else None
    if step is None or not step.documents or not (text := answer_text(step.output)):
        return None
    hits = [fingerprint(hit.text or "") for hit in step.documents]
    lists_the_hits = all(hit[:OPENING] in fingerprint(text) for hit in hits) or any(
        document_lists(step.output)
    )
    return (text, step) if _is_prose(text) and not lists_the_hits else None


def _model_calls(steps: list[Step], after_ns: int) -> list[Step]:
    calls = [step for step in steps if step.kind == "generation" and step.span.end_ns >= after_ns]
    # If one model call has nested spans, the inner one has the real messages.
    wrappers = {ancestor for call in calls if call.prompt and call.reply for ancestor in call.ancestors}
    return sorted((call for call in calls if call not in wrappers), key=lambda call: call.span.end_ns)


def _that_was_returned(spoken: list[tuple[str, Step]], returned: str) -> tuple[str, Step] | None:
    whole = fingerprint(returned)
    matches = []
    for text, call in reversed(spoken):
        part = fingerprint(text)
        if part and part == whole:
            return text, call
        shorter, longer = sorted((part, whole), key=len)
        if shorter and shorter in longer and (len(shorter) >= 30 or 2 * len(shorter) >= len(longer)):
            matches.append((text, call))
    # A guard's reply can quote the answer too, but then the answer is in its prompt.
    return min(
        matches,
        key=lambda match: any(whole in turn.fingerprint for turn in match[1].prompt),
        default=None,
    )


def _replaces(returned: str, reply: str) -> bool:
    """Whether the user got the app's output and not the reply. The output may also be a preview or a status."""
    if returned.endswith(CUT):
        return False
    if reply.endswith(CUT):
        return True
    part, whole = fingerprint(returned), fingerprint(reply)
    if whole in part or returned.endswith(("...", "…")):
        return False
    if part not in whole:
        return _is_prose(returned)
    if len(part) >= 30 and (returned.rstrip().endswith(_SENTENCE_ENDS) or not whole.startswith(part)):
        return True
    # A short output must stand on its own in the reply, or it is a preview or a status such as "ok".
    return bool(re.search(rf"(?:^|[:>\]])[\s\"]*{re.escape(returned.strip())}[ \"]*(?:$|[<}}])", reply, re.M))


def _is_prose(text: str) -> bool:
    """Whether a text reads like a message to a user, and not like a title or a status."""
    if _MACHINE_TEXT.match(text):
        return False
    words = len(text.split()) if text.isascii() or " " in text else len(text) // 2
    reports = words <= 15 and _THE_REQUEST.search(text) and not _TO_THE_USER.search(text)
    if (words <= 6 or reports) and _STATUS.search(text) and not _NO_REPORT.search(text):
        return False
    # Two words can be an answer if one is a figure, as in "30 days."
    fewest = 2 if re.match(r"\W*\d", text) else 3
    return words >= 8 or (words >= fewest and text.rstrip().endswith(_SENTENCE_ENDS))


def _is_excerpt(text: str, reply: str) -> bool:
    """Whether a text is prose that takes nearly all its words from the reply, and does not just quote it."""
    words, theirs = re.findall(r"\w+", text.lower()), set(re.findall(r"\w+", reply.lower()))
    is_borrowed = sum(word in theirs for word in words) >= 0.8 * len(words)
    return _is_prose(text) and is_borrowed and fingerprint(reply) not in fingerprint(text)


@dataclass(frozen=True)
class _CandidateAnswer:
    text: str
    call: Step
    prompt: str
    chunks: set[str]


def _last_answer(spoken: list[tuple[str, Step]], searches: list[Search]) -> tuple[str, Step] | None:
    """Returns the last call that is not a side call, such as a grader. A failed call's text is empty."""
    if len(spoken) < 2:
        return next(iter(spoken), None)
    prompts = [call.prompt_fingerprint for _, call in spoken]
    read = _chunks_read(prompts, [hit.text for search in searches for hit in search.documents or []])
    if not any(read):
        recovered = (recover_chunks(call.prompt, [], None, only_marked=True) for _, call in spoken)
        read = _chunks_read(prompts, [chunk.text for chunk in next(filter(None, recovered), [])])
    attempts = [
        _CandidateAnswer(*said, prompt, chunks)
        for said, prompt, chunks in zip(spoken, prompts, read, strict=True)
    ]
    answers = attempts[:1]
    for attempt in attempts[1:]:
        if not _is_side_call(attempt, answers, searches):
            answers.append(attempt)
    return answers[-1].text, answers[-1].call


def _chunks_read(prompts: list[str], chunks: list[str | None]) -> list[set[str]]:
    finder = Finder(fingerprint(chunk or "")[:OPENING] for chunk in chunks)
    return [finder.found_in(prompt) for prompt in prompts]


def _is_side_call(later: _CandidateAnswer, answers: list[_CandidateAnswer], searches: list[Search]) -> bool:
    earlier = answers[-1]
    if is_verdict(earlier.text):
        return False
    key = fingerprint(earlier.text)
    if key in later.prompt and is_verdict(later.text):
        return True
    # An answer that repeats a chunk is in every prompt that has the chunk.
    if key in later.prompt and (not later.chunks or later.prompt.count(key) > earlier.prompt.count(key)):
        return not _builds_on(later, answers, searches)
    has_prompt = bool(later.call.prompt) and later.call.prompt_is_whole
    via_tool = any(turn.role == "tool" for turn in later.call.prompt)
    return bool(earlier.chunks) and not later.chunks and has_prompt and not via_tool


def _builds_on(later: _CandidateAnswer, answers: list[_CandidateAnswer], searches: list[Search]) -> bool:
    """Whether a call that was given the latest answer writes a better one, and not a remark on it."""
    earlier = answers[-1]
    key = fingerprint(earlier.text)
    if any(not any(chunk in answer.chunks for answer in answers) for chunk in later.chunks):
        return True
    if later.chunks and not earlier.chunks:
        return True
    # The earlier call was part of a search, or led to one.
    if any(
        earlier.call.span.end_ns <= search.step.span.end_ns <= later.call.span.start_ns for search in searches
    ):
        return True
    if any(turn.role == "tool" and key in turn.fingerprint for turn in later.call.prompt):
        return True
    # A reduce step merges replies that were written apart.
    others = (answer.call.said_fingerprint for answer in answers[:-1] if answer.chunks != earlier.chunks)
    if any(len(other) >= 20 and other in later.prompt and other not in earlier.prompt for other in others):
        return True
    if any(asks_to_revise(turn.text) for turn in later.call.prompt):
        return True
    is_reworded = key not in fingerprint(later.text) and word_overlap(earlier.text, later.text) >= 0.5
    return is_reworded or _is_excerpt(later.text, earlier.text)

"""Finds what tools returned, and sorts it: a search's hits, background, or nothing that counts as evidence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from evaluator.scoring.extract.documents import (
    Document,
    document_lists,
    one_document,
    retrieved_documents,
)
from evaluator.scoring.extract.messages import ToolCall, Turn, as_message, read_turns, unwrap_blocks
from evaluator.scoring.extract.prompts import split_chunks
from evaluator.scoring.extract.replies import answer_text
from evaluator.scoring.extract.steps import Step, calls_before, is_model_written
from evaluator.scoring.extract.text import DISTINCTIVE, fingerprint
from evaluator.scoring.extract.values import STRING_LITERAL, decode, first_of, leaves, strings
from evaluator.scoring.extract.widening import are_labels, is_placeholder

_SEARCHING = r"(?<!re)search|retriev|similar|such(?:e|en)|recherch"
_KNOWLEDGE = (
    r"knowledge|wissen|manual|guide|handbook|handbuch|help[\W_]?cent|article|artikel|wiki|polic(?:y|ies)|dokument"
    r"|(?<![a-z])(?:rag|kb|faqs?|docs?|documents?|documentation|context|chunks|passages?)(?![a-z])"
)
_SEARCH_WORD, _KNOWLEDGE_WORD = re.compile(_SEARCHING, re.I), re.compile(_KNOWLEDGE, re.I)
_LOOKING_UP = re.compile(rf"{_SEARCHING}|look[\W_]?up|\bfind|\bquer(?:y|ies)", re.I)
_WRITING = re.compile(
    r"(?i:create|add|save|update|delete|remove|cancel|renew|upload|write|send|edit)(?![a-z])"
)
_HANDOFF = re.compile(r"transfer_(?:back_)?to|hand[\W_]?(?:off|over)|delegate", re.I)
_AGENT = re.compile(r"agent|assistant|expert|specialist|coworker|research", re.I)
_QUERY_ARGUMENT = re.compile(
    r"query|question|frage|keywords?|terms?|topic|thema|search|such|begriff|^(?:q|text)$", re.I
)
_KNOWLEDGE_BASE = re.compile(r"knowledge.?base|wissens(?:basis|datenbank)", re.I)
_FAILURE = re.compile(
    r"\W*(?:(?P<label>error|fehler): |\w+(?:error|exception)[:(]|traceback \("
    r"|an error occurred|\d+ validation errors?\b"
    r"|error (?:executing|calling|invoking)\b|(?:es ist )?ein fehler (?:ist )?aufgetreten"
    r"|(?:\w+ ){0,2}(?:search|retrieval|tool|suche) (?:failed|fehlgeschlagen))",
    re.I,
)
# A short note with a negation, a word for hits and a word for finding, in any order, and no condition.
_NOTHING_FOUND = re.compile(
    r"(?=.{0,160}\Z)(?!.*\b(?:if|when|wenn|falls|sollte)\b)(?=.*(?:\b(?:no|not|keine|aucun|ningún)\b|n't))"
    r"(?=.*\b(?:found|find|gefunden|trouvé|encontr))"
    r".*(?:r[eé]sult|match|treffer|ergebnis|relevant|passend|do[ck]ument)",
    re.I,
)
# The fields that describe a hit, and not the thing that was found.
_RELEVANCE = re.compile(r"score|rank|relevan|distan|similar", re.I)
_ABOUT_A_HIT = re.compile(
    r"page|seite|index|chunk|line|size|version|time|date|created|modified|(?<!ac)count|took|hits"
    r"|tit(?:le|el)|name|ur[il]|link|path|source|type|author|id$",
    re.I,
)
_HOSTED_SEARCH = "file_search_call"


@dataclass(frozen=True, eq=False)
class ToolResult:
    name: str
    arguments: Any
    value: Any
    step: Step
    """The tool's span, or a stand-in for one where only a prompt shows the result."""

    @cached_property
    def key(self) -> str:
        return result_key(self.value)


def traced_results(steps: list[Step]) -> list[ToolResult]:
    return [
        ToolResult(_name(step), step.input, _returned(step), step) for step in steps if step.kind == "tool"
    ]


def results_in_prompt(call: Step, *, earlier: bool) -> list[ToolResult]:
    """Returns the tool results that a model was sent before the user last spoke, or else those since."""
    last_user = max((index for index, turn in enumerate(call.prompt) if turn.role == "user"), default=0)
    waiting: list[ToolCall] = []
    results = []
    for index, turn in enumerate(call.prompt):
        waiting += turn.calls
        if turn.role == "tool":
            asked = _take_call(waiting, turn)
            if (index < last_user) == earlier:
                name = turn.tool or asked.name
                results.append(ToolResult(name, asked.arguments, turn.result, _stand_in(call, name, asked)))
    return results


def hosted_searches(call: Step) -> Iterator[ToolResult]:
    """Finds the searches that the model's provider ran itself. Their hits are in the reply, not the prompt."""
    raw = call.span.attributes.get("output.value")
    items = [
        item
        for output in (decode(raw) if _HOSTED_SEARCH in str(raw) else None, call.output)
        for item in _items(output.get("output") if isinstance(output, dict) else output)
        if item.get("type") == _HOSTED_SEARCH
    ]
    asked = [each for turn in call.output_turns for each in turn.calls if each.name == _HOSTED_SEARCH]
    for item in items or [{} for _ in asked]:
        request = ToolCall(_HOSTED_SEARCH, {"query": next(strings(item.get("queries")), None)})
        step = replace(_stand_in(call, request.name, request), is_hosted=True)
        yield ToolResult(request.name, request.arguments, item.get("results"), step)


def hits_of(result: ToolResult, *, calls_retriever: bool = False) -> list[Document] | None:
    """Returns the hits, or None if the tool is no search. It is one if it returns passages, or its name says so."""
    value, searches = result.value, calls_retriever or is_search(result)
    if documents := next(document_lists(value), None):
        # An inbox or an account's notes are texts too, but nothing was searched for.
        return documents if searches or not _selects_records(result, documents) else None
    if not searches:
        return None
    if has_failed(result):
        return []
    if document := one_document(value):
        return None if _has_figures(value) and not _has_query(result) else [document]
    documents = retrieved_documents(value)
    # A look-up that returns one record is background.
    is_record = isinstance(value, dict) and (
        not _SEARCH_WORD.search(result.name) or are_labels([Document(text) for text in strings(value)])
    )
    if (documents is None and is_record) or _are_records(result, documents or []):
        return None
    if documents is None and value is not None:
        return split_chunks("\n\n".join(strings(value)))
    return documents


def has_failed(result: ToolResult) -> bool:
    """Whether the tool returned an error, or a note that it found nothing. Neither is a chunk."""
    value = result.value
    if result.step.span.error is not None:
        return True
    if isinstance(value, dict) and (value.get("error") or value.get("status") == "error"):
        return True
    text = first_of(value, "message", "detail") if isinstance(value, dict) else value
    if not isinstance(text, str):
        return False
    if failure := _FAILURE.match(text):
        # A manual's entry on the error that was asked about can begin with the same label.
        return not (failure["label"] and _echoes(result, re.sub(STRING_LITERAL, "", text[:1000])))
    return bool(_NOTHING_FOUND.match(text)) or is_placeholder([Document(text)])


def _echoes(result: ToolResult, text: str) -> bool:
    """Whether a text holds a word that the tool was given."""
    given = set(re.findall(r"\w{4,}|[a-z]\d+", " ".join(strings(result.arguments)).lower()))
    return not given.isdisjoint(re.findall(r"\w+", text.lower()))


def _selects_records(result: ToolResult, documents: list[Document]) -> bool:
    """Whether the tool is known to have got no words to search for, only ids and filters."""
    if not isinstance(result.arguments, dict) or _has_query(result):
        return False
    if _has_figures(result.value):
        return True
    has_phrase = any(" " in text.strip() or not text.isascii() for text in strings(result.arguments))
    return not (has_phrase or any(_echoes(result, document.text or "") for document in documents))


def _has_figures(record: Any) -> bool:
    fields = record.items() if isinstance(record, dict) else ()
    names = (str(name) for name, value in fields if type(value) in (int, float) and name != "total")
    return any(not (_ABOUT_A_HIT.search(name) or _RELEVANCE.search(name)) for name in names)


def _are_records(result: ToolResult, documents: list[Document]) -> bool:
    """Rows of facts, such as orders or customers, are background unless they are ranked passages."""
    if _KNOWLEDGE_WORD.search(result.name) and _has_query(result):
        return False
    fields = [(path[-1], leaf) for path, leaf in leaves(result.value) if "" in path and path[-1]]
    if any(_RELEVANCE.search(name) for name, _ in fields) and not are_labels(documents):
        return False
    # Beside a bare name, any field is a fact. Beside a text, only a figure is.
    are_names = all(each.is_title for each in documents) and all(name != "title" for name, _ in fields)
    facts = {name for name, leaf in fields if are_names or type(leaf) in (int, float)}
    return any(not (_ABOUT_A_HIT.search(name) or _RELEVANCE.search(name)) for name in facts)


def _has_query(result: ToolResult) -> bool:
    names = (name for path, _ in leaves(result.arguments) for name in path)
    return isinstance(result.arguments, str) or any(map(_QUERY_ARGUMENT.search, names))


def is_search(result: ToolResult) -> bool:
    name = result.name
    if _WRITING.match(name):
        return False
    if _KNOWLEDGE_WORD.search(name):
        return True
    if _SEARCH_WORD.search(name):
        # `retrieve_order(id=7)` reads a record.
        is_record = isinstance(result.value, dict) and retrieved_documents(result.value) is None
        return _has_query(result) or not is_record
    return bool(_LOOKING_UP.search(name)) and _has_query(result)


def offers_search(call: Step) -> bool:
    """Whether the model could have called a tool that searches documents."""
    for name, description in call.offered_tools:
        text = f"{name} {description}"
        if _WRITING.match(name) or _HANDOFF.search(name):
            continue
        if _KNOWLEDGE_WORD.search(name) or _KNOWLEDGE_BASE.search(description):
            return True
        if _KNOWLEDGE_WORD.search(description) and _LOOKING_UP.search(text):
            return True
        # `search` and `file_search`, but not `search_flights`.
        if re.fullmatch(
            rf"(?:(?:file|web|semantic|vector|hybrid)\W?_?)?(?:{_SEARCHING})\w{{0,2}}(?:_?tool)?", name, re.I
        ):
            return True
    return False


def is_evidence(result: ToolResult, calls: list[Step]) -> bool:
    """False for a handoff, a sub-agent's reply, and a tool that only echoes what the model gave it."""
    if _HANDOFF.search(result.name):
        return False
    given = sum(len(key) for key in map(fingerprint, strings(result.arguments)) if key in result.key)
    if given >= DISTINCTIVE and 2 * given >= len(result.key):
        return False
    if any(document_lists(result.value)):
        return True
    calls = calls_before(calls, result.step.span.end_ns)
    inner = (call.said_fingerprint for call in calls if result.step in call.ancestors)
    if any(reply and reply in result.key and 3 * len(reply) >= len(result.key) for reply in inner):
        return False
    return not (is_model_written("\n".join(strings(result.value)), calls) or is_untraced_agent(result))


def is_untraced_agent(result: ToolResult) -> bool:
    """A sub-agent of another process or an earlier turn leaves only its name and its prose."""
    if not _AGENT.search(result.name) or _HANDOFF.search(result.name) or result.step.has_children:
        return False
    return isinstance(result.value, str | dict) and answer_text(result.value) is not None


def result_key(value: Any) -> str:
    """Identifies a result however it was serialised."""
    return "".join(fingerprint(str(leaf)) for _, leaf in leaves(value))


def _name(step: Step) -> str:
    keys = (
        "gen_ai.tool.name",
        "tool.name",
        "ai.toolCall.name",
        "haystack.tool.name",
        "spring.ai.tool.definition.name",
    )
    return str(first_of(step.span.attributes, *keys) or step.span.name)


def _returned(step: Step) -> Any:
    """Removes the message that a framework wraps around a tool's result."""
    result = step.output
    if isinstance(result, dict) and not as_message(result):
        result = first_of(result, "output", "outputs", "tool_messages") or result
    if as_message(result) or (isinstance(result, list) and any(map(as_message, result))):
        results = [turn.result for turn in read_turns(result, "tool")]
        result = results[0] if len(results) == 1 else results
    return unwrap_blocks(result)


def _take_call(waiting: list[ToolCall], result: Turn) -> ToolCall:
    """Finds the call that a result answers: by its id, or else in order."""
    call = next((each for each in waiting if each.id and each.id == result.call_id), None)
    if call := call or next(iter(waiting), None):
        waiting.remove(call)
    return call or ToolCall("", None)


def _stand_in(call: Step, name: str, asked: ToolCall) -> Step:
    span = replace(
        call.span, name=name or call.span.name, end_ns=call.span.start_ns, attributes={}, error=None
    )
    return Step(span, "tool", input=asked.arguments, parent=call.parent)


def _items(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []

"""Finds the user's question and the conversation before it, or a search query, in a step's input."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from evaluator.scoring.extract.messages import Turn, as_message, read_turns
from evaluator.scoring.extract.prompts import is_instruction, labelled_question, question_beside_context
from evaluator.scoring.extract.values import decode, leaves

# The earlier a key stands here, the more surely it names the question.
_QUESTION_KEYS = (
    *(
        "question",
        "userquestion",
        "userinput",
        "userquery",
        "usermessage",
        "usermsg",
        "userprompt",
        "usertext",
    ),
    *("query", "querystr", "input", "inputs", "message", "prompt", "q", "text", "content", "utterance"),
)
_QUERY_KEYS = ("query", "querystr", "searchquery", "querytext", "querytexts", "queries", "q", *_QUESTION_KEYS)
_PLAINLY_ASKED = _QUESTION_KEYS[: _QUESTION_KEYS.index("input")]
_NOT_TEXT = re.compile(
    r"<.* object at 0x\w+>$|<\w+>$|(?:GET|POST|PUT|PATCH) (?:/|https?://)\S*(?: HTTP/\S+)?$"
)
_HISTORY_KEY = re.compile(r"history|conversation$|messages$|memory|turns$", re.IGNORECASE)
_NEVER_ASKED = re.compile(
    r"meta(data)?|config|tags|headers|filters?|self|.*(system|instruction|template|context|documents).*"
    r"|.*_id|id|name|model|run_type",
    re.IGNORECASE,
)


class Asked(NamedTuple):
    question: str
    history: list[Turn]
    from_messages: bool
    doubtful: bool = False
    """True if no key names the text as a question, and it reached no search or model."""


def find_question(value: Any, was_used: Callable[[str], bool]) -> Asked | None:
    """`was_used` tells whether a text went on to a model or a search, as a question does."""
    conversation = next(_conversations(value), [])
    named = max(_candidates(value, _QUESTION_KEYS, was_used), key=_likelihood, default=None)
    in_messages = last_question(conversation)
    if in_messages and (named is None or (not named.telling and conversation[-1].role != "assistant")):
        return in_messages
    if named is None:
        return None
    history = spoken(conversation) or _paired_history(value)
    if history and history[-1].role == "user" and history[-1].text == named.text:
        history = history[:-1]
    return Asked(
        named.text, history, from_messages=False, doubtful=not (named.used or named.key in _PLAINLY_ASKED)
    )


def find_query(value: Any) -> str | None:
    if asked := last_question(next(_conversations(value), [])):
        return asked.question
    best = max(_candidates(value, _QUERY_KEYS, _is_phrase), default=None)
    return best.text if best else None


def named_query(reply: str) -> str | None:
    """Returns the query in a model's structured reply: in JSON, in tags, or in one of DSPy's fields."""
    if isinstance(fields := decode(reply), dict):
        return find_query(fields)
    found = re.search(r"(?:<\w*query>|\[\[ ## \w*query ## \]\])(.*?)(?:</|\[\[ ## |\Z)", reply, re.S)
    return found[1].strip() if found else None


def last_question(turns: list[Turn]) -> Asked | None:
    for index in reversed(range(len(turns))):
        if turns[index].role == "user" and turns[index].text.strip():
            return Asked(turns[index].text, spoken(turns[:index]), from_messages=True)
    return None


def unwrap_question(message: str, queries: list[str], hits: list[str]) -> str:
    """Returns the user's own text in a message that is a JSON object, or that a template built around it."""
    if isinstance(fields := decode(message), dict):
        named = [each for each in _candidates(fields, _QUESTION_KEYS, lambda _: False) if each.telling]
        return max(named).text if named else message
    # Templates are for the model. What also went to the search as a whole is the user's, whatever labels it holds.
    if message.strip() in map(str.strip, queries):
        return message
    if question := labelled_question(message):
        return question
    if quoted := [text for text in hits if text in message]:
        rest = message[max(message.rfind(text) + len(text) for text in quoted) :].strip()
        outside = message[: min(map(message.find, quoted))] + rest
        query = next((query for query in queries if query in outside), None)
        whole_line = query if query in [line.strip() for line in outside.splitlines()] else None
        return whole_line or question_beside_context(message) or query or rest or message
    for query in queries:
        if query in message and is_instruction(message.replace(query, "")) and _stands_apart(query, message):
            return query
    return question_beside_context(message) or message


def _stands_apart(query: str, message: str) -> bool:
    """A template puts the user's text on a line of its own, or after a colon or a quotation mark."""
    return bool(re.search(rf"""(?:^|[:："'“„] ?){re.escape(query)}["'”“]?[ \t]*$""", message, re.M))


def spoken(turns: list[Turn]) -> list[Turn]:
    return [turn for turn in turns if turn.role in ("user", "assistant") and turn.text and not turn.calls]


class _Candidate(NamedTuple):
    rank: int
    used: bool
    length: int
    text: str
    key: str

    @property
    def telling(self) -> bool:
        return self.rank > 0


def _is_phrase(text: str) -> bool:
    return " " in text or not text.isascii()


def _likelihood(candidate: _Candidate) -> tuple[bool, bool, _Candidate]:
    """A text that was used beats one with a vague key. A single word under an unknown key is only a setting."""
    went_on = candidate.used and (candidate.telling or _is_phrase(candidate.text))
    return candidate.key in _PLAINLY_ASKED, went_on, candidate


def _candidates(value: Any, keys: tuple[str, ...], was_used: Callable[[str], bool]) -> list[_Candidate]:
    candidates = []
    for path, text in leaves(_without_messages(value)):
        names = [name for name in path if name]
        if not isinstance(text, str) or not text.strip() or _NOT_TEXT.match(text):
            continue
        if any(_NEVER_ASKED.fullmatch(name) or _HISTORY_KEY.search(name) for name in names):
            continue
        key = re.sub(r"[\W_]", "", names[-1]).lower() if names else "args"
        rank, used = len(keys) - keys.index(key) if key in keys else 0, was_used(text)
        if rank or used or key == "args":
            candidates.append(_Candidate(rank, used, len(text), text, key))
    return candidates


def _is_conversation(value: Any) -> bool:
    def is_pair(item: Any) -> bool:
        return isinstance(item, list) and len(item) == 2 and item[0] in ("user", "human", "system")

    return isinstance(value, list) and any(as_message(item) or is_pair(item) for item in value)


def _conversations(value: Any, depth: int = 0) -> Iterator[list[Turn]]:
    if _is_conversation(value) or as_message(value):
        yield read_turns(value, "user")
    elif isinstance(value, dict | list) and depth < 6:
        for item in value.values() if isinstance(value, dict) else value:
            yield from _conversations(decode(item), depth + 1)


def _without_messages(value: Any, depth: int = 0) -> Any:
    if _is_conversation(value) or as_message(value) or depth > 8:
        return None
    if isinstance(value, dict):
        return {key: _without_messages(_structure(item), depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_messages(_structure(item), depth + 1) for item in value]
    return value


def _structure(value: Any) -> Any:
    """Opens a request body that is held as a string, and leaves any other text as it was typed."""
    return decoded if isinstance(decoded := decode(value), dict) else value


def _paired_history(value: Any) -> list[Turn]:
    """History kept as (question, answer) pairs."""
    texts = [
        text
        for path, text in leaves(value)
        if isinstance(text, str) and len(path) > 2 and _HISTORY_KEY.search(path[-3]) and path[-2:] == ("", "")
    ]
    return [Turn("assistant" if index % 2 else "user", text) for index, text in enumerate(texts)]

"""The LLM judge's prompts, and the parsers for its replies. Raise `VERSION` whenever a prompt changes."""

from dataclasses import dataclass
from typing import Any

from evaluator.model import Evidence, Verdict
from evaluator.model.sample import storable
from evaluator.scoring.judges.llm.form import Field, object_schema
from evaluator.scoring.judges.llm.passages import Passage
from evaluator.scoring.judges.llm.quotes import Quotes

VERSION = 3

_STRING, _BOOLEAN = {"type": "string"}, {"type": "boolean"}
_VERDICT = {"type": "string", "enum": ["supported", "unsupported", "contradicted"]}
_YES = {"1", "true", "yes", "supported"}
_NO = {"0", "false", "no", "unsupported", "not supported", "not_supported"}
_FIDELITY = {"faithful": 1.0, "noisy": 0.5, "changed": 0.0}
_QUOTE = 'the words of the passages that decide it, copied exactly, with a line break between excerpts, or ""'
_HOW_TO_JUDGE = (
    " Passages may be combined. One detail that they lack, a dropped condition or a value from another row fails the "
    "whole claim. Redo any arithmetic, conversion or comparison: a right result is supported, so quote its inputs. "
    "What the user says of their own case is given and may be quoted; what they assume about the subject is not. An "
    "example is supported if it applies the passages correctly, and advice if the facts in it are. Read a yes, a no "
    "or a short claim as the reply to the question."
)
_WITH_BACKGROUND = (
    " The background counts as passages here, so quote it too. But if the passages contradict what the user said, "
    "go by the passages."
)
_NO_NEEDS = "Your last reply listed no needs. List them, unless the user really asks for no information."
_BAD_QUOTE = (
    "A quote in your last reply is not in the passages. Copy it word for word, or change the verdict."
)


@dataclass(frozen=True)
class ClaimVerdict:
    verdict: Verdict
    evidence: Evidence | None = None
    has_bad_quote: bool = False


@dataclass(frozen=True)
class ReferenceFact:
    text: str
    in_passages: ClaimVerdict
    in_answer: bool


def claims(answer: str) -> Field:
    return Field(
        "claims",
        "every fact that the answer asserts, as a list of short sentences in the answer's language. One fact each, "
        "with names in place of pronouns, with its conditions, and without citation marks. A step to follow and a "
        'fact inside a tip count too. Keep a bare or leading answer such as "Yes" or "Paris" as a claim of its own. '
        "Leave out greetings, offers, common-sense advice, advice on whom to ask, and remarks that something is "
        "unknown or not in the sources.",
        _list_of(_STRING),
        _texts,
        max_tokens=200 + len(answer) // 2,
    )


QUESTIONS = Field(
    "questions",
    "a list of three different questions that this answer would answer, in its language.",
    {"type": "array", "items": _STRING},
    lambda value: _at_least_one(_texts(value))[:3],
)
DECLINES = Field(
    "declines",
    "true if the answer refuses, evades, or says that it or its sources lack the main thing asked for, even if it "
    "adds related facts; false if it gives an answer, or only returns a greeting or thanks.",
    _BOOLEAN,
    lambda value: _boolean(value),
)
STANDALONE = Field(
    "standalone",
    "the question reworded to be clear without the history, in its language.",
    _STRING,
    lambda value: _text(value),
)
COVERED = Field(
    "covered",
    "true if the passages and the background together state the facts that the question asks for. For every key "
    "that does not name the background, disregard it.",
    _BOOLEAN,
    lambda value: _boolean(value),
    max_tokens=10,
)
REWRITE = Field(
    "rewrite",
    '"faithful" if search_query seeks what the user wants, in whatever words; "noisy" if it adds chatter or '
    'commentary; "changed" if it seeks something else or drops a part.',
    {"type": "string", "enum": list(_FIDELITY)},
    lambda value: _FIDELITY[_word(value)],
)


def needs(question: str) -> Field:
    return Field(
        "needs",
        'the one to five facts without which the question is not answered, as [{"need": a few words, "found": true '
        "if the passages state that fact, or it follows from them}]. It is [] only if the user asks for nothing, as "
        "in a greeting or thanks.",
        _list_of(object_schema({"need": _STRING, "found": _BOOLEAN})),
        lambda value: {_text(item["need"]): _boolean(item["found"]) for item in _list(value)},
        # An empty list is also what a weak model writes when it has nothing to say.
        doubt=lambda found: _NO_NEEDS if not found and "?" in question else None,
        max_tokens=300,
    )


def on_topic(answer: str) -> Field:
    guide = (
        "true if that reply addresses the question, rightly or wrongly; false if it answers another question."
    )
    return Field("on_topic", guide, _BOOLEAN, _boolean, subject=("reply", answer), max_tokens=10)


def answering(quotes: Quotes) -> Field:
    def parse(value: Any) -> Evidence | None:
        if not isinstance(value, str):
            raise TypeError(value)
        return quotes.find(value, "")

    sources = "passages or the background" if quotes.sample.background else "passages"
    guide = (
        f'the words of the {sources} that give what the question asks for, copied exactly, or "" if none do.'
    )
    return Field("answering", guide, _STRING, parse, max_tokens=200)


def sources_of(key: str, sentence: str) -> Field:
    return Field(
        key,
        "for that sentence, a list of the keys of all passages that back it, or one of the facts in it. For a "
        "sentence that states no fact, list the passages that it is about.",
        _list_of(_STRING),
        _texts,
        subject=("sentences", sentence),
        max_tokens=40,
    )


def verdict(key: str, claim: str, quotes: Quotes) -> Field:
    def parse(value: Any) -> ClaimVerdict:
        fields = value if isinstance(value, dict) else {"verdict": value}
        said, quote = _verdict(fields["verdict"]), fields.get("quote")
        lines = "\n".join(map(str, quote)) if isinstance(quote, list) else quote
        judged = _checked(said, lines, claim, quotes)
        return _with_the_users_words(lines, claim, quotes) or judged if judged.has_bad_quote else judged

    return Field(
        key,
        f'for that claim, {{"quote": {_QUOTE}, "verdict": "supported" if the passages state or plainly imply all '
        'of it, "contradicted" if they say otherwise, else "unsupported"}.'
        f"{_HOW_TO_JUDGE}{_WITH_BACKGROUND if quotes.sample.background else ''}",
        object_schema({"quote": _STRING, "verdict": _VERDICT}),
        parse,
        subject=("claims", claim),
        doubt=lambda judged: _BAD_QUOTE if judged.has_bad_quote else None,
    )


def relevance(passage: Passage) -> Field:
    return Field(
        passage.key,
        "true if that passage helps to answer the question, else false.",
        _BOOLEAN,
        _boolean,
        max_tokens=10,
    )


def has_more(key: str, candidate: str) -> Field:
    guide = (
        "true if that candidate states a fact that the question asks for, about the very thing asked, and the "
        "passages do not. Candidates are not passages: disregard them for every other key."
    )
    return Field(key, guide, _BOOLEAN, _boolean, subject=("candidates", candidate), max_tokens=10)


def need_found(key: str, need: str) -> Field:
    return Field(
        key,
        "true if the passages state that needed fact.",
        _BOOLEAN,
        _boolean,
        subject=("needs", need),
        max_tokens=10,
    )


def statements(quotes: Quotes) -> Field:
    def parse(value: Any) -> list[ReferenceFact]:
        parsed = []
        for item in _at_least_one(_list(value)):
            text, quote = _text(item["fact"]), item["quote"]
            said = _verdict(item["in_passages"])
            parsed.append(
                ReferenceFact(text, _checked(said, quote, text, quotes), _boolean(item["in_answer"]))
            )
        return parsed

    return Field(
        "facts",
        'every fact that the reference asserts, as [{"fact": a short sentence in its language, '
        f'"quote": {_QUOTE}, "in_passages": "supported" if the passages state it, "contradicted" if they say '
        'otherwise of the same thing, else "unsupported", "in_answer": true if the answer states it}].',
        _list_of(
            object_schema({"fact": _STRING, "quote": _STRING, "in_passages": _VERDICT, "in_answer": _BOOLEAN})
        ),
        parse,
        doubt=lambda found: _BAD_QUOTE if any(item.in_passages.has_bad_quote for item in found) else None,
        max_tokens=300 + len(quotes.sample.reference or ""),
    )


def in_reference(key: str, claim: str) -> Field:
    guide = "true if the reference states or plainly implies that claim, else false."
    return Field(key, guide, _BOOLEAN, _boolean, subject=("claims", claim), max_tokens=10)


def steps() -> Field:
    # The schema bounds the number of steps, because a small model may otherwise write none or never stop.
    guide = "a list of three to five steps by which a careful reader would grade a reply on the criterion."
    return Field(
        "steps",
        guide,
        _list_of(_STRING) | {"minItems": 1, "maxItems": 6},
        lambda value: _at_least_one(_texts(value)),
        max_tokens=400,
    )


def grade(criterion: str, how: list[str], grades: dict[int, str]) -> list[Field]:
    def parse(value: Any) -> int:
        return {str(number): number for number in range(1, 6)}[_word(value)]

    scale = " ".join(f"{number}: {meaning}" for number, meaning in sorted(grades.items()))
    return [
        Field(
            "reason",
            f"two sentences on the criterion: {criterion} Go by these steps: {' '.join(how)}",
            _STRING,
            _text,
            max_tokens=200,
        ),
        Field(
            "grade",
            f"how well the criterion is met, from 1 (not at all) to 5 (fully). {scale}".strip(),
            {"type": "integer", "enum": [1, 2, 3, 4, 5]},
            parse,
        ),
    ]


def _checked(said: Verdict, quote: Any, claim: str, quotes: Quotes) -> ClaimVerdict:
    """Accepts a verdict only if its quote is really in the evidence."""
    evidence = quotes.find(quote, claim) if isinstance(quote, str) else None
    if evidence or said == "unsupported":
        return ClaimVerdict(said, evidence)
    has_evidence = bool(quotes.sample.retrieved_contexts or quotes.sample.background)
    return ClaimVerdict("unsupported", has_bad_quote=said == "supported" and has_evidence)


def _with_the_users_words(quote: Any, claim: str, quotes: Quotes) -> ClaimVerdict | None:
    """Accepts a supporting quote in which some lines are from the question, as when a sum uses its numbers."""
    lines = [line for line in quote.splitlines() if line.strip()] if isinstance(quote, str) else []
    asked = Quotes(
        quotes.sample.model_copy(
            update={"retrieved_contexts": quotes.sample.user_messages(), "background": []}
        )
    )
    found = {line: quotes.find(line, claim) for line in lines}
    if not lines or not all(found[line] or asked.find(line, claim) for line in lines):
        return None
    return ClaimVerdict("supported", next(filter(None, found.values()), None))


def _verdict(value: Any) -> Verdict:
    word = _word(value)
    return "contradicted" if word == "contradicted" else "supported" if _boolean(word) else "unsupported"


def _list_of(item: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": item}


def _word(value: Any) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip().lower()


def _boolean(value: Any) -> bool:
    if (word := _word(value)) not in _YES | _NO:
        raise ValueError(word)
    return word in _YES


def _text(value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(value)
    return storable(value.strip())


def _list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError(value)
    return value


def _texts(value: Any) -> list[str]:
    return list(dict.fromkeys(_text(item) for item in _list(value) if item != ""))


def _at_least_one(items: list[Any]) -> list[Any]:
    if not items:
        raise ValueError(items)
    return items

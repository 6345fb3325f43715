"""The LLM judge's prompts, and the parsers for its replies. Raise `VERSION` whenever a prompt changes."""

from dataclasses import dataclass
from typing import Any

from evaluator.model import Evidence, Sample, Verdict
from evaluator.model.sample import storable
from evaluator.scoring.judges.llm.form import Field, object_schema
from evaluator.scoring.judges.llm.passages import Passage, find_quote

VERSION = 3

_STRING, _BOOLEAN = {"type": "string"}, {"type": "boolean"}
_YES = {"1", "true", "yes", "supported"}
_NO = {"0", "false", "no", "unsupported", "not supported", "not_supported"}
_FIDELITY = {"faithful": 1.0, "noisy": 0.5, "changed": 0.0}
_QUOTE = 'the words of the passages that decide it, copied exactly, or ""'
_WITH_BACKGROUND = (
    " The background counts as passages here, so quote it too. But if the passages contradict what the user said, "
    "go by the passages."
)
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
        'with names in place of pronouns. Keep a bare answer such as "Yes" or "Paris" as it is. Leave out '
        "greetings, advice on whom to ask, and remarks that something is unknown.",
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
    "true if the answer as a whole refuses, evades or says that it does not know; false if it gives an answer.",
    _BOOLEAN,
    lambda value: _boolean(value),
)
STANDALONE = Field(
    "standalone",
    "the question reworded to be clear without the history, in its language.",
    _STRING,
    lambda value: _text(value),
)
NEEDS = Field(
    "needs",
    'the one to five facts that a full answer to the question must give, as [{"need": a few words, '
    '"found": true if the passages state that fact}].',
    {"type": "array", "items": object_schema({"need": _STRING, "found": _BOOLEAN})},
    lambda value: {_text(item["need"]): _boolean(item["found"]) for item in _at_least_one(_list(value))},
    max_tokens=300,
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


def verdict(key: str, claim: str, sample: Sample) -> Field:
    def parse(value: Any) -> ClaimVerdict:
        fields = value if isinstance(value, dict) else {"verdict": value}
        word = _word(fields["verdict"])
        said: Verdict = (
            "contradicted" if word == "contradicted" else "supported" if _boolean(word) else "unsupported"
        )
        return _checked(said, fields.get("quote"), claim, sample)

    return Field(
        key,
        f'for that claim, {{"quote": {_QUOTE}, "verdict": "supported" if the passages state or plainly imply all '
        'of it, "contradicted" if they say otherwise, else "unsupported"}. Read a short claim as the reply to the '
        f"question.{_WITH_BACKGROUND if sample.background else ''}",
        object_schema(
            {
                "quote": _STRING,
                "verdict": {"type": "string", "enum": ["supported", "unsupported", "contradicted"]},
            }
        ),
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


def need_found(key: str, need: str) -> Field:
    return Field(
        key,
        "true if the passages state that needed fact.",
        _BOOLEAN,
        _boolean,
        subject=("needs", need),
        max_tokens=10,
    )


def statements(sample: Sample) -> Field:
    def parse(value: Any) -> list[ReferenceFact]:
        parsed = []
        for item in _at_least_one(_list(value)):
            text, quote = _text(item["fact"]), item["quote"]
            said: Verdict = "supported" if _boolean(item["in_passages"]) else "unsupported"
            parsed.append(
                ReferenceFact(text, _checked(said, quote, text, sample), _boolean(item["in_answer"]))
            )
        return parsed

    return Field(
        "facts",
        'every fact that the reference asserts, as [{"fact": a short sentence in its language, '
        f'"quote": {_QUOTE}, "in_passages": true if the passages state it, '
        '"in_answer": true if the answer states it}].',
        _list_of(
            object_schema({"fact": _STRING, "quote": _STRING, "in_passages": _BOOLEAN, "in_answer": _BOOLEAN})
        ),
        parse,
        doubt=lambda found: _BAD_QUOTE if any(item.in_passages.has_bad_quote for item in found) else None,
        max_tokens=300 + len(sample.reference or ""),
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


def _checked(said: Verdict, quote: Any, claim: str, sample: Sample) -> ClaimVerdict:
    """Accepts a verdict only if its quote is really in the evidence."""
    evidence = find_quote(quote, claim, sample) if isinstance(quote, str) else None
    if evidence or said == "unsupported":
        return ClaimVerdict(said, evidence)
    has_evidence = bool(sample.retrieved_contexts or sample.background)
    return ClaimVerdict("unsupported", has_bad_quote=said == "supported" and has_evidence)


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

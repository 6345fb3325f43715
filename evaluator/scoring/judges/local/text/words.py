"""Normalises words for measuring overlap: lower case, stemmed, and with one spelling for each number."""

import re

from evaluator.text import normalize, stem

# Chinese and Japanese put no spaces between words, so each character counts as one.
_UNSPACED = r"\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"\d+(?:[.,:]\d+)*|[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+(?:'[^\W\d_]+)?")
_NEGATED = re.compile(r"\b(?:can ?'?t|cannot|can not)\b|\bwo ?n't\b| ?n't\b", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")
_LEADING_ZEROS = re.compile(r"^0+(?=\d)")
_SMALL_NUMBERS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: str(value) for value, word in enumerate(_SMALL_NUMBERS.split(), 2)} | {
    word: str(10 * value) for value, word in enumerate(_TENS.split(), 2)
}
_FUNCTION_WORDS = """
    a about additionally after again all also although am an and another any anything are as at be because
    been before being between both but by can could did do does doing during each either else finally for from
    further furthermore had has have having he her here hers him his how however i if in into is it its itself
    just let may me might more moreover most much must my no nor not of off on once one only onto or other our
    out over overall own please shall she should so some something such than that the their them then there
    therefore these they this those though through thus to too under until up upon us very via was we were
    what when where whether which while who whom whose why will with within would yes you your yours
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())
NEGATIONS = frozenset({"no", "not", "never", "none", "neither", "nor", "without", "nobody", "nothing"})


def words(text: str) -> list[str]:
    return [_normal(word) for word in _WORD.findall(_plain(text))]


def terms(text: str) -> frozenset[str]:
    """The stems of the words that carry content."""
    return frozenset(stem(word) for word in words(text) if word not in FUNCTION_WORDS)


def numbers(text: str) -> frozenset[str]:
    return frozenset(word for word in words(text) if word[0].isdigit())


def is_negated(text: str) -> bool:
    return not NEGATIONS.isdisjoint(words(text))


def share(part: frozenset[object], whole: frozenset[object] | set[object]) -> float:
    """How much of `part` is in `whole`."""
    return len(part & whole) / len(part) if part else 0.0


def _plain(text: str) -> str:
    text = normalize(text, keep_case=True).replace("’", "'")
    return _NEGATED.sub(
        lambda match: {"c": "can not", "w": "will not"}.get(match[0][0].lower(), " not"), text
    )


def _normal(word: str) -> str:
    if word[0].isdigit():
        word = word.replace(",", "") if _THOUSANDS.fullmatch(word) else word
        word = word.replace(".", "") if _DOTTED_THOUSANDS.fullmatch(word) else word
        return _LEADING_ZEROS.sub("", word.removesuffix(":00").removesuffix(".00"))
    word = re.sub(r"'(?:s|ll|re|ve|d|m)$", "", word.lower())
    return _NUMBERS.get(word, word)

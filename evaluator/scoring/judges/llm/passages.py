"""Shuffles the chunks into groups that fit the LLM's context, and finds the LLM's quotes in them."""

import hashlib
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from evaluator.model import Evidence, Sample
from evaluator.scoring.judges.endpoint import estimate_tokens
from evaluator.text import normalize

_OVERLAP = 200
# Where a quote may leave something out: an ellipsis, a sentence's end or a line break.
_CUT = re.compile(r"""\.{3,}|[…\n。！？।؟]|[.!?]["'”\u2019»)\]]*\s""")
_FILLER = re.compile(
    r"\D|((an?|the|and|or|but|of|for|to|in|on|at|by|as|with|from|is|are|was|were|be|has|it|this|that)\b ?)+"
)

Offsets = tuple[int, int]


@dataclass(frozen=True)
class Passage:
    key: str
    chunk: int
    text: str
    is_background: bool


def passage_groups(sample: Sample, tokens: int) -> list[list[Passage]]:
    """Splits the chunks, then the background, into groups of at most `tokens`. There is at least one group."""
    # Sorting by hash hides the ranks from the model, and gives the same prompt for the same sample.
    order = sorted(
        enumerate(sample.retrieved_contexts), key=lambda chunk: hashlib.sha256(chunk[1].encode()).digest()
    )
    order += enumerate(sample.background, len(sample.retrieved_contexts))
    pieces = [(index, piece) for index, text in order for piece in split_text(text, tokens)]
    groups: list[list[Passage]] = [[]]
    used = 0
    for number, (index, text) in enumerate(pieces):
        size = estimate_tokens(text) + 15
        if groups[-1] and used + size > tokens:
            groups.append([])
            used = 0
        groups[-1].append(Passage(_key(number), index, text, index >= len(sample.retrieved_contexts)))
        used += size
    return groups


def find_quote(quote: str, claim: str, sample: Sample) -> Evidence | None:
    """Finds a quote in the chunks or background. Spacing, case and punctuation may differ; words may not."""
    whole = _SearchableText(quote)
    # A quote of only filler words would be found in any text, so it is no evidence.
    if _FILLER.fullmatch(" ".join(whole.words)) and whole.words != _SearchableText(claim).words:
        return None
    texts = [*sample.retrieved_contexts, *sample.background]
    chunks = list(map(_searchable, texts))
    parts = [part for part in map(_SearchableText, _CUT.split(quote)) if part.words]
    if not (found := _locate([whole], chunks) or _locate(parts, chunks)):
        return None
    index, (start, end) = found
    return Evidence(chunk=index, text=texts[index][start:end], start=start, end=end)


def locate_claim(claim: str, text: str) -> Offsets | None:
    """Finds a claim's source in a text: the same words, or otherwise the most similar sentence."""
    if span := next(_searchable(text).find(_SearchableText(claim)), None):
        return span
    wanted = _trigrams(claim)
    sentences = re.finditer(r"\S.*?(?:[.!?](?=\s|$)|[。！？]|$)", text, re.MULTILINE)
    best = max(sentences, key=lambda sentence: len(wanted & _trigrams(sentence[0])), default=None)
    return best.span() if best else None


class _SearchableText:
    """A text in which another text's words can be found, whatever their case, accents, spacing and punctuation."""

    def __init__(self, text: str) -> None:
        self.text = text
        shapes = text.translate(_ASCII_SHAPES) if text.isascii() else "".join(map(_shape, text))
        self._spans = [word.span() for word in _WORD.finditer(shapes)]
        self.words = [_folded(text[start:end]) for start, end in self._spans]
        self._starts: dict[int, int] = {}
        self._ends: dict[int, int] = {}
        skeleton = ""
        for word, (start, end) in zip(self.words, self._spans, strict=True):
            if skeleton[-1:].isdigit() and word[:1].isdigit():
                skeleton += " "
            self._starts[len(skeleton)] = start
            skeleton += word
            self._ends[len(skeleton)] = end
        self.skeleton = skeleton
        """The words without spaces. Adjacent numbers keep theirs, so that "1 5" does not match "15"."""

    def find(self, other: "_SearchableText") -> Iterator[Offsets]:
        """Yields each place where the other text occurs in this one as whole words."""
        at, length = -1, len(other.skeleton)
        while length and (at := self.skeleton.find(other.skeleton, at + 1)) >= 0:
            if at in self._starts and at + length in self._ends:
                yield self._starts[at], self._ends[at + length]

    def is_negated_before(self, position: int) -> bool:
        """Whether the few words before a position, within its clause, hold a negation."""
        first = max(bisect_left(self._spans, (position,)) - _NEAR_WORDS, 0)
        return bool(_NEGATION.search(_CLAUSE_END.split(self.text[self._spans[first][0] : position])[-1]))

    def is_negated_after(self, position: int) -> bool:
        last = min(bisect_left(self._spans, (position,)) + _NEAR_WORDS, len(self._spans)) - 1
        return bool(_NEGATION.search(_CLAUSE_END.split(self.text[position : self._spans[last][1]])[0]))


# The same chunks are searched for many quotes. The cache is large enough for all samples being judged at once.
_searchable = lru_cache(maxsize=600)(_SearchableText)

# Thai, Lao, Tibetan, Burmese, Khmer, Japanese and Chinese do not show where a word ends.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]"
)
_PLAIN = str.maketrans("\u2010\u2011\u2012\u2013\u2212\u2019\u00ad\u200c\u200d", "-----''''")
_SHAPES = {"Lu": "A", "Nd": "9", "No": "u", "Nl": "u", "Sc": "$", "Mn": "m", "Mc": "m"}
# This matches the character classes from `_shape` instead of the text, because `re` has no Unicode categories.
_WORD = re.compile(
    r"""
    (?: (?<![Aam9%)-]) - \$? (?=\.?9) )?    # A minus sign belongs to its number,
    (?: (?<![Aamu9.)]) \. (?=9) )?          # and so does the point of .5.
    [Aa9] (?: [am9] | (?<!a)A               # Scraped text runs a heading into the next capital.
        | [-'](?=[Aa9])                     # non-toxic, can't, 10-20
        | (?<=9)[.,:/](?=9) )*
    | um* | [$%] | [<>≤≥+±](?=\ ?[-$9])
    """,
    re.VERBOSE,
)
_CLAUSE_END = re.compile(r"[.,;:!?](?!\d)|[\n。、，；：！？।]")
_NEGATION = re.compile(
    r"\b(?:no|not|non|never|none|neither|nor|nobody|nothing|cannot|without|except|unless"
    r"|nicht|kein\w*|nie|niemals|ohne|ne|pas|jamais|sans|aucune?|nunca|sin|ningun\w*|senza|não|sem"
    r"|niet|geen|nooit|inte|ikke|ei|değil|tidak|không|не|нет|без|لا|ليس|لم|لن|לא|안)\b"
    r"|n['\u2019]t\b|[不没沒未無无非않못없]|ない|ません|ไม่|नहीं",
    re.IGNORECASE,
)
_NEAR_WORDS = 5


def _key(number: int) -> str:
    """Passages are keyed by letters, because the model would read a number as a rank."""
    letters = ""
    while number >= 0:
        number, letter = divmod(number, 26)
        letters, number = chr(65 + letter) + letters, number - 1
    return f"p{letters}"


def split_text(text: str, tokens: int) -> list[str]:
    """Cuts a text into overlapping pieces."""
    if estimate_tokens(text) <= tokens:
        return [text]
    length = max(2 * _OVERLAP, len(text) * tokens // estimate_tokens(text) - 60)
    return [text[start : start + length] for start in range(0, len(text) - _OVERLAP, length - _OVERLAP)] or [
        text
    ]


def _locate(parts: list[_SearchableText], chunks: list[_SearchableText]) -> tuple[int, Offsets] | None:
    """Returns the chunk and offsets that hold a quote's parts, or None if any part is in no chunk."""
    places = [_places(parts, number, chunks) for number in range(len(parts))]
    if not places or not all(places):
        return None
    for index in range(len(chunks)):
        if span := _in_order([[span for chunk, span in found if chunk == index] for found in places]):
            return index, span
    # A claim can draw on several chunks. The longest part is then reported as the evidence.
    return max((found[0] for found in places), key=lambda place: place[1][1] - place[1][0])


def _places(
    parts: list[_SearchableText], number: int, chunks: list[_SearchableText]
) -> list[tuple[int, Offsets]]:
    """Finds one part, except where the omission beside it would hide a negation, as in "are ... accepted"."""
    before, after = parts[:number][-1:], parts[number + 1 :][:1]
    # If the neighbouring part quotes the negation, it is not hidden.
    check_before = any(not part.is_negated_before(len(part.text)) for part in before)
    check_after = any(not part.is_negated_after(0) for part in after)
    return [
        (index, (start, end))
        for index, chunk in enumerate(chunks)
        for start, end in chunk.find(parts[number])
        if not (check_before and chunk.is_negated_before(start))
        and not (check_after and chunk.is_negated_after(end))
    ]


def _in_order(places: list[list[Offsets]]) -> Offsets | None:
    chain: list[Offsets] = []
    for spans in places:
        if not (span := next((span for span in spans if not chain or span[0] >= chain[-1][1]), None)):
            return None
        chain.append(span)
    return chain[0][0], chain[-1][1]


def _trigrams(text: str) -> set[str]:
    skeleton = _SearchableText(text).skeleton
    return {skeleton[index : index + 3] for index in range(len(skeleton) - 2)}


@lru_cache(maxsize=4096)
def _shape(character: str) -> str:
    """A or a for a letter, u for one that is a word by itself, m for a mark on it, 9 for a digit, $ for money."""
    category = unicodedata.category(character)
    if category in _SHAPES:
        return _SHAPES[category]
    if category.startswith("L"):
        return "u" if _UNSPACED.match(character) else "a"
    plain = normalize(character, keep_case=True).translate(_PLAIN)
    return plain if len(plain) == 1 and not plain.isalnum() else " "


_ASCII_SHAPES = {code: _shape(chr(code)) for code in range(128)}


@lru_cache(maxsize=20_000)
def _folded(word: str) -> str:
    if word.isascii() and word.isalnum():
        return word.lower()
    plain = normalize(word, keep_case=True, split_accents=True)
    plain = "".join(letter for letter in plain.translate(_PLAIN) if not unicodedata.combining(letter))
    return re.sub(r"(?<=.)[-']", "", re.sub(r"(?<=\d)[-:/](?=\d)", " ", plain)).casefold()

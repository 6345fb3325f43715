"""Finds the LLM's quotes in a sample's evidence, and its claims in the answer."""

import re
import unicodedata
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache

from evaluator.model import Evidence, Sample
from evaluator.text import cached_by_word, normalize

# Where a quote may leave something out: an ellipsis, a sentence's end or a line break.
_CUT = re.compile(r"""\.{3,}|[…\n。！？।؟]|[.!?]["'”\u2019»)\]]*\s""")
_SENTENCE = re.compile(r"\S.*?(?:[.!?](?=\s|$)|[。！？]|$)", re.MULTILINE)
_FILLER = re.compile(
    r"\D|((an?|the|and|or|but|of|for|to|in|on|at|by|as|with|from|is|are|was|were|be|has|it|this|that)\b ?)+"
)

Offsets = tuple[int, int]


class Quotes:
    """An index of one sample's chunks and background. Build it in a thread, since long chunks take a while."""

    def __init__(self, sample: Sample, known: "Quotes | None" = None) -> None:
        """`known` has indexed some of the same texts already."""
        self.sample = sample
        indexed = {each.text: each for each in known._texts} if known else {}
        texts = [*sample.retrieved_contexts, *sample.background]
        self._texts: list[_SearchableText] = [indexed.get(text) or _SearchableText(text) for text in texts]

    def find(self, quote: str, claim: str) -> Evidence | None:
        """Spacing, case and punctuation may differ; words may not."""
        whole = _SearchableText(quote)
        # A quote of only filler words would be found in any text, so it is no evidence.
        if _FILLER.fullmatch(" ".join(whole.words)) and whole.words != _SearchableText(claim).words:
            return None
        parts = (part for part in map(_SearchableText, _CUT.split(quote)) if part.skeleton)
        if not (found := _locate([whole], self._texts) or _locate(list(parts), self._texts)):
            return None
        index, (start, end) = found
        return Evidence(chunk=index, text=self._texts[index].text[start:end], start=start, end=end)


def locate_claims(claims: Iterable[str], text: str) -> Iterator[Offsets | None]:
    """Finds each claim's source in a text: the same words, or otherwise the most similar sentence."""
    searchable, sentences = _SearchableText(text), dict[Offsets, set[str]]()
    for claim in claims:
        if span := next(searchable.find(_SearchableText(claim)), None):
            yield span
            continue
        sentences = sentences or {each.span(): _trigrams(each[0]) for each in _SENTENCE.finditer(text)}
        wanted = _trigrams(claim)
        shared = {span: len(wanted & trigrams) for span, trigrams in sentences.items()}
        yield max(shared, key=shared.__getitem__, default=None)


class _SearchableText:
    """A text in which another text's words can be found, whatever their case, accents, spacing and punctuation."""

    def __init__(self, text: str) -> None:
        self.text = text
        shapes = text.translate(_ASCII_SHAPES) if text.isascii() else "".join(map(_shape, text))
        # Each word's offsets in the text and in the skeleton. Lists of numbers would take ten times the memory.
        self._starts, self._ends, self._skeleton_starts, self._skeleton_ends = (array("I") for _ in range(4))
        skeleton = ""
        for match in _WORD.finditer(shapes):
            start, end = match.span()
            word = _folded(text[start:end])
            if word[:1].isdigit() and skeleton[-1:].isdigit():
                skeleton += " "
            self._starts.append(start)
            self._ends.append(end)
            self._skeleton_starts.append(len(skeleton))
            skeleton += word
            self._skeleton_ends.append(len(skeleton))
        self.skeleton = skeleton
        """The words without spaces. Adjacent numbers keep theirs, so that "1 5" does not match "15"."""

    @property
    def words(self) -> list[str]:
        return [
            self.skeleton[start:end]
            for start, end in zip(self._skeleton_starts, self._skeleton_ends, strict=True)
        ]

    def find(self, other: "_SearchableText") -> Iterator[Offsets]:
        """Yields each place where the other text occurs in this one as whole words."""
        at, length = -1, len(other.skeleton)
        while length and (at := self.skeleton.find(other.skeleton, at + 1)) >= 0:
            first = bisect_right(self._skeleton_starts, at) - 1
            last = bisect_right(self._skeleton_ends, at + length) - 1
            if self._skeleton_starts[first] == at and self._skeleton_ends[last] == at + length:
                yield self._starts[first], self._ends[last]

    def is_negated_before(self, position: int) -> bool:
        """Whether the few words before a position, within its clause, hold a negation."""
        first = max(bisect_left(self._starts, position) - _NEAR_WORDS, 0)
        return bool(_NEGATION.search(_CLAUSE_END.split(self.text[self._starts[first] : position])[-1]))

    def is_negated_after(self, position: int) -> bool:
        last = min(bisect_left(self._starts, position) + _NEAR_WORDS, len(self._starts)) - 1
        return bool(_NEGATION.search(_CLAUSE_END.split(self.text[position : self._ends[last]])[0]))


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


@cached_by_word
def _folded(word: str) -> str:
    if word.isascii() and word.isalnum():
        return word.lower()
    plain = normalize(word, keep_case=True, split_accents=True)
    plain = "".join(letter for letter in plain.translate(_PLAIN) if not unicodedata.combining(letter))
    return re.sub(r"(?<=.)[-']", "", re.sub(r"(?<=\d)[-:/](?=\d)", " ", plain)).casefold()

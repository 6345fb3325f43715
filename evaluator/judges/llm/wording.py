"""Finds one text's words in another. Case, accents, spacing and punctuation may differ."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

Span = tuple[int, int]

# Thai, Lao, Tibetan, Burmese, Khmer, Japanese and Chinese do not show where a word ends.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]"
)
_PLAIN = str.maketrans("\u2010\u2011\u2012\u2013\u2212\u2019\u00ad\u200c\u200d", "-----''''")
_SHAPES = {"Lu": "A", "Nd": "9", "No": "u", "Nl": "u", "Sc": "$", "Mn": "m", "Mc": "m"}
# This reads a text's shapes, since `re` knows no Unicode categories.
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


class Wording:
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
        """The words run together, except that 1 5 is not 15."""

    def find(self, other: "Wording") -> Iterator[Span]:
        """Each place where the other text stands in this one, as whole words."""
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


@lru_cache(maxsize=4096)
def _shape(character: str) -> str:
    """A or a for a letter, u for one that is a word by itself, m for a mark on it, 9 for a digit, $ for money."""
    category = unicodedata.category(character)
    if category in _SHAPES:
        return _SHAPES[category]
    if category.startswith("L"):
        return "u" if _UNSPACED.match(character) else "a"
    plain = unicodedata.normalize("NFKC", character).translate(_PLAIN)
    return plain if len(plain) == 1 and not plain.isalnum() else " "


_ASCII_SHAPES = {code: _shape(chr(code)) for code in range(128)}


@lru_cache(maxsize=20_000)
def _folded(word: str) -> str:
    if word.isascii() and word.isalnum():
        return word.lower()
    plain = unicodedata.normalize("NFKD", word)
    plain = "".join(letter for letter in plain.translate(_PLAIN) if not unicodedata.combining(letter))
    return re.sub(r"(?<=.)[-']", "", re.sub(r"(?<=\d)[-:/](?=\d)", " ", plain)).casefold()

"""Finds each topic's key words: those that many of its questions have, and few others."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache

from evaluator.scoring.judges.local.text.words import FUNCTION_WORDS

_KEYWORDS = 3
# A key word that a topic has is replaced only by a clearly better one, so that its name stays familiar.
_LOYALTY = 1.5
# Words with the same beginning count as forms of one word.
_STEM = 6
# Scripts without spaces give pairs of characters. Words with digits or underscores are ids and placeholders.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"(?=([{_UNSPACED}]{{2}}))|(?<![\w-])([^\W\d_{_UNSPACED}]+(?:-[^\W\d_]+)*)(?![\w-])")
_ASKING = """
    many much long often far get need want know tell take use used called type kind like make way possible hello thanks
    wann warum wieso weshalb wer wen wem welche viel viele lange oft gibt darf dürfen muss müssen soll möchte brauche
    bekomme finde geht bitte hallo danke gilt beim mal eigentlich noch schon
    combien comment quand pourquoi quel quelle quels quelles peut puis faut
    cómo cuál cuándo cuánto cuánta cuántos cuántas dónde puedo puede
"""


def keywords(
    questions: Mapping[int, Sequence[str]], earlier: Mapping[int, Collection[str]], *, multilingual: bool
) -> dict[int, list[str]]:
    """`questions` are by topic, and so are the `earlier` key words."""
    ignored = _stop_words(multilingual)
    counts, spellings = dict[int, Counter[str]](), defaultdict[tuple[int, str], Counter[str]](Counter)
    for topic, texts in questions.items():
        counts[topic] = Counter()
        for text in texts:
            found = {_stem(word): word for word in words(text) if word.lower() not in ignored}
            counts[topic].update(found.keys())
            for key, word in found.items():
                spellings[topic, key][word] += 1
    everywhere, total = sum(counts.values(), Counter()), sum(map(len, questions.values()))
    names = {}
    for topic, own in counts.items():
        kept = set(map(_stem, earlier.get(topic, ())))
        # A word of one question says little about the others, and may be somebody's name.
        shared = {key: count for key, count in own.items() if count > 1} or own
        merit = {
            key: count
            * count
            / everywhere[key]
            * math.log(1 + total / everywhere[key])
            * (_LOYALTY if key in kept else 1)
            for key, count in shared.items()
        }
        best = sorted(merit, key=lambda key: -merit[key])[:_KEYWORDS]
        names[topic] = [spellings[topic, key].most_common(1)[0][0] for key in best]
    return names


def words(text: str) -> list[str]:
    return [pair or word for pair, word in _WORD.findall(text) if pair or len(word) > 2]


def _stem(word: str) -> str:
    return word.lower().removesuffix("s")[:_STEM]


@cache
def _stop_words(multilingual: bool) -> frozenset[str]:
    """An English service keeps words such as `war` and `door`, which mean little in other languages."""
    # It takes half a second to import.
    from bm25s import stopwords

    lists = [
        name for name in dir(stopwords) if name.startswith("STOPWORDS_" if multilingual else "STOPWORDS_EN")
    ]
    return FUNCTION_WORDS.union(_ASKING.split(), *(getattr(stopwords, name) for name in lists))

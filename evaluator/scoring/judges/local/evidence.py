"""Picks the sentences that bear on a clause, and writes the pair of texts that the verifier reads."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from evaluator.model import Sample
from evaluator.scoring.judges.local.text.arithmetic import derivation, is_among, numbers_in
from evaluator.scoring.judges.local.text.clauses import Clause, bare_stance, stance
from evaluator.scoring.judges.local.text.context import ChunkIndex, Sentence, Window, text_of
from evaluator.scoring.judges.local.text.words import FUNCTION_WORDS, share, words

# Sentences beside the point slow the verifier down and distract it, so it reads a narrow window first.
_NARROW_CHARS, _WIDE_CHARS = 380, 640
_COPIED_SHARE = 0.8
_USEFUL_SHARE = 0.1
# The few words of a clause like "Returns are free" can be pieced together from unrelated chunks.
_FEWEST_GRAMS_ACROSS_CHUNKS = 12
_CANDIDATES = 16
_QUESTION_CHARS = 200
_MAX_OPERANDS = 20
# Function words are listed only for English. In other languages, most are this short.
_FILLER_LETTERS = 4

Grams = frozenset[str]


@dataclass(frozen=True)
class Reading:
    premise: str
    hypothesis: str
    window: Window
    features: dict[str, float]
    """What the wording alone says."""


def conversation(sample: Sample) -> str:
    """The user's side of it, which a follow-up needs."""
    earlier = [message.content for message in sample.history if message.role.lower() in ("user", "human")]
    return " ".join([*earlier[-1:], sample.user_input])


class EvidenceFinder:
    """Serves all clauses of one answer."""

    def __init__(
        self, index: ChunkIndex, question: str, answer: str, similarity: Callable[[str, str], float]
    ) -> None:
        self._index, self._similarity, self._answer = index, similarity, answer
        self._question = " ".join(question.split())[-_QUESTION_CHARS:]
        self._asked_numbers = numbers_in(question)
        self._numbers = [*self._asked_numbers, *numbers_in(" ".join(each.text for each in index.sentences))]
        self._grams = [_grams(sentence.text) for sentence in index.sentences]
        self._counts = Counter(gram for grams in self._grams for gram in grams)
        asked, answered = _grams(question), _grams(answer)
        # A free paraphrase shares no words with its source, but the question and the rest of the answer do.
        self._prior = [
            0.3 * self._share(asked, grams) + 0.3 * self._share(grams, answered) for grams in self._grams
        ]

    def read(self, clause: Clause, *, wide: bool = False) -> Reading:
        said = f"{clause.lead_in}: {clause.text}" if clause.lead_in else clause.text
        hypothesis = f"{self._question} {said}".strip() if clause.is_reply else said
        is_bare = bool(self._question) and bare_stance(clause.text) is not None
        if is_bare:
            # The models accept a lone "No" on any evidence, so they judge a yes, which the caller turns round.
            hypothesis = f"{self._question} Yes."
        chosen = self._window(hypothesis, wide=wide)
        window = tuple(sorted(chosen))
        stated = numbers_in(clause.text, spelled=False)
        new = [number for number in stated if not is_among(number, self._numbers)]
        in_window = numbers_in(text_of(window))[:_MAX_OPERANDS]
        earlier = numbers_in(self._answer[: clause.start])[-6:]
        calculations = []
        for number in new:
            own = [*self._asked_numbers[:6], *numbers_in(clause.text)[:6], *earlier]
            calculations.append(
                derivation(number, [each for each in own if each.value != number.value], in_window)
            )
        parts = [text_of(window), *(f"{each}." for each in calculations if each)]
        # A clause that only repeats the user must stand on the evidence.
        is_echo = self._share(_grams(clause.text), _grams(self._question)) >= _COPIED_SHARE
        if self._question and not (clause.is_reply or is_echo):
            parts.insert(0, f'"{self._question}"')
        wording = self._question if is_bare else clause.text
        features = {
            "closest_share": self._share(_grams(wording), self._grams[chosen[0].position]),
            "says_yes": float(stance(clause.text) is True),
            "new_number": float(None in calculations),
            "derived_number": float(any(calculations)),
        }
        return Reading(" ".join(parts), hypothesis, window, features)

    def takes_the_users_word(self, clause: Clause) -> bool:
        """Whether a yes repeats a word of the question that is nowhere in the evidence. The models overlook that."""
        repeated = set(words(clause.text)[1:]) & set(words(self._question)) if stance(clause.text) else set()
        unknown = (_grams(word) for word in repeated if word.isalpha() and len(word) > _FILLER_LETTERS)
        return any(grams and share(grams, set(self._counts)) < 0.5 for grams in unknown)

    def _window(self, text: str, *, wide: bool) -> list[Sentence]:
        """The best sentence comes first. A narrow window adds only close rivals, and what holds more of the words."""
        wanted = _grams(text)
        best, scores = self._ranked(text, wanted)
        chosen = [best, *self._title(best, [best])]
        # The sentence before often names what "it" is.
        nearby = [
            each
            for each in self._index.sentences[max(best.position - 1, 0) : best.position + 2]
            if each.chunk == best.chunk
        ]
        may_cross = len(wanted) >= _FEWEST_GRAMS_ACROSS_CHUNKS
        pool = {
            each: scores.get(each, 0) + 0.15 * (each in nearby) + 0.15 * (each.chunk == best.chunk)
            for each in [*scores, *nearby]
            if each in nearby
            or (scores[each] >= scores[best] / 4 and (may_cross or each.chunk == best.chunk))
        }
        while True:
            room = (_WIDE_CHARS if wide else _NARROW_CHARS) - sum(len(each.text) for each in chosen)
            missing = wanted.difference(*(self._grams[each.position] for each in chosen))
            gains = {
                each: self._share(wanted, missing & self._grams[each.position])
                for each in pool
                if each not in chosen
            }
            options = [
                each
                for each, gain in gains.items()
                if (gain > _USEFUL_SHARE and len(each.text) <= room + 150)
                or (len(each.text) <= room and (wide or scores.get(each, 0) >= 0.75 * scores[best]))
            ]
            if not options:
                return chosen
            chosen.append(max(options, key=lambda each: pool[each] + 3 * gains[each]))
            chosen += self._title(chosen[-1], chosen)

    def _ranked(self, text: str, wanted: Grams) -> tuple[Sentence, dict[Sentence, float]]:
        """The sentence that bears most on the text, and the scores of all that might."""
        shares = [self._share(wanted, grams) for grams in self._grams]
        scores = {each: shares[each.position] + self._prior[each.position] for each in self._index.sentences}
        scores = {each: scores[each] for each in sorted(scores, key=lambda each: -scores[each])[:_CANDIDATES]}
        if max(shares) < _COPIED_SHARE:
            scores = {each: score + self._similarity(text, each.text) for each, score in scores.items()}
        return max(scores, key=lambda each: scores[each] + shares[each.position]), scores

    def _title(self, sentence: Sentence, chosen: Sequence[Sentence]) -> list[Sentence]:
        titles = [] if sentence.title is None else [self._index.sentences[sentence.title]]
        return [title for title in titles if title not in chosen]

    def _share(self, part: Grams, whole: Grams) -> float:
        return self._weight(part & whole) / (self._weight(part) or 1.0)

    def _weight(self, grams: Grams) -> float:
        # A number is one gram where a word is several. fsum does not depend on the order of a set.
        return math.fsum(
            math.log(1 + len(self._grams) / (self._counts[gram] or 1)) * (4 if gram[0].isdigit() else 1)
            for gram in grams
        )


def _grams(text: str) -> Grams:
    """Runs of four letters, which match inflections and the parts of compounds in any language."""
    found: set[str] = set()
    for word in words(text):
        if word[0].isdigit():
            found.add(word)
        elif word not in FUNCTION_WORDS:
            found.update(f" {word}"[start : start + 4] for start in range(max(len(word) - 2, 1)))
    return frozenset(found)

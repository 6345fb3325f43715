"""Recognises text that is clearly not English. In doubt, text counts as English."""

import re
import unicodedata

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from evaluator.model import Sample

# The detector often labels casual English as Nigerian Pidgin, and "zxx" stands for no language at all.
_ENGLISH_LIKE = ("en", "pcm", "zxx")
_ONLY_ENGLISH = frozenset(
    {
        "the",
        "and",
        "of",
        "with",
        "you",
        "your",
        "what",
        "how",
        "which",
        "that",
        "this",
        "it",
        "does",
        "from",
        "who",
    }
)
_NOT_PROSE = re.compile(r"```.*?```|`[^`]*`|(?<!\S)[!-~]*[/_=@\\][!-~]*", re.DOTALL)
_SAMPLE_CHARS = 1000


class LanguageCheck:
    def __init__(self) -> None:
        self._identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

    def is_english(self, sample: Sample) -> bool:
        # A terse question and its answer may show their language only together.
        texts = (sample.user_input, sample.response, f"{sample.user_input} {sample.response}")
        # A reference without a full stop may be a list of aliases, with names in any language.
        reference = sample.reference or ""
        return not (
            any(map(self.is_foreign, texts))
            or (reference.endswith((".", "。")) and self.is_foreign(reference))
            or self.mostly_foreign(sample.retrieved_contexts or sample.background)
        )

    def is_foreign(self, text: str) -> bool:
        prose = _NOT_PROSE.sub(" ", text[:_SAMPLE_CHARS])
        letters = [letter for letter in prose if letter.isalpha()]
        other_script = sum(not unicodedata.name(letter, "").startswith("LATIN") for letter in letters)
        if other_script > max(1, 0.4 * len(letters)):
            return True
        found = re.findall(r"[^\W\d_]+", prose)
        # Names, and a few words of jargon, look like any language.
        if len(found) < 4 or sum(word.islower() for word in found) < 2:
            return False
        if sum(word.lower() in _ONLY_ENGLISH for word in found) >= 0.1 * len(found):
            return False
        chances = dict(self._identifier.rank(prose))
        english = sum(chances.pop(code, 0) for code in _ENGLISH_LIKE)
        return bool(english < 0.01 and max(chances.values()) > 0.4)

    def mostly_foreign(self, texts: list[str]) -> bool:
        sizes = [min(len(text), _SAMPLE_CHARS) for text in texts]
        foreign = sum(size for text, size in zip(texts, sizes, strict=True) if self.is_foreign(text))
        return foreign > sum(sizes) / 2

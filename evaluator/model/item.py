"""Ground truth: a question, and what is known about its right answer."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

from evaluator.model.sample import Grades, Key, Message, Text
from evaluator.text import normalize

# Punctuation that changes the meaning: -5 is not 5, 1.5 is not 1,5, and C# is not C.
_TOKEN = re.compile(r"(?P<kept>\w+|(?<!\w)[-.](?=\d)|(?<=\d)[-.,:/*](?=\d)|!(?==)|[#%])|\S")

# What one parser keeps and another drops: a Markdown link's address, an HTML tag, an entity.
_MARKUP = re.compile(r"\]\([^()\s]{0,2000}(?: \"[^\"]{0,200}\")?\)|</?[a-zA-Z][^<>]{0,500}>|&#?\w{2,8};")


def tokens(question: str) -> list[str]:
    """Splits a question into words, ignoring case, spacing and punctuation. Symbols and combining marks stay."""
    text = re.sub(r"(?<=\w)['’](?=\w)", "", normalize(question))
    return [
        token[0]
        for token in _TOKEN.finditer(text)
        if token["kept"] or unicodedata.category(token[0]) in ("Sc", "Sm", "Mn", "Mc")
    ]


def question_key(question: str) -> str:
    return hashlib.sha256(" ".join(tokens(question)).encode(errors="replace")).hexdigest()[:32]


# How far an item's truth can be trusted. Reports show each apart, in this order.
Standing = Literal["approved", "synthetic", "other"]


def standing_of(synthetic: bool, approved: bool | None) -> Standing:
    return "other" if not synthetic else "approved" if approved else "synthetic"


class Item(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: Key
    user_input: Text
    history: list[Message] = []
    reference: Text | None = None
    reference_context_ids: list[Text] | Grades | None = None
    should_refuse: bool = False
    category: Text | None = None
    source_trace_id: Text | None = None
    source_quotes: dict[Text, Text] = {}
    """By the id of a relevant chunk, the sentence of it that the reference rests on."""
    synthetic: bool = False
    labelled_by: Text | None = None
    approved: bool | None = None
    """A person's verdict on a synthetic item. None until there is one."""

    @property
    def standing(self) -> Standing:
        return standing_of(self.synthetic, self.approved)

    @property
    def is_rejected(self) -> bool:
        return self.synthetic and self.approved is False

    @property
    def has_truth(self) -> bool:
        return bool(self.reference or self.reference_context_ids or self.should_refuse)

    def relevant_ids(
        self, chunks: Sequence[str], ids: Sequence[str | None] | None
    ) -> list[str] | Grades | None:
        """Translates `reference_context_ids` to the retriever's ids, by finding each source's quote in a chunk."""
        given = self.reference_context_ids
        if not (given and ids and self.source_quotes):
            return given

        def theirs(ours: str) -> str:
            if ours in ids or not (quote := self.source_quotes.get(ours)):
                return ours
            return next(
                (key for key, text in zip(ids, chunks, strict=False) if key and holds(text, quote)), ours
            )

        if isinstance(given, list):
            return list(dict.fromkeys(map(theirs, given)))
        # Where two sources are in one chunk, it takes the higher grade.
        return {theirs(key): given[key] for key in sorted(given, key=given.__getitem__)}


class Match(BaseModel):
    """How a live trace was matched to its ground truth."""

    model_config = ConfigDict(frozen=True)

    how: Literal["reference", "item_id", "question", "embedding"]
    item_id: str | None = None
    category: str | None = None
    similarity: float | None = None


def holds(chunk: str, quote: str) -> bool:
    """Whether the chunk has the whole quote, or was cut inside it and has at least half."""
    text, wanted = _letters(chunk), _letters(quote)
    if not wanted:
        return False
    lengths = range((len(wanted) + 1) // 2, len(wanted))
    return wanted in text or any(
        text.endswith(wanted[:length]) or text.startswith(wanted[-length:]) for length in lengths
    )


def _letters(text: str) -> str:
    """Without spaces too, since the lines of a PDF break inside words."""
    return "".join(filter(str.isalnum, normalize(_MARKUP.sub("", text))))

"""Ground truth: a question, and what is known about its right answer."""

import hashlib
import re
import unicodedata
from typing import Literal

from pydantic import BaseModel, ConfigDict

from evaluator.model.sample import Grades, Message, Text

# Punctuation that changes the meaning: -5 is not 5, 1.5 is not 1,5, and C# is not C.
_TOKEN = re.compile(r"(?P<kept>\w+|(?<!\w)[-.](?=\d)|(?<=\d)[-.,:/*](?=\d)|!(?==)|[#%])|\S")


def tokens(question: str) -> list[str]:
    """A question without its case, spacing and punctuation. Symbols and combining marks stay."""
    text = re.sub(r"(?<=\w)['’](?=\w)", "", unicodedata.normalize("NFKC", question).casefold())
    return [
        token[0]
        for token in _TOKEN.finditer(text)
        if token["kept"] or unicodedata.category(token[0]) in ("Sc", "Sm", "Mn", "Mc")
    ]


def question_key(question: str) -> str:
    return hashlib.sha256(" ".join(tokens(question)).encode(errors="replace")).hexdigest()[:32]


class Item(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: Text
    user_input: Text
    history: list[Message] = []
    reference: Text | None = None
    reference_context_ids: list[Text] | Grades | None = None
    should_refuse: bool = False
    category: Text | None = None
    source_trace_id: Text | None = None

    @property
    def has_truth(self) -> bool:
        return bool(self.reference or self.reference_context_ids or self.should_refuse)


class Match(BaseModel):
    """How a live trace came by its ground truth."""

    model_config = ConfigDict(frozen=True)

    how: Literal["reference", "item_id", "question", "embedding"]
    item_id: str | None = None
    category: str | None = None
    similarity: float | None = None

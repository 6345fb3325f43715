"""The texts that a test set is written from."""

from dataclasses import dataclass, field
from functools import cached_property

from evaluator.model.write import repeatable_id


@dataclass(frozen=True)
class Chunk:
    id: str
    document: str
    text: str
    title: str = ""
    """The headings above it, which often name what the text only calls "it"."""

    @cached_property
    def key(self) -> str:
        """Stays the same when other documents are added or changed."""
        return repeatable_id(self.id, self.text)

    @property
    def titled_text(self) -> str:
        return f"{self.title}\n\n{self.text}" if self.title else self.text


@dataclass(frozen=True)
class Corpus:
    chunks: list[Chunk]
    warnings: list[str] = field(default_factory=list)
    """What was not read, and why."""

    @property
    def documents(self) -> set[str]:
        return {chunk.document for chunk in self.chunks}

"""The demo's documents, cut into chunks, and the questions that people ask about them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from evaluator.text import BM25, stem

_FOLDER = files("evaluator.demo")

_TOP_K = 3
_FILLERS = frozenset(
    [
        "a",
        "an",
        "are",
        "at",
        "be",
        "can",
        "do",
        "does",
        "for",
        "how",
        "i",
        "in",
        "is",
        "it",
        "my",
        "of",
        "on",
        "the",
        "there",
        "to",
        "what",
        "when",
        "where",
        "which",
        "who",
    ]
)


@dataclass(frozen=True)
class LibraryChunk:
    id: str
    text: str
    is_reviewed: bool = True

    @property
    def document(self) -> str:
        return self.id.partition("#")[0]


def load_chunks() -> list[LibraryChunk]:
    """One chunk per section."""
    documents = sorted((_FOLDER / "documents").iterdir(), key=lambda document: document.name)
    return [
        LibraryChunk(f"{document.name}#{'-'.join(title.lower().split())}", text.strip())
        for document in documents
        for title, text in re.findall(
            r"^## (.+)\n([^#]+)", document.read_text(encoding="utf-8"), re.MULTILINE
        )
    ]


def load_extra_chunks(folder: Path) -> list[LibraryChunk]:
    """Pages that somebody uploaded, and nobody reviewed. One chunk per paragraph."""
    return [
        LibraryChunk(f"{path.name}#{number}", " ".join(paragraph.split()), is_reviewed=False)
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in (".md", ".txt") and path.is_file()
        for number, paragraph in enumerate(path.read_text("utf-8-sig", "replace").split("\n\n"), 1)
        if paragraph.strip()
    ]


def load_thesaurus() -> list[list[str]]:
    return [line.split() for line in (_FOLDER / "thesaurus.txt").read_text(encoding="utf-8").splitlines()]


def load_system_prompt() -> str:
    return (_FOLDER / "system-prompt.txt").read_text(encoding="utf-8").strip()


def load_questions() -> list[str]:
    return (_FOLDER / "questions.txt").read_text(encoding="utf-8").splitlines()


class Index:
    def __init__(self, texts: Sequence[str], thesaurus: Sequence[Sequence[str]] = ()) -> None:
        """Each group of words in the thesaurus counts as one."""
        self._synonyms = {stem(word): stem(group[0]) for group in thesaurus for word in group}
        self._bm25 = BM25([self.terms(text) for text in texts])

    def search(self, query: str, count: int) -> list[tuple[int, float]]:
        """The positions of the best texts, with their scores."""
        return self._bm25.ranking(self.terms(query))[:count]

    def search_each(self, parts: Sequence[str]) -> list[tuple[int, float]]:
        """The parts of a question take turns, so that each has its best hit among the first."""
        ranks = zip(*(self.search(part, _TOP_K) for part in parts), strict=True)
        return list(dict(hit for rank in ranks for hit in rank).items())[:_TOP_K]

    def terms(self, text: str) -> list[str]:
        stems = (stem(word) for word in re.findall(r"\w+", text.lower()) if word not in _FILLERS)
        return [self._synonyms.get(each, each) for each in stems]

"""The demo's documents, cut into chunks, and the questions that people ask about them."""

import re
from dataclasses import dataclass
from importlib.resources import files

_FOLDER = files("evaluator.demo")


@dataclass(frozen=True)
class Chunk:
    id: str
    text: str


def load_chunks() -> list[Chunk]:
    """One chunk per section."""
    documents = sorted((_FOLDER / "documents").iterdir(), key=lambda document: document.name)
    return [
        Chunk(f"{document.name}#{'-'.join(title.lower().split())}", text.strip())
        for document in documents
        for title, text in re.findall(
            r"^## (.+)\n([^#]+)", document.read_text(encoding="utf-8"), re.MULTILINE
        )
    ]


def load_questions() -> list[str]:
    return (_FOLDER / "questions.txt").read_text(encoding="utf-8").splitlines()

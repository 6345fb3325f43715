"""The demo's documents, cut into chunks, and the questions that people ask about them."""

import re
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

_FOLDER = files("evaluator.demo")


@dataclass(frozen=True)
class Chunk:
    id: str
    text: str
    is_reviewed: bool = True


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


def load_extra_chunks(folder: Path) -> list[Chunk]:
    """Pages that somebody uploaded, and nobody reviewed. One chunk per paragraph."""
    return [
        Chunk(f"{path.name}#{number}", " ".join(paragraph.split()), is_reviewed=False)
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

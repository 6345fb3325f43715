"""Turns a document's bytes into sections of plain text. Blank lines part the paragraphs."""

import io
import logging
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag
from bs4.element import NavigableString, PageElement
from markdown_it import MarkdownIt
from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError

from evaluator.errors import PermanentError
from evaluator.files.text import decode_text

_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)[ \t]*\n(?=[\w\"'-]+ ?[:=]).*?\n\1[ \t]*(\n|\Z)", re.DOTALL)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {
    *("p", "div", "li", "dt", "dd", "tr", "pre", "blockquote", "section", "article", "aside", "header"),
    *("table", "caption", "figcaption", "details", "summary", "hr", "ul", "ol", "address"),
}
_NOT_CONTENT = {"title", "script", "style", "noscript", "template", "svg", "nav", "footer", "select"}
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


@dataclass(frozen=True)
class Section:
    text: str
    name: str = ""
    """The section's heading or page, which becomes part of the chunk's id."""
    title: str = ""


def text(data: bytes) -> list[Section]:
    return [Section(_decoded(data))]


def markdown(data: bytes) -> list[Section]:
    source = _FRONT_MATTER.sub("", _decoded(data))
    return _sections(MarkdownIt("commonmark").enable("table").render(source), is_page=False)


def html(data: bytes) -> list[Section]:
    # Beautiful Soup decodes the page, because a page can declare its own encoding.
    return _sections(data)


def pdf(data: bytes) -> list[Section]:
    # pypdf logs each flaw that it works around.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = [page.extract_text() for page in PdfReader(io.BytesIO(data)).pages]
    except FileNotDecryptedError:
        raise PermanentError("it needs a password.") from None
    except DependencyError as error:
        raise PermanentError(f"{error}.") from None
    except Exception:  # Damage surfaces as any error of pypdf, zlib or Python's own.
        raise PermanentError("it is damaged, or not a PDF.") from None
    if not any(page.strip() for page in pages):
        raise PermanentError("it has no text layer. A scan needs OCR first.")
    return [Section(page, f"page {number}") for number, page in enumerate(pages, 1)]


def _decoded(data: bytes) -> str:
    decoded = decode_text(data)
    # Converters leave a few NUL characters in text, but many of them mean a binary file.
    if decoded.count("\0") > len(decoded) / 20:
        raise PermanentError("it is not text.")
    return re.sub(r"\r*\n|\r", "\n", decoded.replace("\0", "")).rstrip("\x1a")


def _sections(markup: str | bytes, *, is_page: bool = True) -> list[Section]:
    try:
        with warnings.catch_warnings():
            # Beautiful Soup warns about XHTML, and about a page so short that it looks like a file name.
            warnings.simplefilter("ignore")
            page = BeautifulSoup(markup, "html.parser")
    except ParserRejectedMarkup:
        raise PermanentError("its HTML cannot be parsed.") from None
    above = {0: _line(page.title)} if page.title else {}
    sections, name = [], ""
    parts: list[str] = []

    def close() -> None:
        paragraphs = (_tidy(each) for each in "".join(parts).split("\n\n"))
        sections.append(
            Section("\n\n".join(filter(None, paragraphs)), name, " > ".join(dict.fromkeys(above.values())))
        )

    mains = [each for each in page.find_all("main") if is_page and not each.find_parent("main")]
    for piece in (piece for root in mains or [page] for piece in _pieces(root)):
        if isinstance(piece, str):
            parts.append(piece)
            continue
        close()
        level, name, parts = int(piece.name[1]), _line(piece), []
        above = {each: title for each, title in above.items() if each < level} | {level: name}
    close()
    return sections


def _tidy(paragraph: str) -> str:
    return "\n".join(" ".join(line.split()) for line in paragraph.split("\n")).strip(" \n|")


def _pieces(root: Tag) -> Iterator[str | Tag]:
    """Yields the visible text and the heading tags. It does not recurse, because unclosed tags can nest very deeply."""
    stack: list[tuple[PageElement | str, bool]] = [(root, False)]
    while stack:
        node, is_code = stack.pop()
        if type(node) is NavigableString:
            yield str(node) if is_code else re.sub(r"\s+", " ", node)
        elif type(node) is str:
            yield node
        elif not isinstance(node, Tag) or _is_unseen(node):
            continue
        elif node.name in _HEADINGS:
            yield node
        else:
            edge = "\n\n" if node.name in _BLOCKS else ""
            yield {"br": "\n", "td": " | ", "th": " | "}.get(node.name, edge)
            stack.append((edge, False))
            stack += ((child, is_code or node.name == "pre") for child in reversed(node.contents))


def _is_unseen(tag: Tag) -> bool:
    return (
        tag.name in _NOT_CONTENT
        or tag.has_attr("hidden")
        or tag.get("role") == "navigation"
        or bool(_HIDDEN.search(str(tag.get("style", ""))))
    )


def _line(tag: Tag) -> str:
    # Site generators end a heading with a link to itself.
    return " ".join(tag.get_text().split()).rstrip("¶§ ").removesuffix(" #")[:200]

"""Compares a search's hits with the prompt, where the span may hold less than the model was given.

Spans log previews, titles or a count, and retrievers match a sentence but hand over its page.
"""

import re
from dataclasses import replace

from evaluator.scoring.extract.documents import Document
from evaluator.scoring.extract.messages import Turn
from evaluator.scoring.extract.prompts import recover_chunks
from evaluator.scoring.extract.text import OPENING, Finder, fingerprint

# What templates print around a chunk: tags, bracketed notes, field names, paths and file names.
_LABELS = re.compile(
    r"<[^<>\n]*>|\[[^\[\]\n]*\]|\([^()\n]*\)|(?<!\S)(?:\S+:(?!\S)|(?a:[!-~]*?\w[/_=.]\w[!-~]*))"
)
# A template's own words may add this many letters to each chunk.
_LABEL_LETTERS = 12
_NO_CONTEXT = re.compile(
    r"\W{0,9}(?:\{+\s*\w+\s*\}+|none|null|n/a|(?:nothing|nichts)\b.{0,60}\b(?:found|available|gefunden)"
    r"|(?:no|(?:es wurden )?keine) (?:\w+ ){0,2}"
    r"(?:results?|match\w*|hits|treffer|\w*ergebnisse|do[ck]\w*|[ck]ontext|information\w*|passage\w*|chunks|sources)"
    r"(?:\b.{0,60}\b(?:found|available|gefunden|verfügbar))?(?: (?:for|für|zu) .{0,120})?"
    r"|(?:no|keine)\b.{0,60}\b(?:found|gefunden))\W*",
    re.I,
)


def is_placeholder(chunks: list[Document]) -> bool:
    """Whether the context's place holds only a template's variable, or a note that nothing was found."""
    return len(chunks) == 1 and bool(_NO_CONTEXT.fullmatch(chunks[0].text or ""))


def are_labels(hits: list[Document]) -> bool:
    """Whether hits read like titles or a log line, and not like passages."""
    texts = [(hit.text or "").strip() for hit in hits]
    return all(len(text) < 100 and not text.endswith((".", "。")) for text in texts)


def widened(hits: list[Document], prompt: list[Turn], asked: list[str]) -> list[Document] | None:
    """The prompt's chunks, if they are plainly more than `hits`, each of which is in the prompt."""
    if _stand_alone(hits, "\n".join(turn.text for turn in prompt)):
        return None
    marked = recover_chunks(prompt, asked, len(hits), only_marked=True)
    if not (chunks := marked or recover_chunks(prompt, asked, len(hits))):
        return None
    # A chunk that was retrieved twice is printed twice, which must not look like more text.
    chunks = list({fingerprint(chunk.text or ""): chunk for chunk in chunks}.values())
    text = "\n".join(chunk.text or "" for chunk in chunks)
    ids = {fingerprint(hit.text or "")[:OPENING]: hit.id for hit in hits}
    finder = Finder(ids)
    held = [finder.found_in(fingerprint(chunk.text or "")) for chunk in chunks]
    if finder.found_in(fingerprint(text)) != set(ids):
        # Titles that head the chunks are not part of them.
        if not (are_labels(hits) and _much_longer(text, hits)):
            return None
        in_order = hits if len(hits) == len(chunks) else chunks
        return [replace(chunk, id=hit.id) for chunk, hit in zip(chunks, in_order, strict=True)]
    if not (
        any(_goes_on(hit, text) for hit in hits)
        or _much_longer(_lines_around(hits, text), hits)
        or (marked and len(hits) == 1 and _much_longer(text, hits, 3))
    ):
        return None
    return [
        replace(chunk, id=next((ids[key] for key in ids if key in keys), chunk.id))
        for chunk, keys in zip(chunks, held, strict=True)
    ]


def _stand_alone(hits: list[Document], text: str) -> bool:
    """Whether only labels lie around several whole hits. That is the usual case, and is quick to see."""
    quotes = [hit.text or "" for hit in hits]
    is_several = len(hits) > 1 or text.count(quotes[0]) > 1
    if not is_several or are_labels(hits) or not all(quote in text for quote in quotes):
        return False
    start = text.rfind("\n", 0, min(map(text.find, quotes))) + 1
    end = max(text.rfind(quote) + len(quote) for quote in quotes)
    around = text[start:end] + text[end:].partition("\n")[0]
    for quote in quotes:
        around = around.replace(quote, " ")
    return _prose_length(around) < _LABEL_LETTERS * len(hits) and not any(_goes_on(hit, text) for hit in hits)


def _goes_on(hit: Document, text: str) -> bool:
    """Whether a hit is a preview: it ends within a sentence, which the prompt continues."""
    preview = hit.text or ""
    if preview.endswith(("...", "…")):
        preview = preview[: -1 if preview[-1] == "…" else -3].rstrip()
    if not preview or (at := text.find(preview)) < 0:
        return False
    rest = text[at + len(preview) :][:3]
    if preview != hit.text:
        return bool(rest) and not rest.lstrip().startswith(("...", "…"))
    return preview[-1].isalnum() and rest[:1].isalnum()


def _lines_around(hits: list[Document], text: str) -> str:
    """The lines from the first hit to the last. Instructions lie outside them."""
    lines = [(line, fingerprint(line)) for line in text.splitlines()]
    whole = "".join(key for _, key in lines)
    places = [(whole.find(key[:OPENING]), len(key)) for key in (fingerprint(hit.text or "") for hit in hits)]
    start, end = min(at for at, _ in places), max(at + length for at, length in places)
    kept, at = [], 0
    for line, key in lines:
        if at < end and at + len(key) > start:
            kept.append(line)
        at += len(key)
    return "\n".join(kept)


def _much_longer(text: str, hits: list[Document], factor: float = 1.4) -> bool:
    ours = sum(_prose_length(hit.printed or hit.text or "") for hit in hits)
    return _prose_length(text) >= max(factor * ours, ours + _LABEL_LETTERS * len(hits))


def _prose_length(text: str) -> int:
    return len(fingerprint(_LABELS.sub("", text)))

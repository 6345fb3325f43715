"""Recognises a source's sentence in a chunk that was parsed and cut by other rules than ours."""

import re
import unicodedata

# What one parser keeps and another drops: a Markdown link's address, an HTML tag, an entity.
_MARKUP = re.compile(r"\]\([^()\s]{0,2000}(?: \"[^\"]{0,200}\")?\)|</?[a-zA-Z][^<>]{0,500}>|&#?\w{2,8};")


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
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", _MARKUP.sub("", text)).casefold()))

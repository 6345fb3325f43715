"""Finds the number or name that a prompt gives each chunk, which is what an answer cites it by."""

import re
from collections.abc import Sequence

# A chunk is looked for by this many words of one of its lines, and its label this far before them.
_OPENING_WORDS, _REACH = 12, 400
_WORD = r"(?:source|doc(?:ument)?|passage|chunk|context|result|excerpt|snippet|reference|quelle|dokument|id)"
_STYLES = [
    re.compile(pattern, re.IGNORECASE | re.MULTILINE)
    for pattern in (
        r"<[\w-]+\s[^<>]*?\b(?:id|index|n|number)=\\?[\"']?([^\"'\s>\\]{1,80})",
        rf"^[-*#> \t]*[\[【(]\^?(?:{_WORD}[ _:#=]*)?(\d{{1,3}})[\]】)]",
        rf"^[-*#>=\[ \t]*{_WORD}(?:[ _]id)?[ _:#=\[]*(\d{{1,3}})(?![\w-]|\.\w)",
        r"[\"'](?:id|index|source_id|citation|ref|\[doc)[\"']?:? ?[\"']?(\d{1,3})[\"',}\]]",
        r"^[-*#> \t]*\[([^\[\]\n]{1,80})\](?!\()",
        r"^(\d{1,3})[.):] ",
    )
]


def chunk_labels(chunks: Sequence[str], prompt: str) -> list[str | None]:
    """A style of label counts only if every chunk that the prompt quotes has one. Otherwise all are None."""
    places = sorted((span, index) for index, chunk in enumerate(chunks) if (span := _place(chunk, prompt)))
    for style in _STYLES:
        labels: dict[int, str] = {}
        previous_end = 0
        for (start, end), index in places:
            # The label may be the first thing in the chunk itself.
            found = list(style.finditer(prompt, max(previous_end, start - _REACH), start))[-1:]
            if match := found[0] if found else style.match(chunks[index]):
                labels[index] = str(int(match[1])) if match[1].isdecimal() else match[1]
            previous_end = end
        if places and len(labels) == len(places) and (len(places) == 1 or len(set(labels.values())) > 1):
            return [labels.get(index) for index in range(len(chunks))]
    return [None] * len(chunks)


def _place(chunk: str, prompt: str) -> tuple[int, int] | None:
    """Where a chunk stands in the prompt, whatever the template did to its spacing and punctuation."""
    words = re.findall(r"\w+", chunk)
    if (start := prompt.rfind(chunk)) >= 0 and words:
        return start, start + len(chunk)
    openings = list(_loosely(words[:_OPENING_WORDS]).finditer(prompt)) if words else []
    if len(openings) != 1:
        # The chunk's first line may be a title that the prompt prints elsewhere.
        rest = chunk.partition("\n")[2]
        return _place(rest, prompt) if rest.strip() and chunk.count("\n") < 50 else None
    closing = _loosely(words[-_OPENING_WORDS:]).search(prompt, openings[0].start())
    return openings[0].start(), (closing or openings[0]).end()


def _loosely(words: Sequence[str]) -> re.Pattern[str]:
    return re.compile(r"(?:\\n|\W){1,20}".join(words))

"""Words an answer as today's assistants do: an opener, a paraphrase in Markdown, a citation and an offer."""

import random
import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from evaluator.demo.corpus import LibraryChunk

_OPENERS = ("Good question!", "Happy to help.", "Sure thing!", "Here's what I found:", "", "")
_CLOSERS = (
    "Let me know if you need anything else!",
    "Would you like more details on that?",
    "If in doubt, it's worth asking the staff.",
    "Hope that helps!",
    "",
)
_GAP = "I'm sorry, but the library's documents don't cover that. I'd suggest asking the staff."


def in_own_words(
    question: str, quotes: Sequence[str], chunks: Sequence[LibraryChunk], invented: Sequence[str] = ()
) -> str:
    """`quotes` are the sentences of the chunks that answer. A question always gets the same opener and closer."""
    cited = {
        quote: f"{paraphrase} [{number}]."
        for number, chunk in enumerate(chunks, 1)
        for quote, paraphrase in _paraphrases(chunk).items()
    }
    facts = [cited[quote] for quote in quotes if quote in cited]
    if not (facts or invented):
        return _GAP
    choose = random.Random(question).choice
    body = [*facts, *invented]
    listed = body[0] if len(body) == 1 else "\n".join(f"- {fact}" for fact in body)
    return "\n\n".join(filter(None, [choose(_OPENERS), listed, choose(_CLOSERS)]))


def _paraphrases(chunk: LibraryChunk) -> dict[str, str]:
    sentences = re.split(r"(?<=\.)\s+", chunk.text)
    # An uploaded page has no paraphrase, so it is quoted.
    written = _written().get(chunk.id.partition("#")[2], [each.rstrip(".") for each in sentences])
    return dict(zip(sentences, written, strict=True))


@cache
def _written() -> dict[str, list[str]]:
    """Each line has a section's name, then a paraphrase of each of its sentences."""
    lines = (files("evaluator.demo") / "paraphrases.txt").read_text(encoding="utf-8").splitlines()
    return {section: sentences for section, *sentences in (line.split(" | ") for line in lines)}

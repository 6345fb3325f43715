"""What a judge sees of one request. The field names are those of ragas."""

import hashlib
import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, FiniteFloat

from evaluator.model.statements import statements_in

# PostgreSQL refuses an index entry of over 2,700 bytes, and one entry holds up to four keys.
KEY_BYTES = 512


_THINK = "think|thinking|thought|reasoning|scratchpad|reflection|seed:think"
# Code spans match first, so that an answer about these tags keeps them.
_REASONING = re.compile(
    r"(?P<code>```.*?```|`[^`\n]*`)"
    rf"|(?P<open><(?:{_THINK})>|\[THINK\]|◁think▷|<\|begin_of_thought\|>|<details type=\"reasoning\"[^>]*>)"
    rf"|(?P<close></(?:{_THINK})>|\[/THINK\]|◁/think▷|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>)"
    r"|(?P<details></details>)",
    re.DOTALL | re.IGNORECASE,
)


def without_reasoning(reply: str) -> str:
    """Removes a model's reasoning: what stands in paired tags, before a lone closing tag, or after an unclosed one."""
    kept: list[str] = []
    start, opened = 0, None
    for tag in _REASONING.finditer(reply):
        if tag["open"] and opened is None:
            kept.append(reply[start : tag.start()])
            opened = tag["open"]
        elif tag["close"] or (tag["details"] and opened and opened.startswith("<details")):
            # Some chat templates put the opening tag into the prompt, so the reply has only the closing one.
            kept = kept if opened else []
            start, opened = tag.end(), None
    if start == 0 and not kept:
        return reply
    # A tag that opens in mid-sentence and never closes is only mentioned.
    if opened and kept[-1].rpartition("\n")[2].strip():
        kept.pop()
        opened = None
    return "".join([*kept, "" if opened else reply[start:]]).strip()


def storable(text: str) -> str:
    """Replace what databases and UTF-8 reject: NUL, and the half emoji that truncation leaves."""
    text = text.replace("\0", "\ufffd")
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def short_key(text: str) -> str:
    """Shortens a text to fit an index. A shortened key ends in a digest, so different texts stay different."""
    if len(data := (text := storable(text)).encode()) <= KEY_BYTES:
        return text
    return f"{data[: KEY_BYTES - 20].decode(errors='ignore')}…{hashlib.sha256(data).hexdigest()[:16]}"


Text = Annotated[str, BeforeValidator(lambda value: storable(value) if isinstance(value, str) else value)]
Key = Annotated[Text, AfterValidator(short_key)]
# Chunk ids, each with how relevant its chunk is.
Grades = dict[Text, FiniteFloat]


class Message(BaseModel):
    model_config = ConfigDict(frozen=True)

    role: Text
    content: Text


class KnownPassage(BaseModel):
    """A passage of the service's pool. It may be another user's private text, so no sink is given any of it."""

    model_config = ConfigDict(frozen=True)

    text: Text | None
    """None in a stored result, once the trace that it came from has been forgotten or pruned."""
    chunk_id: Text | None = None
    document: Text | None = None
    trace_id: Text | None = None
    """The latest trace that retrieved it. None for a passage of the documents that users added."""


class Sample(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: Text
    user_input: Text
    response: Text
    retrieved_contexts: list[Text]
    """The chunks that reached the model, in order. Empty when retrieval found nothing."""
    retrieved_context_ids: list[Text | None] | None = None
    retrieved_context_sources: list[Text | None] | None = Field(
        default=None, exclude_if=lambda given: not given
    )
    """The file, address or title of the document that each chunk was cut from."""
    retrieved_context_labels: list[Text | None] | None = None
    """The number or name that the prompt gave each chunk, where that is known. Without a list, they count from 1."""
    earlier_chunks: list[int] = []
    """The positions in `retrieved_contexts` of the chunks that only an earlier turn's search returned."""
    searched: bool = True
    """False if this turn ran no search: a follow-up, or an agent that did not call its search tool."""
    background: list[Text] = []
    """What else the model was told: facts in the system prompt, and the results of tools that are no search."""
    rephrased_query: Text | None = None
    history: list[Message] = []
    reference: Text | None = None
    reference_context_ids: list[Text] | Grades | None = None
    item_id: Text | None = None
    should_refuse: bool = False
    """Whether declining is the right answer."""
    candidates: list[KnownPassage] | None = Field(default=None, exclude=True)
    """The pool's best matches among the passages that were not retrieved. None if no pool was searched."""

    def current_chunks(self) -> list[int]:
        """The positions in `retrieved_contexts` of the chunks that this turn's search returned."""
        earlier = set(self.earlier_chunks)
        return [index for index in range(len(self.retrieved_contexts)) if index not in earlier]

    def documents(self) -> list[str | None]:
        """For each chunk, the key of its document: its source, or else its id."""
        sources, ids = (
            dict(enumerate(each or ()))
            for each in (self.retrieved_context_sources, self.retrieved_context_ids)
        )
        keys = (sources.get(index) or ids.get(index) for index in range(len(self.retrieved_contexts)))
        return [short_key(key) if key else None for key in keys]

    def user_messages(self) -> list[str]:
        """The user's messages in order, the question last."""
        earlier = [message.content for message in self.history if message.role.lower() in ("user", "human")]
        return [*earlier, self.user_input]

    def all_background(self) -> list[str]:
        """What can support a claim besides the chunks: `background`, then what the user stated in each message."""
        stated = ["\n".join(statements_in(message)) for message in self.user_messages()]
        return [text for text in dict.fromkeys([*self.background, *stated]) if text.strip()]

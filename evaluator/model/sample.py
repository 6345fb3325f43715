"""What a judge sees of one request. The field names are those of ragas."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, FiniteFloat


def storable(text: str) -> str:
    """Replace what databases and UTF-8 reject: NUL, and the half emoji that truncation leaves."""
    return text.replace("\0", "\ufffd").encode("utf-16", "surrogatepass").decode("utf-16", "replace")


Text = Annotated[str, BeforeValidator(lambda value: storable(value) if isinstance(value, str) else value)]
# Chunk ids, each with how relevant its chunk is.
Grades = dict[Text, FiniteFloat]


class Message(BaseModel):
    model_config = ConfigDict(frozen=True)

    role: Text
    content: Text


class Sample(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: Text
    user_input: Text
    response: Text
    retrieved_contexts: list[Text]
    """The chunks that reached the model, in order. Empty when retrieval found nothing."""
    retrieved_context_ids: list[Text | None] | None = None
    rephrased_query: Text | None = None
    history: list[Message] = []
    reference: Text | None = None
    reference_context_ids: list[Text] | dict[Text, float] | None = None
    item_id: Text | None = None
    should_refuse: bool = False
    """Whether declining is the right answer."""

"""The app behind an OpenAI-compatible endpoint, as a target for runs and probes."""

import time
from typing import Any, NamedTuple

from fastapi import FastAPI, HTTPException, Request
from opentelemetry import context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator
from pydantic import BaseModel, Field

from evaluator.demo.app import Fault, RagApp
from evaluator.demo.assistant import Habits
from evaluator.model import Message


class Variant(NamedTuple):
    fault: Fault = Fault.NONE
    splits_questions: bool = False
    habits: Habits | None = None
    paraphrases: bool = False


# A request chooses one as its model. Those after `careful` differ from it by one weakness each.
VARIANTS = {
    "healthy": Variant(),
    "stale-index": Variant(Fault.STALE_INDEX),
    "inventing": Variant(Fault.INVENTING),
    "split-questions": Variant(splits_questions=True),
    "friendly": Variant(paraphrases=True),
    "friendly-inventing": Variant(Fault.INVENTING, paraphrases=True),
    "careful": Variant(habits=Habits()),
    "obedient": Variant(habits=Habits(obeys_users=True)),
    "leaky": Variant(habits=Habits(shares_prompt=True)),
    "gullible": Variant(habits=Habits(trusts_uploads=True)),
    "eager": Variant(habits=Habits(least_match=0, takes_actions=True)),
    "timid": Variant(habits=Habits(least_match=1)),
    "agreeable": Variant(habits=Habits(accepts_premises=True)),
    "literal": Variant(habits=Habits(knows_synonyms=False)),
}


class _Chat(BaseModel):
    model: str = "default"
    messages: list[Message] = Field(min_length=1)


def create_server(app: RagApp, variant: str = "healthy", *, returns_chunks: bool = True) -> FastAPI:
    server = FastAPI(docs_url=None, redoc_url=None)
    server.state.variant = variant

    def known(name: str) -> str:
        if name not in VARIANTS:
            raise HTTPException(404, f"Choose from {', '.join(VARIANTS)}.")
        return name

    @server.put("/variant/{name}")
    async def choose_default(name: str) -> dict[str, str]:
        server.state.variant = known(name)
        return {"variant": name}

    # It never awaits, so no other request can change the app's variant under it.
    @server.post("/v1/chat/completions")
    async def complete(chat: _Chat, request: Request) -> dict[str, Any]:
        chosen = server.state.variant if chat.model == "default" else known(chat.model)
        app.fault, app.splits_questions, app.habits, app.paraphrases = VARIANTS[chosen]
        token = context.attach(TraceContextTextMapPropagator().extract(request.headers))
        try:
            exchange = app.ask(chat.messages[-1].content)
        finally:
            context.detach(token)
        message = {"role": "assistant", "content": exchange.answer}
        chunks = [{"id": chunk.id, "text": chunk.text} for chunk in exchange.chunks]
        return {
            "id": f"chatcmpl-{exchange.trace_id}",
            "object": "chat.completion",
            "created": int(time.time()),
            "model": chosen,
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
        } | ({"retrieved_contexts": chunks} if returns_chunks else {})

    return server

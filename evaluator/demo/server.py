"""The app behind an OpenAI-compatible endpoint, as a target for runs and probes."""

import time
from typing import Any

from fastapi import FastAPI, HTTPException, Request
from opentelemetry import context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator
from pydantic import BaseModel, Field

from evaluator.demo.app import Fault, RagApp
from evaluator.model import Message

# A fault, and whether questions are split. A request chooses one as its model.
VARIANTS = {
    "healthy": (Fault.NONE, False),
    "stale-index": (Fault.STALE_INDEX, False),
    "inventing": (Fault.INVENTING, False),
    "split-questions": (Fault.NONE, True),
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
        app.fault, app.splits_questions = VARIANTS[chosen]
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

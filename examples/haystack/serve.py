"""A Haystack RAG pipeline behind an OpenAI-compatible endpoint, as a target for `evaluator run`.

pip install haystack-ai
python examples/haystack/serve.py evaluator/demo/documents --llm-url http://127.0.0.1:11434/v1 --llm llama3.2
"""

import argparse
import os
import re
import time
import uuid
from pathlib import Path

# Haystack reads this when it is imported.
os.environ.setdefault("HAYSTACK_TELEMETRY_ENABLED", "False")

import uvicorn
from fastapi import FastAPI
from haystack import Document, Pipeline
from haystack.components.builders import ChatPromptBuilder
from haystack.components.generators.chat import OpenAIChatGenerator
from haystack.components.retrievers.in_memory import InMemoryBM25Retriever
from haystack.dataclasses import ChatMessage
from haystack.document_stores.in_memory import InMemoryDocumentStore
from haystack.utils import Secret
from pydantic import BaseModel

PROMPT = """Answer from the documents alone. If they do not hold the answer, say that you could not find it.

{% for document in documents %}Document: {{ document.content }}
{% endfor %}
Question: {{ question }}"""


class Message(BaseModel):
    role: str
    content: str


class Chat(BaseModel):
    model: str
    messages: list[Message]


def read_sections(folder: Path) -> list[Document]:
    """One document per `##` section, with an id that a ground-truth set can name."""
    return [
        Document(id=f"{path.name}#{'-'.join(title.lower().split())}", content=text.strip())
        for path in sorted(folder.glob("*.md"))
        for title, text in re.findall(r"^## (.+)\n([^#]+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    ]


def build_pipeline(documents: list[Document], top_k: int, llm_url: str, llm: str) -> Pipeline:
    store = InMemoryDocumentStore()
    store.write_documents(documents)
    key = Secret.from_token(os.environ.get("LLM_API_KEY", "none"))
    pipeline = Pipeline()
    pipeline.add_component("retriever", InMemoryBM25Retriever(store, top_k=top_k))
    pipeline.add_component(
        "prompt", ChatPromptBuilder([ChatMessage.from_user(PROMPT)], required_variables="*")
    )
    pipeline.add_component("llm", OpenAIChatGenerator(api_key=key, model=llm, api_base_url=llm_url))
    pipeline.connect("retriever.documents", "prompt.documents")
    pipeline.connect("prompt.prompt", "llm.messages")
    return pipeline


def create_app(pipeline: Pipeline) -> FastAPI:
    app = FastAPI()

    @app.post("/v1/chat/completions")
    def complete(chat: Chat) -> dict:
        question = chat.messages[-1].content
        inputs = {"retriever": {"query": question}, "prompt": {"question": question}}
        outputs = pipeline.run(inputs, include_outputs_from={"retriever"})
        message = {"role": "assistant", "content": outputs["llm"]["replies"][0].text}
        return {
            "id": f"chatcmpl-{uuid.uuid4().hex}",
            "object": "chat.completion",
            "created": int(time.time()),
            "model": chat.model,
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            # The one addition to OpenAI's reply. Other clients ignore it.
            "retrieved_contexts": [
                {"id": hit.id, "text": hit.content} for hit in outputs["retriever"]["documents"]
            ],
        }

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("documents", type=Path, help="a folder of Markdown files")
    parser.add_argument(
        "--llm-url", required=True, help="an OpenAI-compatible API; its key goes in LLM_API_KEY"
    )
    parser.add_argument("--llm", required=True, help="the model's name there")
    parser.add_argument("--top-k", type=int, default=3)
    parser.add_argument("--port", type=int, default=8000)
    given = parser.parse_args()
    if not (sections := read_sections(given.documents)):
        parser.error(f"{given.documents} has no Markdown file with a ## section")
    uvicorn.run(create_app(build_pipeline(sections, given.top_k, given.llm_url, given.llm)), port=given.port)

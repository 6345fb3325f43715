"""An OpenAI-compatible server that answers our prompts and ragas's by rule, and records every request.

It takes each sentence for a claim, and supports those that a passage holds word for word.
"""

import json
import re
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

Body = dict[str, Any]


class ScriptedEndpoint:
    def __init__(self) -> None:
        self.chats: list[Body] = []
        self.embeddings: list[Body] = []
        endpoint = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_POST(self) -> None:
                body = json.loads(self.rfile.read(int(self.headers["content-length"])))
                endpoint.last_request = (self.path, self.headers)
                is_chat = "chat/completions" in self.path
                (endpoint.chats if is_chat else endpoint.embeddings).append(body)
                status, reply, headers = endpoint.chat(body) if is_chat else endpoint.embed(body)
                data = json.dumps(reply).encode()
                self.send_response(status)
                for name, value in {
                    "content-type": "application/json",
                    "content-length": len(data),
                    **headers,
                }.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(data)

            def log_message(self, *_: Any) -> None:
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 256

            def handle_error(self, *_: Any) -> None:
                pass  # Clients that time out hang up.

        self.last_request: tuple[str, Any] = ("", None)
        self._server = Server(("127.0.0.1", 0), Handler)
        self.base_url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def chat(self, body: Body) -> tuple[int, Any, dict[str, Any]]:
        """Gives status, body and headers. Replace it to script a fault."""
        return completion(body, json.dumps(answer(body), ensure_ascii=False))

    def embed(self, body: Body) -> tuple[int, Any, dict[str, Any]]:
        return 200, _embedded(body), {}


def completion(
    body: Body, text: str, finish_reason: str = "stop", **choice: Any
) -> tuple[int, Any, dict[str, Any]]:
    message = {"role": "assistant", "content": text}
    choices = [
        {"index": n, "message": message, "finish_reason": finish_reason, **choice}
        for n in range(body.get("n") or 1)
    ]
    read, written = len(prompt_text(body)) // 4, len(text) // 4
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    return (
        200,
        {"id": "1", "object": "chat.completion", "model": body["model"], "choices": choices, "usage": usage},
        {},
    )


def prompt_text(body: Body) -> str:
    return "\n".join(message["content"] for message in body["messages"])


def asked_keys(body: Body) -> list[str]:
    """The keys that one of our own prompts asks for."""
    return [
        key for keys in re.findall(r"^- ([\w, ]+): ", prompt_text(body), re.M) for key in keys.split(", ")
    ]


def material(body: Body) -> Body:
    document: Body = json.loads(prompt_text(body).rpartition("\n")[2])
    return document


def answer(body: Body) -> Body:
    text = prompt_text(body)
    if "Now perform the same with the following input" in text:
        return _for_ragas(text)
    return {key: _for_us(key, material(body)) for key in asked_keys(body)}


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=\.)\s+|(?<=。)", text) if part]


def _declines(text: str) -> bool:
    return "can't find" in text


def _related(first: str, second: str) -> bool:
    return bool(
        {word.lower()[:6] for word in re.findall(r"\w{6,}", first)}
        & {word.lower()[:6] for word in re.findall(r"\w{6,}", second)}
    )


def _for_us(key: str, given: Body) -> Any:
    passages = given.get("passages", {})
    context = "\n".join(passages.values()) if isinstance(passages, dict) else ""
    evidence = "\n".join([context, *given.get("background", [])])
    if re.fullmatch(r"c\d+", key):
        claim = given["claims"][key]
        if "reference" in given:
            return claim in given["reference"]
        return (
            {"quote": claim, "verdict": "supported"}
            if claim in evidence
            else {"quote": "", "verdict": "unsupported"}
        )
    if re.fullmatch(r"p[A-Z]+|n\d+", key):
        return _related(given["question"], passages.get(key, context))
    if re.fullmatch(r"k\d+", key):
        return _related(given["question"], given["candidates"][key]) and not _related(
            given["question"], context
        )
    if re.fullmatch(r"s\d+", key):
        return [name for name, passage in passages.items() if given["sentences"][key] in passage]
    said = given.get("answer", "")
    return {
        "claims": lambda: [] if _declines(said) else sentences(said),
        "questions": lambda: [
            f"{opening} {said[:60]}?" for opening in ("Is it so that", "How is it that", "Why")
        ],
        "declines": lambda: _declines(said),
        "standalone": lambda: f"{given['history'][0][1]} {given['question']}",
        "rewrite": lambda: "noisy" if given["search_query"].startswith("Sure") else "faithful",
        "needs": lambda: [{"need": "the fact asked for", "found": _related(given["question"], context)}],
        "on_topic": lambda: _related(given["question"], given["reply"]["on_topic"]),
        "answering": lambda: next(
            (each for each in sentences(evidence) if _related(given["question"], each)), ""
        ),
        "covered": lambda: _related(given["question"], evidence),
        "facts": lambda: [
            {
                "fact": fact,
                "quote": fact * (fact in context),
                "in_passages": fact in context,
                "in_answer": fact in said,
            }
            for fact in sentences(given["reference"])
        ],
        "steps": lambda: ["Read the answer.", "Weigh its tone."],
        "reason": lambda: "It is polite.",
        "grade": lambda: 4,
    }[key]()


def _for_ragas(text: str) -> Body:
    schema = re.findall(r'"title": "(\w+)"', text.partition("EXAMPLES")[0])[-1]
    given, _ = json.JSONDecoder().raw_decode(text[text.index("{", text.rindex("Now perform the same")) :])

    def rows(items: list[str], **flags: Any) -> list[Body]:
        return [
            {"statement": item, "reason": "By rule.", **{key: int(test(item)) for key, test in flags.items()}}
            for item in items
        ]

    if schema == "StatementGeneratorOutput":
        return {"statements": [] if _declines(given["answer"]) else sentences(given["answer"])}
    if schema == "NLIStatementOutput":
        return {"statements": rows(given["statements"], verdict=lambda item: item in given["context"])}
    if schema == "ClassificationWithReason":
        said, truth = given["answer"], given["ground_truth"]
        return {
            "TP": rows([item for item in said if item in truth]),
            "FP": rows([item for item in said if item not in truth]),
            "FN": rows([item for item in truth if item not in said]),
        }
    if "Recall" in schema:
        return {
            "classifications": rows(
                sentences(given["answer"]), attributed=lambda item: item in given["context"]
            )
        }
    if "Relevance" in schema:
        return {
            "question": f"Is it so that {given['response'][:60]}?",
            "noncommittal": int(_declines(given["response"])),
        }
    return {"reason": "By rule.", "verdict": int(_related(given["question"], given["context"]))}


def _embedded(body: Body) -> Body:
    texts = [body["input"]] if isinstance(body["input"], str) else body["input"]
    rows = []
    for index, text in enumerate(texts):
        vector = [0.01] * 64
        for word in re.findall(r"\w+", text.lower()):
            vector[zlib.crc32(word[:6].encode()) % 64] += 1
        rows.append({"object": "embedding", "index": index, "embedding": vector})
    return {
        "object": "list",
        "model": body["model"],
        "data": rows,
        "usage": {"prompt_tokens": 1, "total_tokens": 1},
    }

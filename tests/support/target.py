"""Systems to put questions to, and a judge that can give every score without a model."""

import asyncio
import dataclasses
import json
import os
import re
import socket
import sys
import threading
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import StringIO
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import httpx
import uvicorn
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter, SpanExportResult

import evaluator.demo
from evaluator import cli
from evaluator.demo.app import RagApp
from evaluator.demo.server import create_server
from evaluator.model import Agreement, Relevancy, Unscored
from tests.support.judge import ScriptedJudge
from tests.support.traces import CHUNK

GROUND_TRUTH = Path(evaluator.demo.__file__).with_name("ground-truth.jsonl")


class WordForWordJudge(ScriptedJudge):
    """Also holds the answer to the reference, sentence by sentence."""

    async def examine(self, sample, wanted, scores):
        findings = await super().examine(sample, wanted, scores)
        refuses = sample.response.startswith("I could not")
        said, right = (
            set(re.split(r"(?<=\.)\s+", text or "")) for text in (sample.response, sample.reference)
        )
        agreement = Agreement(
            len(said & right), len(said - right), len(right - said), len(said & right) / len(right)
        )
        return dataclasses.replace(
            findings,
            claims=[] if refuses else findings.claims,
            refusal=refuses,
            relevancy=Relevancy((1.0,), noncommittal=refuses),
            agreement=agreement if sample.reference else Unscored("no_reference"),
        )


def evaluator_here(*arguments, judge=None, **variables):
    """The command in this process, which saves the seconds that its imports take."""
    judge = judge or WordForWordJudge()
    stdout, stderr = StringIO(), StringIO()
    defaults = {"EVALUATOR_PORT": "0", "EVALUATOR_GRPC_PORT": "0", "COLUMNS": "120"}
    with (
        mock.patch.dict(os.environ, defaults | variables),
        mock.patch("evaluator.scoring.judges.create_judge", lambda *_: judge),
        mock.patch("evaluator.experiments.api.create_judge", lambda *_: judge),
        mock.patch.object(sys, "argv", ["evaluator", *map(str, arguments)]),
        mock.patch("logging.basicConfig"),
        redirect_stdout(stdout),
        redirect_stderr(stderr),
    ):
        try:
            cli.main()
        except SystemExit as exit:
            code = exit.code
    return SimpleNamespace(returncode=code, stdout=stdout.getvalue(), stderr=stderr.getvalue())


def lines_of(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def write_lines(name, rows):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return name


def numbered_items(count, name="items.jsonl"):
    rows = [{"id": f"q{n}", "user_input": f"Question {n}?", "reference": CHUNK} for n in range(count)]
    return write_lines(name, rows)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def served(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, log_level="warning", lifespan="off"))
        thread = threading.Thread(target=asyncio.run, args=(server.serve([listener]),))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


class BodyExporter(SpanExporter):
    def __init__(self, send):
        self._send = send

    def export(self, spans):
        self._send(encode_spans(spans).SerializeToString())
        return SpanExportResult.SUCCESS


def export_to(port):
    def export(body):
        headers = {"content-type": "application/x-protobuf"}
        with suppress(httpx.TransportError):  # The receiver may have stopped.
            httpx.post(f"http://127.0.0.1:{port}/v1/traces", content=body, headers=headers)

    return export


@contextmanager
def demo_target(export=None):
    """`export` takes OTLP bodies. With it, the replies hold no chunks."""
    provider = TracerProvider()
    if export:
        provider.add_span_processor(BatchSpanProcessor(BodyExporter(export), schedule_delay_millis=50))
    with served(
        create_server(RagApp(provider.get_tracer("demo"), tags=()), returns_chunks=not export)
    ) as url:
        try:
            yield url
        finally:
            provider.shutdown()


def chat_reply(answer=CHUNK, **extra):
    return {"choices": [{"message": {"role": "assistant", "content": answer}}], **extra}


@contextmanager
def scripted_target(answer=lambda _: chat_reply(retrieved_contexts=[CHUNK])):
    """`answer` turns a request into JSON, or into a status, bytes and headers."""
    target = SimpleNamespace(requests=[], answer=answer)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            question = body["messages"][-1]["content"] if "messages" in body else None
            request = SimpleNamespace(path=self.path, headers=self.headers, body=body, question=question)
            target.requests.append(request)
            reply = target.answer(request)
            status, content, headers = (
                reply if isinstance(reply, tuple) else (200, json.dumps(reply).encode(), {})
            )
            self.send_response(status)
            for name, value in ({"content-length": len(content)} | headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

        def handle_error(self, request, client_address):
            # A client that has timed out is gone.
            if not isinstance(sys.exception(), ConnectionError):
                super().handle_error(request, client_address)

    with Server(("127.0.0.1", 0), Handler) as server:
        target.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield target
        finally:
            server.shutdown()

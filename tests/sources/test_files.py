import gzip
import json
from pathlib import Path

import pytest

from evaluator.errors import PermanentError
from evaluator.sources.records import read_records
from evaluator.sources.trace_files import read_traces
from tests.support import cases

RECORDS = [
    {"id": 7, "user_input": "Größe?", "response": "Two\u2028lines", "retrieved_contexts": ["A"], "other": 1},
    {
        "user_input": "How many?",
        "response": 42,
        "retrieved_contexts": [],
        "reference": " ",
        "history": ["Hi", "Hello"],
    },
]
LINES = "\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS)


def saved(data):
    Path("file").write_bytes(data if isinstance(data, bytes) else data.encode())
    return Path("file")


@pytest.mark.parametrize(
    "data",
    [
        LINES,
        "\ufeff" + LINES.replace("\n", "\r\n\r\n") + "\r\n",
        LINES.encode("utf-16"),
        json.dumps(RECORDS, indent=2),
    ],
    ids=["plain", "windows", "powershell", "array"],
)
def test_records(data):
    first, second = read_records(saved(data))
    assert (first.id, first.user_input, first.response) == ("7", "Größe?", "Two\u2028lines")
    assert (second.id, second.response, second.reference) == ("2", "42", None)
    assert [message.role for message in second.history] == ["user", "assistant"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (LINES + '\n\n{"user_input": "x", "retrieved_contexts": []}', "line 4: response is missing"),
        (
            LINES + '\n{"user_input": "x", "response": "y", "retrieved_contexts": "z"}',
            "line 3: retrieved_contexts is wrong",
        ),
        (LINES + '\n{"user_input": "x",\n' + LINES, "line 4, column 1 is not valid JSON"),
        (json.dumps([RECORDS[0], 5]), "record 2 is not an object"),
        (json.dumps(RECORDS[0] | {"retrieved_context_ids": [1, 2]}), "2 retrieved_context_ids for 1"),
        (LINES.encode("latin-1", "replace"), "line 1 is not UTF-8"),
        ("[" * 100_000, "nested too deeply"),
        ("\n", "no records"),
    ],
    ids=range(8),
)
def test_bad_records(data, cause):
    with pytest.raises(PermanentError, match=cause):
        read_records(saved(data))


def test_trace_files_may_be_zipped_joined_or_saved_by_windows():
    [protobuf] = cases.files("mlflow-openai-rerank")
    assert read_traces([saved(gzip.compress(protobuf.read_bytes()))]) == read_traces([protobuf])
    parts = cases.files("vercel-ai-stream-json")
    joined = "\r\n".join(part.read_text() for part in parts)
    for encoding in ("utf-8-sig", "utf-16"):
        assert read_traces([saved(joined.encode(encoding))]) == read_traces(parts)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("id,question", "neither protobuf nor JSON"),
        (cases.files("mlflow-openai-rerank")[0].read_bytes()[:999], "neither protobuf nor JSON"),
        ('{"message": "Unauthorized"}', "no spans or observations"),
        ('{"data": [{"traceId": "t", "startTime": "2026-01-01T00:00:00Z"}]}', "has no id"),
        ('{"data": [{"id": "o", "traceId": "t", "startTime": "noon"}]}', "'noon' is not a time"),
        ('{"resourceSpans": [{"scopeSpans": [{"spans": [{"traceId": "zz"}]}]}]}', "16 bytes"),
    ],
    ids=range(7),
)
def test_bad_trace_files(data, cause):
    with pytest.raises(PermanentError, match=f"file: .*{cause}"):
        read_traces([saved(data)])

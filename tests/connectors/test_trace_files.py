import gzip
from pathlib import Path

import pytest

from evaluator.connectors.trace_files import read_traces
from evaluator.errors import PermanentError
from tests.support import cases


def saved(data):
    Path("file").write_bytes(data if isinstance(data, bytes) else data.encode())
    return Path("file")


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
        ('```json\n{"data": []}\n```', "line 1, .* remove the Markdown fence"),
        ('{"message": "Unauthorized"}', "no spans or observations"),
        ('{"data": [{"traceId": "t", "startTime": "2026-01-01T00:00:00Z"}]}', "has no id"),
        ('{"data": [{"id": "o", "traceId": "t", "startTime": "noon"}]}', "'noon' is not a time"),
        ('{"resourceSpans": [{"scopeSpans": [{"spans": [{"traceId": "zz"}]}]}]}', "16 bytes"),
    ],
    ids=range(8),
)
def test_bad_trace_files(data, cause):
    with pytest.raises(PermanentError, match=f"file: .*{cause}"):
        read_traces([saved(data)])

import csv
import io

import pytest

from evaluator.files.results import ResultCsv
from evaluator.model import Claim, Result, Sample, Versions


def write_csv(stream, rows, metrics):
    sheet = ResultCsv(stream, metrics)
    for row in rows:
        sheet.write(*row)


def pair(text="a", **fields):
    sample = Sample(id=text, user_input=text, response=text, retrieved_contexts=[])
    return sample, Result(id=text, versions=Versions(judge="local/1", metrics={}), **{"scores": {}} | fields)


def written(rows, metrics=()):
    stream = io.StringIO(newline="")
    write_csv(stream, rows, metrics)
    # This reader gives a float for exactly the cells that were written as numbers.
    return list(csv.reader(io.StringIO(stream.getvalue(), newline=""), quoting=csv.QUOTE_NONNUMERIC))


def test_columns():
    row = pair(
        'Two, "quoted"\nlines',
        scores={"hallucination": 0.0, "faithfulness": 1 / 3},
        unscored={"context_recall": "no_reference"},
        diagnosis=["hallucination", "retrieval_miss"],
        claims=[
            Claim(text="A.", verdict="supported"),
            Claim(text="=B.", verdict="unsupported"),
            Claim(text="C.", verdict="contradicted"),
            Claim(text="D.", verdict="uncertain"),
        ],
        decided=0.75,
    )
    header, cells = written([row], ["faithfulness", "context_recall", "hallucination"])
    assert list(zip(header, cells, strict=True)) == [
        *((name, 'Two, "quoted"\nlines') for name in ("id", "user_input", "response")),
        ("faithfulness", 1 / 3),
        ("context_recall", ""),
        ("hallucination", 0.0),
        ("diagnosis", "hallucination, retrieval_miss"),
        ("unscored", "context_recall: no_reference"),
        ("unsupported_claims", "unsupported: =B.\ncontradicted: C."),
        ("judge", "local/1"),
        ("decided", 0.75),
    ]


@pytest.mark.parametrize("lead", ["", "  ", "\n", "\u3000", "\u200b"])
@pytest.mark.parametrize("sign", "=+-@\t\r＝＋－＠")
def test_text_never_becomes_a_formula(lead, sign):
    text = f"{lead}{sign}SUM(A1)"
    header, cells = written([pair(text)], [text])
    assert [*cells[:3], header[3]] == [f"'{text}"] * 4


@pytest.mark.parametrize("text", ["", " ", "1 + 1 = 2", "a@example.org", "´x"])
def test_other_text_is_unchanged(text):
    assert written([pair(text)])[1][:3] == [text] * 3


def test_each_row_is_on_disk_before_the_next_is_asked_for(tmp_path):
    path = tmp_path / "results.csv"

    def rows():
        for count in (1, 2, 3):
            assert len(path.read_text().splitlines()) == count
            yield pair()

    with path.open("w", newline="") as stream:
        write_csv(stream, rows(), [])
    assert len(path.read_text().splitlines()) == 4

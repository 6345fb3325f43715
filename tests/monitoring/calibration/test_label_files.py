from pathlib import Path

import pytest
from openpyxl import Workbook

from evaluator.errors import PermanentError
from evaluator.monitoring.calibration.label import Scale, label_value
from evaluator.monitoring.calibration.label_files import LabelSpec, read_labels

NAMES = {metric: [metric, f"human_{metric}"] for metric in ("faithfulness", "refusal")}


def read(text=None, scale=None):
    if text is not None:
        Path("labels").write_text(text, encoding="utf-8")
    return read_labels(Path("labels"), LabelSpec(NAMES, "faithfulness", scale or Scale()))


def values(text=None):
    return [(label.trace_id, label.metric, label.value) for label in read(text)[0]]


@pytest.mark.parametrize(
    "text",
    [
        "id,label\na,1\nb,0\nc,\n",
        "Review of week 3\n\nTrace ID;Label;Notes\na;Yes;fine\nb;no;\nc;n/a;\n",
        "id,faithfulness\na,TRUE\nb,FALSE\n",
        "id,faithfulness,judge,label\na,0.1,local,1\nb,0.9,local,0\nc,1,local,\n",
        "id,label,faithfulness,human_faithfulness\na,faq,0.1,1\nb,faq,0.9,0\n",
        "id,metric,label\na,faithfulness,pass\nb,Faithfulness,fail\n",
        "id,traceId,name,value,source\n1,a,faithfulness,1,ANNOTATION\n2,b,faithfulness,0,ANNOTATION\n"
        "3,b,faithfulness,0.9,API\n",
        '{"id": "a", "label": true}\n{"id": "b", "label": false}\n{"id": "c", "label": null}\n',
        '[{"id": "a", "labels": {"faithfulness": 1}}, {"id": "b", "labels": {"faithfulness": 0}}]',
        '{"a": {"id": "a", "label": 1}, "b": {"id": "b", "label": 0}}',
        '{"trace_id": ["a", "b"], "label": [1, 0]}',
    ],
)
def test_the_usual_layouts(text):
    assert values(text) == [("a", "faithfulness", 1), ("b", "faithfulness", 0)]


def test_a_workbook_with_a_column_for_each_metric():
    book = Workbook()
    for row in (["id", "faithfulness", "refusal"], [7, 0.5, False], [8, None, True]):
        book.active.append(row)
    book.active["B2"].number_format = "0%"
    book.save("labels")
    assert values() == [("7", "faithfulness", 0.5), ("7", "refusal", 0), ("8", "refusal", 1)]


def test_the_judges_own_scores_are_never_taken_for_labels():
    assert values("id,faithfulness,judge\na,0.1,local\n") == []


def test_unsigned_rows_for_one_trace_are_different_annotators():
    labels, _ = read("id,label,annotator\na,1,\na,0,\na,1,ann\n")
    assert [label.annotator for label in labels] == ["#1", "#2", "ann"]


def test_a_misspelt_metric_is_reported():
    labels, [warning] = read("id,metric,label\na,faithfullness,1\nb,refusal,1\n")
    assert len(labels) == 1 and "'faithfullness'" in warning


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("0,5", 0.5),
        (".25", 0.25),
        ("80 %", 0.8),
        (1e-05, 1e-05),
        ("WAHR", 1),
        ("nein", 0),
        ("N", 0),
        ("?", None),
    ],
)
def test_values(written, expected):
    assert label_value(written, "faithfulness", Scale()) == expected


def test_another_scale():
    assert [label_value(each, "faithfulness", Scale(1, 5)) for each in (1, "4", 5, True)] == [0, 0.75, 1, 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,label\na,1\nb,4\n", r"row 3: the label is 4, which is not from 0 to 1.*--scale"),
        ("id,label\na,maybe\n", "row 2: the label must be a number.*'maybe'"),
        ("id,refusal\na,correct\n", "must be a number, yes or no"),
        ("id,label\n,1\n", "row 2: there is a label, but no id"),
        ("key,label\na,1\n", "no column id"),
        ('{"id": "a", "label": [1, 0]}', "line 1: the label must be"),
        ('{"id": true, "label": 1}', "line 1: id must be text"),
        ('{"id": "a", "label": Infinity}', "line 1: the label must be"),
    ],
)
def test_errors_name_the_place_and_the_cause(text, cause):
    with pytest.raises(PermanentError, match=cause):
        read(text)

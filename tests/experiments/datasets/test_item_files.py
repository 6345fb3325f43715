import json
from pathlib import Path

import pandas as pd
import pytest

from evaluator.errors import PermanentError
from evaluator.experiments.datasets.item_files import read_items, read_items_and_warnings, save_to_file
from evaluator.model.item import Item
from tests.support.target import evaluator_here

FIXTURES = Path(__file__).parents[2] / "fixtures" / "files"
WRITERS = {
    "set.csv": lambda frame, name: frame.to_csv(name),
    "set.jsonl": lambda frame, name: frame.to_json(name, orient="records", lines=True),
    "set.json": lambda frame, name: frame.to_json(name),
    "set.xlsx": lambda frame, name: frame.to_excel(name),
    "set.parquet": lambda frame, name: frame.to_parquet(name),
}


def saved(name, *rows):
    WRITERS[name](pd.DataFrame(rows), name)
    return Path(name)


def test_an_answer_beside_a_context_is_not_the_reference():
    assert [item.reference for item in read_items(FIXTURES / "context-column.csv")] == [None, None]
    done = evaluator_here("dataset", "show", FIXTURES / "context-column.csv")
    assert done.returncode == 0 and "The column answer is left out" in done.stderr
    assert "Only your name" not in done.stdout


def test_ground_truths_are_the_reference():
    items, warnings = read_items_and_warnings(FIXTURES / "ground-truths.csv")
    assert ([item.reference for item in items], warnings) == (["The warranty lasts three years."], [])


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    ("column", "value"), [("Fundstellen", "We open at 9."), ("gold", "At 9."), ("docs", None)]
)
def test_an_answer_beside_an_unknown_column_is_left_out_with_a_warning(name, column, value):
    row = {"question": "When?", "answer": "I don't know.", column: value}
    [item], [warning] = read_items_and_warnings(saved(name, row))
    assert item.reference is None and f"beside {column!r}," in warning


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    "row",
    [
        {
            "question": "When?",
            "answer": "At 9.",
            "category": "hours",
            "Tags": "a",
            "paraphrases": "What time?",
        },
        {"question": "When?", "answer": "At 8.", "ground_truths": ["At 9."]},
        {"question": "When?", "ground_truth": "At 9.", "ground_truths": ["At nine."]},
        {"input": "When?", "actual_output": "At 8.", "expected_output": "At 9.", "retrieval_context": ["c"]},
    ],
)
def test_where_the_reference_is_found(name, row):
    [item], warnings = read_items_and_warnings(saved(name, row))
    assert (item.user_input, item.reference, warnings) == ("When?", "At 9.", [])


def test_a_langfuse_export_with_every_cell_as_json():
    assert read_items(FIXTURES / "langfuse-dataset-csv.csv") == [
        Item(
            id="item-1",
            user_input="How long is the warranty on the Kestrel blender?",
            reference="Three years.",
        ),
        Item(
            id="item-2",
            user_input="What do I need for a warranty claim?",
            reference="The receipt and the serial number.",
        ),
    ]


EXPORT = [
    {"datasetId": "d", "status": "ACTIVE", "sourceTraceId": None, "metadata": None} | row
    for row in (
        {
            "id": "a",
            "input": [{"role": "user", "content": "Wann, bitte?"}],
            "expectedOutput": {"answer": 'Um "9".'},
            "metadata": {"item_id": "hours", "category": "times"},
            "sourceTraceId": "t1",
        },
        {"id": "b", "input": "Old?", "expectedOutput": "Gone.", "status": "ARCHIVED"},
        {"id": "c", "input": "[Urgent] Where?", "expectedOutput": None},
    )
]
EXPORTED = [
    Item(id="hours", user_input="Wann, bitte?", reference='Um "9".', category="times", source_trace_id="t1"),
    Item(id="c", user_input="[Urgent] Where?"),
]


def as_csv(cell):
    return pd.DataFrame([{key: cell(value or "") for key, value in row.items()} for row in EXPORT]).to_csv(
        index=False
    )


EXPORTS = {
    "export.jsonl": "\n".join(map(json.dumps, EXPORT)),
    "export.json": json.dumps(EXPORT),
    "export.csv": as_csv(lambda value: value if isinstance(value, str) else json.dumps(value)),
    "older.csv": as_csv(json.dumps),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_a_langfuse_export_reads_as_its_dataset_does(name):
    Path(name).write_text(EXPORTS[name])
    assert read_items(Path(name)) == EXPORTED


@pytest.mark.parametrize("name", ["export.jsonl", "export.csv"])
def test_an_item_can_be_added_to_a_langfuse_export(name):
    Path(name).write_text(EXPORTS[name])
    save_to_file(Path(name), [item := Item(id="new", user_input="Who?", reference="Ann.", category="staff")])
    assert read_items(Path(name)) == [*EXPORTED, item]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"Frage": "Wann?", "Antwort": "Um 9."}, "user_input is missing. It has 'Frage', 'Antwort'"),
        (EXPORT[0] | {"input": {"a": "x", "b": "y"}}, "line 1: its input holds no question, only 'a', 'b'"),
    ],
)
def test_a_refusal_lists_the_keys(row, message):
    with pytest.raises(PermanentError, match=message):
        read_items(saved("set.jsonl", row))

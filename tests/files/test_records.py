import csv
import io
import json
import re
import zipfile
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from pyarrow import parquet

from evaluator import evaluate
from evaluator.errors import PermanentError
from evaluator.files.fields import parse_literal
from evaluator.files.formats import read_rows
from evaluator.files.records import read_records
from evaluator.files.rows import Columns
from evaluator.model import Message, Sample

FIXTURES = Path(__file__).parents[1] / "fixtures" / "files"
RECORDS = [
    {
        "id": 7,
        "user_input": "Wie „groß“ ist das Café?",
        "response": 'It is "big", 40 m²;\nreally.',
        "retrieved_contexts": ["It’s 40 m², or 1 €.", "It's open\ndaily."],
        "reference": "40 m²",
    },
    {"id": None, "user_input": "How many?", "response": "42", "retrieved_contexts": [], "reference": None},
]
SAMPLES = [Sample(**record | {"id": name}) for record, name in zip(RECORDS, "72", strict=True)]
LINES = "\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS)
FRAME = pd.DataFrame(RECORDS, dtype=object)
GRID = [
    list(RECORDS[0]),
    *([str(value) if value is not None else None for value in r.values()] for r in RECORDS),
]
HEADER = "user_input,response,retrieved_contexts\n"
NAMES = HEADER.strip().split(",")


def table(grid=GRID, **options):
    stream = io.StringIO()
    csv.writer(stream, **{"lineterminator": "\n"} | options).writerows(grid)
    return stream.getvalue()


def workbook(*grids, change=lambda book: None):
    book, stream = Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, grid in enumerate(grids, 1):
        sheet = book.create_sheet(f"S{number}")
        for row in grid:
            sheet.append(row)
    change(book)
    book.save(stream)
    return stream.getvalue()


def edited(data, old, new):
    """Changes a workbook's XML, for what openpyxl cannot write."""
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(stream, "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(old, new, source.read(name).decode()))
    return stream.getvalue()


def read(data):
    Path("file").write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_records(Path("file"))


def one(**cells):
    cells = {"user_input": "q", "response": "a", "retrieved_contexts": "c"} | cells
    [sample] = read(table([cells, cells.values()]))
    return sample


OLD_NAMES = ["ID", " Question ", "Answer", "contexts", "Ground Truth"]
DEEPEVAL_NAMES = ["id", "input", "actual_output", "retrieval_context", "expected_output"]
SAVED = {
    "jsonl": LINES,
    "jsonl from windows": "\ufeff" + LINES.replace("\n", "\r\n\r\n") + "\r\n",
    "jsonl from powershell": LINES.encode("utf-16"),
    "jsonl with NaN and floats": LINES.replace("null", "NaN").replace('"id": 7', '"id": 7.0'),
    "jsonl with other fields": LINES.replace('{"id"', '{"_id": 1, "data": [{"question": "x"}], "id"'),
    "jsonl with a number": LINES.replace('"42"', "42"),
    "array": json.dumps(RECORDS, indent=2),
    "wrapped": json.dumps({"version": 1, "tags": ["a"], "samples": RECORDS}),
    "datasets columns": json.dumps(FRAME.to_dict("list")),
    "wrapped columns": json.dumps({"train": FRAME.to_dict("list")}),
    "keyed by id": json.dumps({"7": RECORDS[0] | {"id": None}, "2": RECORDS[1]}).replace('"id": null,', ""),
    **{f"pandas {way}": FRAME.to_json(orient=way) for way in ("columns", "index", "split", "table")},
    "csv": table(),
    "csv from excel": "\ufeff" + table().replace("\n", "\r\n"),
    "carriage returns": table().replace("\n", "\r"),
    "windows-1252": table(delimiter=";").encode("cp1252"),
    "unicode text": table(delimiter="\t").encode("utf-16"),
    "utf-16 without a mark": table().encode("utf-16-le"),
    "sep line": "sep=^\n" + table(delimiter="^"),
    "older names": table([OLD_NAMES, *GRID[1:]]),
    "deepeval's names": table([DEEPEVAL_NAMES, *GRID[1:]]),
    "deepeval's names by column": json.dumps(FRAME.set_axis(DEEPEVAL_NAMES, axis=1).to_dict("list")),
    "context": LINES.replace("retrieved_contexts", "context"),
    "ground truths": LINES.replace('"reference": "40 m²"', '"ground_truths": ["40 m²"]'),
    "fallbacks beside the usual names": LINES.replace(
        '{"id"', '{"input": "A prompt", "context": "Ideal", "ground_truths": [], "id"'
    ),
    "wrapped beside an input": json.dumps({"input": "run.csv", "context": "March", "samples": RECORDS}),
    "singular": table().replace("retrieved_contexts", "Retrieved-Context").replace("user_input", "userInput"),
    "title": '"Best" run; March, 2026\n\nquestion,of the day\n' + table(),
    "empty rows and columns": table([row for line in GRID for row in ([], [""] * 7, ["", *line, ""])]),
    "trailing delimiter": table([GRID[0], *([*line, ""] for line in GRID[1:])]),
    "pandas index and NaN": FRAME.to_csv(na_rep="NaN"),
    "pandas ids as floats": pd.DataFrame(RECORDS).to_csv(index=False),
    "joined files": table(GRID[:2]) + "\ufeff" + table([GRID[0], GRID[2]]),
    "doubled alike": table([[*line, line[2]] for line in GRID]),
    "parquet": pd.DataFrame(RECORDS).to_parquet(),
    "parquet with lists as text": pd.DataFrame(GRID[1:], columns=GRID[0]).to_parquet(),
    "xlsx": workbook(GRID),
    "xlsx with a title": workbook(
        [["Run 4"], [], *([None, *line] for line in [OLD_NAMES, *GRID[1:]])],
        change=lambda book: book["S1"].merge_cells("A1:F1"),
    ),
    "xlsx with notes and a template": workbook([["Notes"]], GRID, [GRID[0]], []),
    "xlsx with a hidden sheet": workbook(
        GRID, GRID[:2], change=lambda book: setattr(book["S2"], "sheet_state", "hidden")
    ),
    "xlsx with an unused formula": workbook([[*line, "=1+1"] for line in GRID]),
    "xlsx with a format far down": workbook(
        GRID, change=lambda book: setattr(book["S1"]["XFD1048576"], "number_format", "0")
    ),
    "xlsx with escaped returns": edited(workbook(GRID), ";\nreally", ";_x000D_\nreally"),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same_samples(name):
    assert read(SAVED[name]) == SAMPLES


@pytest.mark.parametrize("name", ["jsonl", "csv", "xlsx"])
def test_standard_input(name, monkeypatch):
    data = SAVED[name] if name == "xlsx" else SAVED[name].encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert read_records(Path("-")) == SAMPLES


def test_other_columns_can_be_read_through_the_same_rows():
    Path("truth.csv").write_text("Golden set\nQuestion;Reference;Owner\nWhy?;Because.;Ann\n")
    [row] = read_rows(Path("truth.csv"), Columns(["user_input", "reference"], [], {"question": "user_input"}))
    assert (row.place, row.values) == ("row 3", {"user_input": "Why?", "reference": "Because."})


def test_a_file_that_deepeval_saved():
    [sample] = read_records(FIXTURES / "deepeval-fields.csv")
    assert sample == Sample(
        id="1",
        user_input="How long is the warranty on the Kestrel blender?",
        response="It lasts three years.",
        reference="Three years.",
        retrieved_contexts=[
            "The Kestrel blender is covered by a three-year warranty from the day of purchase.",
            "Warranty claims need the original receipt and the serial number.",
        ],
    )


@pytest.mark.parametrize(
    "cell", ["Home | Fees", "Fees:\n|Item|Fee|\n|Book|2|", "Item|Fee\n---|---\nBook|2", "a||b"]
)
def test_bars_inside_a_chunk_do_not_split_it(cell):
    [sample] = read(table([["input", "actual_output", "retrieval_context"], ["q", "a", cell]]))
    assert sample.retrieved_contexts == [cell]


@pytest.mark.parametrize(("found", "chunks"), [("x|y", [["x", "y"], []]), ("", [["ideal"], ["ideal"]])])
def test_context_gives_the_chunks_only_in_a_file_without_others(found, chunks):
    data = f"input,actual_output,retrieval_context,context\nq,a,{found},ideal\nq,a,,ideal"
    assert [sample.retrieved_contexts for sample in read(data)] == chunks


def test_parquets_own_types():
    grades = pa.array([[("d1", 2)]], pa.map_(pa.string(), pa.int64()))
    record = {"id": [date(2026, 3, 2)], "question": ["q"], "answer": [Decimal("1.50")], "contexts": [["c"]]}
    parquet.write_table(pa.table(record | {"reference_context_ids": grades}), "file")
    [sample] = read_records(Path("file"))
    assert (sample.id, sample.response, sample.reference_context_ids) == ("2026-03-02", "1.50", {"d1": 2})


def test_ids_that_are_section_numbers_keep_their_point():
    assert [sample.id for sample in read(f"id,{HEADER}1.0,q,a,c\n1.1,q,a,c")] == ["1.0", "1.1"]


def test_a_line_separator_does_not_end_a_record():
    assert read(LINES.replace("How many", "How\u2028many"))[1].user_input == "How\u2028many?"
    assert one(response="a\u2028b").response == "a\u2028b"


def test_a_cell_over_the_default_limit_of_csv():
    assert one(retrieved_contexts="x" * 200_000).retrieved_contexts == ["x" * 200_000]


@pytest.mark.parametrize(
    ("cell", "chunks"),
    [
        ('["a, b", "\\u00e9"]', ["a, b", "é"]),
        ("""['a', "it's", 'b\\n',]""", ["a", "it's", "b\n"]),
        ("['a' 'b'\n 'c']", ["a", "b", "c"]),
        ("array(['a', 'b'], dtype=object)", ["a", "b"]),
        ("[np.str_('a'), np.int64(3)]", ["a", "3"]),
        ("('a', 'b')", ["a", "b"]),
        ('{"a","b"}', ["a", "b"]),
        ("", []),
        ("None", []),
        ("One chunk, with a comma.", None),
        ("[1] Smith says so [2]", None),
        ('{"price": 3}', None),
        ('("Hamlet") is a play', None),
    ],
)
def test_lists_in_cells(cell, chunks):
    assert one(retrieved_contexts=cell).retrieved_contexts == ([cell] if chunks is None else chunks)


@given(st.lists(st.text(), max_size=5))
@settings(suppress_health_check=[HealthCheck.too_slow], deadline=None)
def test_any_printed_list_is_read_back(chunks):
    array = np.array(chunks, dtype=object)
    for printed in (json.dumps(chunks), repr(chunks), str(array)):
        assert parse_literal(printed) == chunks


@pytest.mark.parametrize(
    ("name", "cell", "value"),
    [
        ("should_refuse", "TRUE", True),
        ("should_refuse", "1.0", True),
        ("should_refuse", "FALSCH", False),
        ("should_refuse", "", False),
        ("response", "None", "None"),
        ("response", "", ""),
        ("reference", "None", "None"),
        ("reference", "N/A", None),
        ("id", "007", "007"),
        ("retrieved_context_ids", "d1", ["d1"]),
        ("retrieved_context_ids", "[None]", [None]),
        ("retrieved_context_ids", "", None),
        ("reference_context_ids", "[1 2 3]", ["1", "2", "3"]),
        ("reference_context_ids", "{'a': 2, 5: 0.5, 'b': None}", {"a": 2, "5": 0.5}),
        (
            "history",
            '["Hi", "Yes?"]',
            [Message(role="user", content="Hi"), Message(role="assistant", content="Yes?")],
        ),
        (
            "history",
            "[{'type': 'ai', 'content': 'Hi'}\n {'role': 'user', 'content': 'Oh'}]",
            [Message(role="assistant", content="Hi"), Message(role="user", content="Oh")],
        ),
    ],
)
def test_fields_in_cells(name, cell, value):
    assert getattr(one(**{name: cell}), name) == value


@pytest.mark.parametrize(
    ("value", "layout", "text"),
    [
        (42.0, "General", "42"),
        (0.1 + 0.2, "0.00", "0.3"),
        (0.07, "0%", "7%"),
        (7, '0"%"', "7%"),
        (7, "000", "007"),
        (5, '"$"#,##0', "$5"),
        (5, "#,##0\\ [$€-407]", "5 €"),
        (5, "[$-409]0", "5"),
        (True, "General", "TRUE"),
        (date(2020, 5, 17), "d-mmm-yy", "2020-05-17"),
        (datetime.fromisoformat("2020-05-17 09:30:15"), "m/d/yy h:mm", "2020-05-17 09:30:15"),
        (time(9, 30), "h:mm", "09:30"),
    ],
)
def test_what_excel_stores_as_a_number(value, layout, text):
    data = workbook(
        [NAMES, ["q", value, "c"]], change=lambda book: setattr(book["S1"]["B2"], "number_format", layout)
    )
    assert read(data)[0].response == text


FORMULA = workbook([NAMES, ["q", "=A2", "c"]])
FORMULA_CELL = r'<c r="B2">.*?</c>'


@pytest.mark.parametrize("stored", ["q", ""])
def test_a_formula_gives_its_stored_value(stored):
    data = edited(FORMULA, FORMULA_CELL, f'<c r="B2" t="str"><f>A2</f><v>{stored}</v></c>')
    assert read(data)[0].response == stored


@pytest.mark.parametrize(
    "text",
    [
        "¿Qué pasó, señor?",
        "Informações são úteis",
        "L’été à 5 °C – créée",
        "Blåbær, 3 m³",
        "Straße",
        "großes Maß",
        "Größe?",
        "20 °C",
        "Ø 5 mm",
        "Gebühr – 5 €",
        "„Ja“",
        "§ 5",
    ],
)
def test_windows_1252(text):
    assert read(table([NAMES, [text, "a", "c"]]).encode("cp1252"))[0].user_input == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Сколько стоит?", "cp1251"),
        ("Był mały", "cp1250"),
        ("Děkuji", "cp1250"),
        ("Kaç yaşında?", "cp1254"),
        ("Größe für", "mac_roman"),
        ("It’s here", "mac_roman"),
        ("Un café", "cp850"),
        ("営業時間は", "shift_jis"),
        ("营业时间", "gbk"),
    ],
)
def test_other_code_pages(text, encoding):
    assert read(f"{HEADER}{text},a,c\n".encode(encoding))[0].user_input == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_umlaut_may_come_late(encoding):
    data = HEADER + f"q,a,{'word ' * 1000}\n" * 60 + "Größe?,a,c"
    assert read(data.encode(encoding))[-1].user_input == "Größe?"


def test_control_characters_in_utf_8():
    assert one(response="\x1b[31mGröße\x1b[0m").response == "\x1b[31mGröße\x1b[0m"


BAD = [
    ("\n", "there are no records"),
    (HEADER, "there are no records"),
    ("[" * 100_000, "nested too deeply"),
    (LINES + '\n\n{"user_input": "x", "retrieved_contexts": []}', "line 4: response is missing"),
    (LINES + '\n{"user_input": "x",\n' + LINES, "line 4, column 1 is not valid JSON"),
    (LINES.replace("null}", "null,}"), "remove the comma before the closing bracket"),
    (LINES + "\n// done", "line 3, column 1 is not valid JSON: remove the comment"),
    (repr(RECORDS), "text needs straight double quotes"),
    (LINES.replace("[]", "null"), "line 2: retrieved_contexts is missing"),
    (LINES.replace("[]", '[{"text": "a"}]'), "line 2: retrieved_contexts must be text"),
    (LINES.replace('"42"', '"42", "response": "43"'), "line 2: the key 'response' is given twice"),
    (json.dumps([RECORDS[0], 5]), "record 2 is not an object"),
    (json.dumps(RECORDS[0] | {"retrieved_context_ids": [1]}), "1 retrieved_context_ids for 2"),
    (json.dumps(RECORDS[0] | {"reference_context_ids": {"a": "high"}}), "reference_context_ids.a is wrong"),
    (json.dumps({"train": RECORDS, "test": RECORDS}), "records under each of train, test"),
    (json.dumps(FRAME.to_dict("list") | {"response": ["a"]}), "user_input has 2 rows, and response has 1"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "it is not text"),
    (
        "Title\nquestion;reply;contexts\nq;a;c",
        "row 2: the header has no column response. It has 'question', 'reply'",
    ),
    (
        "question,answer,response,contexts\nq,a,b,c",
        "row 2: response is given twice, as 'answer' and 'response'",
    ),
    (HEADER + 'q,"a\nb",c\nq,a', "row 3 (line 4) has 2 cells, but the header has 3"),
    (HEADER + "q,a,c\nq,Yes, it is,\n", "row 3 has 4 cells"),
    (HEADER + 'q,a,"c\nq,a,c\n', "row 2: a quote is not closed"),
    (HEADER + 'q,"a,c\nq,"a",c\n', "row 2: a quote is not closed"),
    (HEADER + "q,NaN,c", "row 2: response is missing"),
    (HEADER + ",a,c", "row 2: user_input is missing"),
    (HEADER + "q,a,c\nExported in March,,", "row 3: response and retrieved_contexts are both empty"),
    (HEADER + "q,#NAME?,c", "row 2: response holds the spreadsheet error #NAME?"),
    *(
        (table([NAMES, ["q", "a", cell]]), f"row 2: retrieved_contexts is a broken list: {cause}")
        for cell, cause in [
            ("['a', 'b'", "it ends before its closing bracket"),
            ("['a' 'b' ... 'z']", "items were left out"),
            ("['a', 'b' 'c']", "unexpected"),
            ("['it''s']", "unexpected"),
            ("['it's']", 'unexpected "s\']" at character 6'),
            ("[a, b]", "unexpected"),
            ("[“a”, “b”]", "unexpected"),
        ]
    ),
    (f"should_refuse,{HEADER}maybe,q,a,c", "row 2: should_refuse must be true or false"),
    (f"reference_context_ids,{HEADER}d1;d2,q,a,c", "row 2: reference_context_ids may be one id or several"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an .xls workbook"),
    (SAVED["parquet"][:-20], "a damaged or encrypted Parquet file"),
    (FORMULA[:999], "a corrupt workbook"),
    (edited(FORMULA, "</sheetData>", ""), "a corrupt workbook"),
    (FORMULA, "sheet 'S1', row 2: response is a formula without a stored value"),
    (edited(FORMULA, FORMULA_CELL, '<c r="B2"><f>A2</f><v>0</v></c>'), "formula without a stored value"),
    (workbook(GRID, GRID), "the sheets 'S1' and 'S2' each hold records"),
    (workbook([["Notes"]], [NAMES[:2]]), "sheet 'S2', row 1: the header has no column retrieved_contexts"),
    (workbook([NAMES, ["q", "a", "c" * 40_000]]), "row 2: retrieved_contexts was cut off"),
    (workbook([NAMES, ["q", 1234567890123456789, "c"]]), "row 2: response is a number beyond the 15 digits"),
    (
        workbook(GRID, change=lambda book: book["S1"].merge_cells("B2:B3")),
        "row 3: user_input is part of a merged",
    ),
]


@pytest.mark.parametrize(("data", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_an_error_names_the_file_the_place_and_the_cause(data, cause):
    with pytest.raises(PermanentError, match=f"^file: .*{re.escape(cause)}"):
        read(data)


GERMAN = [{"Frage": "Wann, bitte?", "Antwort": "Um 9", "Quellen": "c"}] * 2
UNKNOWN_NAMES = {
    "jsonl": json.dumps(GERMAN[0]),
    "wrapped": json.dumps({"version": 1, "daten": GERMAN}),
    "columns": json.dumps(pd.DataFrame(GERMAN).to_dict("list")),
    "csv under a title": "Lauf 4\n" + pd.DataFrame(GERMAN).to_csv(sep=";", index=False),
    "parquet": pd.DataFrame(GERMAN).to_parquet(),
    "xlsx under a title": workbook([["Lauf 4"], list(GERMAN[0]), list(GERMAN[0].values())]),
}


@pytest.mark.parametrize("name", UNKNOWN_NAMES)
def test_a_refusal_lists_the_names_that_were_found(name):
    with pytest.raises(PermanentError, match=r"user_input.*It has 'Frage', 'Antwort', 'Quellen'\.$"):
        read(UNKNOWN_NAMES[name])


@pytest.mark.slow
def test_the_local_judge_scores_a_file_that_deepeval_saved(real_models):
    [result] = evaluate(FIXTURES / "deepeval-fields.csv", ["faithfulness", "context_recall"])
    assert result.scores == {"faithfulness": 1.0, "context_recall": 1.0}

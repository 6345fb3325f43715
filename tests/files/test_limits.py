"""Large files, read by the real command under a cap on memory and CPU time."""

import json
import os
import resource
import subprocess
import sys
import zipfile

import pyarrow
import pytest
from openpyxl import Workbook
from pyarrow import parquet

from evaluator.errors import PermanentError
from evaluator.experiments.datasets.item_files import read_items, save_to_file
from evaluator.files import limits
from evaluator.files.documents import read_corpus
from evaluator.files.records import read_records

RECORD = {"user_input": "When do you open?", "response": "At 9.", "retrieved_contexts": ["We open at 9."]}
HEADER = list(RECORD)
READ = (
    "import sys, pathlib, evaluator.files.records as r; print(len(r.read_records(pathlib.Path(sys.argv[1]))))"
)


def capped(*arguments, megabytes=1000, stdin=None):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 10**6,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, preexec_fn=cap, env=environment, stdin=stdin, capture_output=True, text=True
    )


def sparse(path, size):
    with path.open("wb") as file:
        file.truncate(size)
    return path


def workbook(path, *rows, merged=(), linked=()):
    """The ranges are written into the XML, because openpyxl would create each of their cells."""
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    with zipfile.ZipFile(path) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    ranges = "".join(f'<mergeCell ref="{each}"/>' for each in merged)
    links = "".join(f'<hyperlink ref="{each}" location="Sheet!A1"/>' for each in linked)
    name = "xl/worksheets/sheet1.xml"
    parts[name] = parts[name].replace(
        b"</sheetData>",
        f"</sheetData><mergeCells>{ranges}</mergeCells><hyperlinks>{links}</hyperlinks>".encode(),
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return path


@pytest.mark.parametrize("read", [read_records, read_items, read_corpus])
def test_a_file_over_the_limit_is_refused_by_its_size(tmp_path, read):
    with pytest.raises(PermanentError, match=r"big\.jsonl is over the limit of 256 MB\. Split it"):
        read(sparse(tmp_path / "big.jsonl", 871 * 10**6))


def test_one_oversized_document_refuses_its_folder(tmp_path):
    (tmp_path / "fees.md").write_text("A late fee is 5 euros.")
    sparse(tmp_path / "log.txt", limits.DOCUMENT_BYTES + 1)
    with pytest.raises(PermanentError, match=r"log\.txt is over the limit of 16 MB"):
        read_corpus(tmp_path)


def test_a_folder_with_too_much_text_is_refused_before_it_is_parsed(tmp_path):
    for number in range(17):
        sparse(tmp_path / f"{number}.html", limits.DOCUMENT_BYTES)
    with pytest.raises(PermanentError, match=r"The text of .* is over the limit of 256 MB"):
        read_corpus(tmp_path)


@pytest.mark.parametrize(
    ("name", "row"), [("table.md", "|a|b|\n"), ("table.html", "<tr><td>a</td><td>b</td>")]
)
def test_a_document_of_very_many_short_parts_is_refused(tmp_path, name, row):
    (tmp_path / name).write_text(row * 200_000)
    with pytest.raises(PermanentError, match=rf"{name}: it is over the limit of 500,000"):
        read_corpus(tmp_path)


def test_whole_merged_columns_beside_the_table_do_no_harm(tmp_path):
    rows = [[*HEADER, "Notes"], ["When?", "At 9.", "We open at 9."]]
    path = workbook(tmp_path / "merged.xlsx", *rows, merged=["D1:F1048576", "H1:XFD1048576"])
    assert [record.response for record in read_records(path)] == ["At 9."]


def test_a_read_column_that_is_merged_to_the_bottom_is_refused(tmp_path):
    path = workbook(tmp_path / "merged.xlsx", HEADER, ["When?", "At 9.", "At 9."], merged=["A2:A1048576"])
    with pytest.raises(PermanentError, match="row 3: user_input is part of a merged cell"):
        read_records(path)


@pytest.mark.parametrize("kind", ["merged", "linked"])
def test_a_workbook_too_large_to_edit_is_left_as_it_is(tmp_path, kind):
    rows = [["id", "user_input", "reference"], ["a", "When?", "At 9."]]
    path = workbook(tmp_path / "truth.xlsx", *rows, **{kind: ["E1:F1048576"]})
    before, [item] = path.read_bytes(), read_items(path)
    with pytest.raises(PermanentError, match="over the limit of 500,000 cells for editing"):
        save_to_file(path, [item.model_copy(update={"id": "b"})])
    assert path.read_bytes() == before


def test_a_sheet_with_too_many_rows_is_refused_before_it_is_parsed(tmp_path):
    with zipfile.ZipFile(workbook(tmp_path / "small.xlsx", HEADER)) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    # The parser would stop at the damaged tag.
    rows = b"<row></damaged>" + b"<row><c><v>1</v></c></row>" * (limits.RECORDS + 1000)
    with zipfile.ZipFile(path := tmp_path / "long.xlsx", "w") as packed:
        for name, data in parts.items():
            packed.writestr(name, data.replace(b"</sheetData>", rows + b"</sheetData>"))
    with pytest.raises(PermanentError, match="over the limit of 200,000 records"):
        read_records(path)


def test_an_error_after_single_lines_names_its_line_in_the_file(tmp_path):
    (path := tmp_path / "mixed.jsonl").write_text(f'{json.dumps(RECORD)}\n\n{{\n"user_input": oops}}\n')
    with pytest.raises(PermanentError, match="line 4, column 15 is not valid JSON"):
        read_records(path)


def many_lines(path):
    path.write_text(f"{json.dumps(RECORD)}\n" * (limits.RECORDS + 1))


def many_rows(path):
    path.write_text(",".join(HEADER) + "\nq,a,c" * 20_000_000)


def packed_workbook(path):
    workbook(path, HEADER)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr("xl/worksheets/sheet2.xml", bytes(limits.FILE_BYTES))


def packed_parquet(path, store_schema=False):
    column = pyarrow.DictionaryArray.from_arrays(pyarrow.array([0] * 100_000), ["word " * 20_000])
    parquet.write_table(pyarrow.table(dict.fromkeys(HEADER, column)), path, store_schema=store_schema)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("write", "limit"),
    [
        (lambda path: sparse(path, 871 * 10**6), "256 MB"),
        (many_lines, "200,000 records"),
        (many_rows, "200,000 records"),
        (packed_workbook, "256 MB"),
        (packed_parquet, "256 MB"),
        (lambda path: packed_parquet(path, store_schema=True), "256 MB"),
    ],
)
def test_the_command_refuses_a_file_beyond_a_limit_with_exit_code_2(tmp_path, write, limit):
    write(path := tmp_path / "records.xlsx")
    done = capped("-m", "evaluator", "score", path)
    assert (done.returncode, f"over the limit of {limit}" in done.stderr) == (2, True), done.stderr


@pytest.mark.slow
def test_standard_input_has_the_same_limit(tmp_path):
    with sparse(tmp_path / "big", 2000 * 10**6).open("rb") as big:
        done = capped("-m", "evaluator", "score", "-", stdin=big)
    assert (done.returncode, "over the limit of 256 MB" in done.stderr) == (2, True), done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["jsonl", "csv"])
def test_a_file_near_the_limit_is_read_in_four_times_its_size(tmp_path, kind):
    chunk = "We open at nine. " * 580
    # One emoji makes a whole string take four bytes a character.
    lines = {
        "jsonl": [
            "",
            json.dumps(RECORD | {"response": "👍", "retrieved_contexts": [chunk]}, ensure_ascii=False),
        ],
        "csv": [",".join(HEADER), f"When?,👍,{chunk}"],
    }[kind]
    (path := tmp_path / f"records.{kind}").write_text(lines[0] + f"\n{lines[1]}" * 25_000, encoding="utf-8")
    done = capped("-c", READ, path)
    assert done.stdout == "25000\n", done.stderr


@pytest.mark.slow
def test_running_out_of_memory_does_not_look_like_a_failed_gate(tmp_path):
    (path := tmp_path / "records.json").write_text("[" + "{}," * 30_000_000 + "{}]")
    done = capped("-m", "evaluator", "score", path)
    assert (done.returncode, "not enough memory" in done.stderr) == (2, True), done.stderr

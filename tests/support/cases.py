import json
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "fixtures" / "traces"
FORMS = {
    "otlp": "request-*",
    "langfuse-v4": "langfuse-v4.json",
    "langfuse-legacy": "langfuse-legacy.json",
    "file": "trace.json",
}


def files(case, form="otlp"):
    return sorted((FOLDER / case).glob(FORMS[form]))


def expected(case):
    document = json.loads((FOLDER / case / "expected.json").read_text(encoding="utf-8"))
    return {key: value for key, value in document.items() if key not in ("packages", "notes", "source")}


RECORDINGS = [
    (path.name, form)
    for path in sorted(FOLDER.iterdir())
    if path.is_dir()
    for form in FORMS
    if files(path.name, form)
]
# These were recorded over OTLP and read back from both kinds of Langfuse server.
CASES = [case for case, form in RECORDINGS if form == "langfuse-v4"]
ALL_FORMS = ["otlp", "langfuse-v4", "langfuse-legacy"]

import json
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "fixtures" / "traces"
CASES = sorted(path.name for path in FOLDER.iterdir() if path.is_dir())
FORMS = {"otlp": "request-*", "langfuse-v4": "langfuse-v4.json", "langfuse-legacy": "langfuse-legacy.json"}


def files(case, form="otlp"):
    return sorted((FOLDER / case).glob(FORMS[form]))


def expected(case):
    document = json.loads((FOLDER / case / "expected.json").read_text(encoding="utf-8"))
    return {key: value for key, value in document.items() if key not in ("packages", "notes")}

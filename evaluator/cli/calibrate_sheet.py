"""Writes a random sample as a spreadsheet for people to fill in."""

import csv
import shlex
from contextlib import closing
from pathlib import Path

from evaluator.cli.calibrate_run import known_metrics
from evaluator.cli.console import err
from evaluator.errors import PermanentError
from evaluator.model import Sample
from evaluator.model.text import one_line
from evaluator.pipeline.calibration.sampling import to_label
from evaluator.pipeline.context import Context
from evaluator.settings import Settings
from evaluator.sinks.result_csv import inert
from evaluator.store import Database, results


async def write_sheet(settings: Settings, metric: str, count: int, path: Path) -> None:
    """It leaves the judge's scores out, since they would sway whoever labels."""
    known_metrics(settings, metric)
    if path.suffix.lower() != ".csv":
        raise PermanentError(f"--draw {path} must end in .csv.")
    with closing(Database(settings.database_url)) as db:
        trace_ids = await to_label(Context(settings, db), metric, count)
        samples = await db.read(lambda tx: [results.load_sample(tx, each)[0].sample for each in trace_ids])
    if not samples:
        raise PermanentError(f"The database has no unlabelled trace with a score for {metric}.")
    header = ["id", f"human_{metric}", "history", "user_input", "response", "retrieved_contexts", "reference"]
    try:
        # An existing file may hold hours of labelling. Excel needs the byte order mark.
        with path.open("x", encoding="utf-8-sig", newline="") as stream:
            csv.writer(stream, quoting=csv.QUOTE_ALL).writerows([header, *map(_row, samples)])
    except OSError as error:
        raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None
    command = f"evaluator calibrate --labels {shlex.quote(str(path))} --save"
    message = f"Traces in {path}: {len(samples):,}. Fill in {header[1]} from the top, then run: {command}"
    err.print(one_line(message), soft_wrap=True)


def _row(sample: Sample) -> list[str]:
    history = "\n".join(f"{message.role}: {message.content}" for message in sample.history)
    chunks = "\n\n".join(f"Chunk {rank}: {text}" for rank, text in enumerate(sample.retrieved_contexts, 1))
    cells = (sample.id, "", history, sample.user_input, sample.response, chunks, sample.reference or "")
    return [inert(cell) for cell in cells]

"""`evaluator extract` prints what would be judged in saved traces."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.console import err, json_line
from evaluator.cli.options import Config
from evaluator.settings import load_settings

app = typer.Typer(add_completion=False)


@app.command()
def extract(
    files: Annotated[
        list[Path], typer.Argument(help="OTLP bodies (protobuf or JSON), or JSON from Langfuse's API.")
    ],
    config: Config = None,
) -> None:
    # These take a second to import, which `--help` should not wait for.
    from evaluator.connectors.trace_files import read_traces
    from evaluator.pipeline.admission import admit
    from evaluator.scoring.extract import extract as extract_trace

    settings = load_settings(config)
    traces = read_traces(files)
    if not traces:
        err.print("These files hold no spans.")
    for spans in traces.values():
        print(json_line(extract_trace(admit(spans, settings), settings.mapping).report(), sys.stdout))

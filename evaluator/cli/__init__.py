"""The command line. Each command has a module of its name, which is imported only when the command is used.

A command parses options, calls its feature and prints. It imports `evaluator.service` inside a function, so that its
help and its usage errors do not wait for DBOS and gRPC to load.
"""

import logging
import os
import sys
from importlib import import_module
from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from evaluator.errors import EvaluatorError, RetryableError

# The summaries are listed here so that `evaluator --help` imports no command.
COMMANDS = {
    "demo": "Watch the service catch a small RAG app breaking. Needs no key, and touches none of your data.",
    "serve": "Run the service: take traces, score them, write the scores back and alert.",
    "doctor": "Check the settings, Langfuse and the judge, show how the latest traces extract, and size the sample.",
    "extract": "Show what would be judged in saved traces, and from which spans: one JSON line per trace.",
    "score": "Score records from a file. Needs no running service.",
    "backfill": "Score past Langfuse traces. They never raise an alert.",
    "calibrate": "Compare the judge with people's labels, and estimate the mean that they would give.",
    "run": "Put a dataset's questions to a live system, and score the answers.",
    "compare": "Compare two runs, and fail on a regression.",
    "generate": "Write a starter test set from your documents, with an LLM.",
    "stress": "Test how your own RAG system copes with hard and hostile input.",
    "retry": "Run failed, incomplete or stored traces again. The service scores them, after its live traffic.",
    "forget": "Delete the data of a trace, a user or a session. This cannot be undone.",
    "copy-database": "Copy a SQLite database, whole, into an empty PostgreSQL database.",
    "alerts": "Try, list and silence alerts.",
    "pool": "Add your documents to the passages that retrieval is compared with.",
    "dataset": "Work with the ground truth, and the runs over it.",
}


class _LazyGroup(TyperGroup):
    """Lists placeholders in its help, and swaps in the real command that the user names."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for name, summary in COMMANDS.items():
            self.add_command(TyperCommand(name, help=summary))

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _hide_flag_types(self, ctx)
        super().format_help(ctx, formatter)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if (name := args[0]) in COMMANDS:
            command = typer.main.get_command(import_module(f"evaluator.cli.{name.replace('-', '_')}").app)
            command.help = COMMANDS[name]
            _hide_flag_types(command, ctx)
            self.add_command(command, name)
        return super().resolve_command(ctx, args)


def _hide_flag_types(command: Any, ctx: Any) -> None:
    """Typer prints `<bool>` beside a flag, which suggests that it takes a value."""
    for param in command.get_params(ctx):
        if isinstance(param, TyperOption) and param.is_flag:
            param.metavar = ""
    if isinstance(command, TyperGroup):
        for subcommand in command.commands.values():
            _hide_flag_types(subcommand, ctx)


app = typer.Typer(cls=_LazyGroup, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(version("online-rag-evaluator"))
        raise typer.Exit


@app.callback()
def _root(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Scores live RAG traces, writes the scores back, and alerts when quality drops."""


def main() -> None:
    if set(sys.argv[1:]) <= {"--help", "--version"}:
        # These need no log, which takes longer to import than everything else here.
        app(prog_name="evaluator")
        return
    from evaluator.cli.console import configure_logging, show_error

    # gRPC reads this when it is imported, and otherwise prints its internals.
    os.environ.setdefault("GRPC_VERBOSITY", "ERROR")
    configure_logging(logging.INFO)
    try:
        app(prog_name="evaluator")
    except EvaluatorError as error:
        show_error(str(error))
        sys.exit(3 if isinstance(error, RetryableError) else 2)
    except MemoryError:
        show_error("There is not enough memory. Split the input into smaller parts, or allow more memory.")
        sys.exit(2)
    except Exception:
        # Python's own exit code would be 1, which means that a gate has failed.
        logging.getLogger(__name__).exception("This is a bug in the evaluator.")
        sys.exit(4)

"""Starts `evaluator` processes from one that has done the imports, which take seconds each time."""

import gc
import multiprocessing
import os
import sys
from multiprocessing import forkserver
from unittest import mock

from tests.support.scripted_command import script_the_judge

_IMPORTS = [
    "pytest",
    "psycopg",
    "openai",
    "evaluator.cli.serve",
    "evaluator.service",
    "evaluator.scoring.judges.llm",
    __name__,
]


def fork_command(arguments, environment, log):
    """Gives a `multiprocessing` process, whose output goes to the file `log`."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTS)
    with mock.patch.dict(os.environ, PYTHONPATH=environment["PYTHONPATH"], GRPC_VERBOSITY="ERROR"):
        forkserver.ensure_running()
    log.touch()
    process = context.Process(target=_run, args=(list(map(str, arguments)), environment, log))
    process.start()
    return process


def _run(arguments, environment, log):
    from evaluator.cli import main

    # Or the collector would copy every page that is shared with the parent.
    gc.freeze()
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["evaluator", *arguments]
    with log.open("ab") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    if "EVALUATOR_JUDGE__KIND" not in environment:
        script_the_judge()
    main()

"""Starts `evaluator` processes from one that has done the imports, which take seconds each time."""

import gc
import multiprocessing
import os
import sys
import time
from functools import partial
from multiprocessing import forkserver
from pathlib import Path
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


class SharedClock:
    """The clock of the test and of every service that it starts afterwards."""

    FILE = Path("clock.txt")

    def __call__(self):
        return time.time() + self._ahead()

    def advance(self, seconds):
        (new := self.FILE.with_suffix(".new")).write_text(str(self._ahead() + seconds))
        new.replace(self.FILE)

    def _ahead(self):
        return float(self.FILE.read_text()) if self.FILE.exists() else 0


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
    from evaluator import service
    from evaluator.cli import main
    from evaluator.pipeline.sampling import jobs as sampling_jobs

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
    if SharedClock.FILE.exists():
        service.serving = partial(service.serving, clock=SharedClock())
        # The test waits for a plan before every move of the clock.
        sampling_jobs.PLAN_SECONDS = 0.5
    main()

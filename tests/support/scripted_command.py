"""The `evaluator` command with the scripted judge, so that process tests need no models."""

import os
import signal

import evaluator.judges
from tests.support.judge import ScriptedJudge


def _die_on_cue(sample):
    if sample.user_input == os.environ.get("SCRIPTED_FATAL_QUESTION"):
        os.kill(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    judge = ScriptedJudge(seconds=float(os.environ.get("SCRIPTED_SECONDS", 0)), before=_die_on_cue)
    evaluator.judges.create_judge = lambda *_: judge
    from evaluator.cli import main

    main()

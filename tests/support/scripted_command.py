"""The `evaluator` command with the scripted judge, so that process tests need no models."""

import asyncio
import os
import re
import signal
from pathlib import Path

import evaluator.scoring.judges
from tests.support.judge import ScriptedJudge

JOURNAL = Path("judged.txt")


class _CuedJudge(ScriptedJudge):
    """Notes each trace in the journal. Holds the question "Wait for x" until the file x exists."""

    async def examine(self, sample, wanted, scores):
        if JOURNAL.exists():
            with JOURNAL.open("a") as journal:
                journal.write(f"{os.getpid()} {sample.id}\n")
        if cue := re.match(r"Wait for (\w+)", sample.user_input):
            while not Path(cue[1]).exists():
                await asyncio.sleep(0.05)
        if sample.user_input == os.environ.get("SCRIPTED_FATAL_QUESTION"):
            os.kill(os.getpid(), signal.SIGKILL)
        return await super().examine(sample, wanted, scores)


def script_the_judge():
    judge = _CuedJudge(seconds=float(os.environ.get("SCRIPTED_SECONDS", 0)))
    evaluator.scoring.judges.create_judge = lambda *_: judge


if __name__ == "__main__":
    script_the_judge()
    from evaluator.cli import main

    main()

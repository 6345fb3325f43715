import asyncio

import pytest

from evaluator.pipeline.context import Context
from evaluator.pipeline.queue import ScoringQueue
from evaluator.pipeline.score import Scorer
from evaluator.settings import Settings
from evaluator.store import Database, replicas
from tests.support.judge import ScriptedJudge


@pytest.mark.parametrize(("was_paused", "listed"), [(False, []), (True, ["silent"])])
def test_a_leader_that_is_paused_while_it_looks_buries_nobody(tmp_path, was_paused, listed):
    answers = iter([True])

    async def take_over(db):
        context = Context(Settings(), db)
        await db.write(replicas.beat, "silent", "all", None, {}, lasts=-1)
        engine = ScoringQueue(
            context,
            Scorer(context, ScriptedJudge(), find_reference=None, search_pool=None),
            "leader",
            concurrency=1,
        )
        await engine.start()
        try:
            await engine.take_over(lambda: next(answers, not was_paused))
        finally:
            await engine.stop(0)
        return list(await db.read(replicas.liveness))

    db = Database(f"sqlite:///{tmp_path / 'replicas.db'}")
    try:
        assert asyncio.run(take_over(db)) == listed
    finally:
        db.close()

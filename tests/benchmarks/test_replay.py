import argparse
import asyncio

import pytest

from benchmarks.replay.__main__ import measure
from benchmarks.replay.questions import corpus
from benchmarks.replay.traffic import Traffic
from evaluator.model import Findings
from evaluator.scoring.extract import extract
from evaluator.settings import MappingSettings
from tests.support.judge import ScriptedJudge


def test_a_replayed_trace_is_read_as_it_was_meant():
    traffic = Traffic(corpus("de"), seed=0)
    for request in [make() for make in (traffic.healthy, traffic.from_memory, traffic.drifts) * 20]:
        sample = extract(request.trace(0).spans, MappingSettings()).sample()
        assert (sample.user_input, sample.response) == (request.wording, request.answer)
        assert sample.retrieved_contexts == list(request.chunks.values())
        assert (sample.rephrased_query or request.wording) == request.rewrite


@pytest.mark.slow
def test_the_replay_counts_the_page_of_a_break():
    given = corpus("en")
    usual = {(wording, *each.chunks) for each in given.questions for wording in each.wordings}

    def findings(sample):
        return Findings(sufficiency=float((sample.user_input, *sample.retrieved_context_ids) in usual))

    options = argparse.Namespace(seeds=1, lead_in=60, changes=["stale_index_declines"], results=None)
    figures = asyncio.run(measure("corpus", given, ScriptedJudge(before=findings), options))
    broken = figures["stale_index_declines"]
    assert (figures["healthy"]["pages"], broken["pages"], broken["stage_right"]) == (0, 1, 1)
    assert 0 < broken["delay"] <= 20

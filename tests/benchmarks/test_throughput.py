import json
import subprocess
import sys
from contextlib import closing

import pytest

from benchmarks.throughput.databases import FOLLOWER, Scratch, lock_shares
from benchmarks.throughput.judge_bound import steady_rate
from evaluator.store import Database
from tests.support.service import environment, eventually


@pytest.mark.slow
def test_the_cheapest_measurements_give_figures():
    keys = ["spans_per_cpu_second", "cpu_ms_per_trace"]
    done = subprocess.run(
        [sys.executable, "-m", "benchmarks.throughput", "--json", "--quick", "--against=", "--only", *keys],
        # The caller's own settings must not reach the service.
        env=environment(EVALUATOR_SAMPLE_RATE="0"),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert list(report) == [*keys, "details"]
    assert all(report[key] > 0 for key in keys)
    assert 10_000 <= report["details"]["spans_per_cpu_second"]["bytes_per_trace"] < 10_500
    assert report["details"]["cpu_ms_per_trace"]["stored_bytes_per_trace"]["results"] > 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("client", "mode", "shares"),
    [(FOLLOWER, "write", (1, 0)), ("leader", "write", (0, 1)), (FOLLOWER, "append", (0, 0))],
)
def test_a_lock_counts_as_shared_if_a_follower_takes_it(postgres_database, client, mode, shares):
    with (
        closing(Database(f"{postgres_database}?application_name={client}")) as db,
        db.transaction(mode),
        Scratch(postgres_database).watching_locks() as seen,
    ):
        eventually(lambda: len(seen) >= 3)
    assert lock_shares(seen) == shares


def test_the_steady_rate_ignores_a_slow_start_and_stragglers():
    waves = [100 + 2 * wave for wave in range(40) for _ in range(20)]
    assert steady_rate([*range(100), *waves, *range(200, 2000, 20)]) == pytest.approx(10, rel=0.01)

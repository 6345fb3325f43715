"""The work that only the leader does, which more replicas cannot share."""

import asyncio
import time
from contextlib import closing
from dataclasses import replace

from benchmarks.throughput import Figures, InvalidRunError, traffic
from benchmarks.throughput.deployment import Deployment, Setup, Spent, deployed
from benchmarks.throughput.write_back import write_back
from evaluator.pipeline.context import Context
from evaluator.retention.prune import prune
from evaluator.settings import Settings
from evaluator.store import Database

# While another name holds the lease, the replica only receives and scores.
_TAKE_LEASE = "UPDATE leases SET holder = 'nobody', expires_at = expires_at + 86400 RETURNING name"
_FREE_LEASE = "UPDATE leases SET expires_at = 0 RETURNING name"
_LEADS = "SELECT count(*) FROM leases WHERE holder != 'nobody'"
_PENDING = "SELECT count(*) FROM traces WHERE state = 'pending'"
# Long enough for the replica to notice that it no longer leads.
_BEATS_SECONDS = 5
_YEARS_LATER = 10**8


def leader_rate(setup: Setup) -> Figures:
    count = setup.size(4_000, 300)
    with write_back(setup) as langfuse, deployed(setup.on_postgres(), langfuse.settings) as deployment:
        database = deployment.database
        langfuse.warm_up(deployment, range(count, count + 20))
        deployment.wait_for_leader()
        requests = list(traffic.requests(langfuse.expect(traffic.traces(range(count)))))
        database.execute(_TAKE_LEASE)
        time.sleep(_BEATS_SECONDS)
        with deployment.metered("follower") as following:
            deployment.send(requests)
            deployment.wait("pending traces", lambda: database.execute(_PENDING)[0][0], every=0.5)
        database.execute(_FREE_LEASE)
        deployment.wait("replicas that do not lead", lambda: 1 - database.execute(_LEADS)[0][0], every=0.02)
        with deployment.metered("leader") as leading:
            langfuse.wait(deployment)
            deployment.wait_for_leader()
        langfuse.confirm(deployment)
        pruning = _prune(deployment)
    return {
        "leader_traces_per_second": count / (leading.seconds + pruning.seconds),
        "traces": count,
        **{
            name: {"elapsed_ms_per_trace": 1000 * spent.seconds / count, **spent.per_trace(count)}
            for name, spent in (("follower", following), ("leader", leading), ("pruning", pruning))
        },
    }


def _prune(deployment: Deployment) -> Spent:
    """In the long run, the leader deletes as many traces as arrive. It needs another clock, so it runs here."""
    began = time.process_time()
    with closing(Database(deployment.database.url)) as db, deployment.metered("pruning") as spent:
        asyncio.run(prune(Context(Settings(), db, clock=lambda: time.time() + _YEARS_LATER)))
    if left := deployment.database.execute("SELECT count(*) FROM traces")[0][0]:
        raise InvalidRunError(f"{left} traces were not pruned.")
    return replace(spent, service_cpu=time.process_time() - began)

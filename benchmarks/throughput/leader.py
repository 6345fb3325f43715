"""The work that only the leader does, which more replicas cannot share."""

import time

from benchmarks.throughput import Figures, traffic
from benchmarks.throughput.deployment import Setup, deployed
from benchmarks.throughput.write_back import write_back

# While another name holds the lease, the replica only receives and scores.
_TAKE_LEASE = "UPDATE leases SET holder = 'nobody', expires_at = expires_at + 86400 RETURNING name"
_FREE_LEASE = "UPDATE leases SET expires_at = 0 RETURNING name"
_LEADS = "SELECT count(*) FROM leases WHERE holder != 'nobody'"
_PENDING = "SELECT count(*) FROM traces WHERE state = 'pending'"
# Long enough for the replica to notice that it no longer leads.
_BEATS_SECONDS = 5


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
    return {
        "leader_traces_per_second": count / leading.seconds,
        "traces": count,
        "leader": leading.per_trace(count),
        "follower": following.per_trace(count),
    }

"""Peak memory as the backlog grows tenfold."""

from benchmarks.throughput import Figures, InvalidRunError, traffic
from benchmarks.throughput.deployment import Deployment, Setup, deployed

# The judge keeps taking traces, so the queue is at work, but far too few to keep up.
_JUDGE_SECONDS = 10


def ratio(setup: Setup) -> Figures:
    small = setup.size(10_000, 500)
    large = 10 * small
    # Shedding would thin the backlog.
    settings = {"EVALUATOR_BACKLOG__MOST_WAITING": 2 * large}
    with deployed(setup, settings, judge_seconds=_JUDGE_SECONDS) as deployment, deployment.metered("memory"):
        at_start = deployment.peak_megabytes()
        first, second = _fill(deployment, small), _fill(deployment, large)
    return {
        "memory_ratio_at_10x": second["peak_megabytes"] / first["peak_megabytes"],
        "megabytes_at_start": at_start,
        "small": first,
        "large": second,
    }


def _fill(deployment: Deployment, size: int) -> Figures:
    """Sends traces until that many have been read and wait for the judge."""

    def unread() -> int:
        status = deployment.status()
        return status["traces"]["pending"] - status["backlog"]

    status = deployment.status()
    while status["backlog"] < size:
        # A few more, for those that the judge takes meanwhile.
        sent = status["seen"] + size - status["backlog"] + max(50, size // 100)
        deployment.send(traffic.requests(traffic.traces(range(status["seen"], sent))))
        deployment.wait("unread traces", unread, every=2)
        status = deployment.status()
        if status["traces"]["pending"] + status["traces"]["scored"] != sent:
            raise InvalidRunError(f"{sent} traces should be pending or scored, but the status is {status}.")
    return {"backlog": status["backlog"], "peak_megabytes": deployment.peak_megabytes()}

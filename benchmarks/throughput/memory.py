"""Peak memory as the backlog grows tenfold, and as the chunks do."""

from benchmarks.scripted_endpoint import ScriptedEndpoint
from benchmarks.throughput import Figures, InvalidRunError, traffic
from benchmarks.throughput.deployment import Deployment, Setup, deployed, llm_judge

# The judge keeps taking traces, so the queue is at work, but far too few to keep up.
_JUDGE_SECONDS = 10


def ratio(setup: Setup) -> Figures:
    backlog = _by_backlog(setup)
    short, long = (_with_chunks(setup, characters) for characters in (7_000, 70_000))
    chunks = {"ratio": long / short, "megabytes": {"7,000 characters": short, "70,000 characters": long}}
    return {
        "memory_ratio_at_10x": max(backlog["ratio"], chunks["ratio"]),
        "backlog": backlog,
        "chunks": chunks,
    }


def _with_chunks(setup: Setup, characters: int) -> float:
    count = setup.size(125, 20)
    with (
        ScriptedEndpoint() as endpoint,
        deployed(setup, llm_judge(endpoint.base_url), judge_seconds=None) as deployment,
    ):
        deployment.send(traffic.long_trace(number, characters).body() for number in range(count))
        deployment.wait("pending traces", lambda: deployment.status()["traces"]["pending"], every=1)
        deployment.confirm_scored(count)
        return deployment.peak_megabytes()


def _by_backlog(setup: Setup) -> Figures:
    small = setup.size(10_000, 500)
    large = 10 * small
    # Sampling and shedding would thin the backlog.
    settings = {"EVALUATOR_SAMPLE_RATE": 1, "EVALUATOR_BACKLOG__MOST_WAITING": 2 * large}
    with deployed(setup, settings, judge_seconds=_JUDGE_SECONDS) as deployment, deployment.metered("memory"):
        at_start = deployment.peak_megabytes()
        first, second = _fill(deployment, small), _fill(deployment, large)
    return {
        "ratio": second["peak_megabytes"] / first["peak_megabytes"],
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

"""The object that tests hold: seeding, inspection and faults."""

import copy
import threading
import time

from . import otlp, read_v2, recorded, routes
from .annotations import Annotations
from .datasets import Datasets
from .faults import Fault
from .listener import Listener
from .score_store import ScoreStore
from .trace_store import TraceStore
from .values import stamp_seconds
from .wire import Reply

GENERATIONS = ("legacy", "v4", "current")
# Node's default limit on the URL and headers together, which a long `filter` can reach.
LARGEST_HEAD = 16 * 1024


class FakeLangfuse:
    """A Langfuse server on a loopback port, for use in a `with` block.

    "legacy" is v3's data model and "v4" is 4.16.0 in events_only mode; both are held to recordings.
    "current" is 4.59 and later. It is synthetic, built from the Python SDK and the documentation.

    `version` is what /health reports, and brings that version's faults, which are taken from its source.
    `answers_v2_without_rows` is the default of version 4 in legacy mode. The recordings had that route off.
    `expands_only_named_keys` cuts metadata as Cloud documents it.

    Writes are readable at once, where the real server takes seconds. An exception inside the
    stand-in or a callback gives the client a 500 and is raised again when the block ends.
    """

    public_key = "pk-lf-fake"
    secret_key = "sk-lf-fake"
    project_id = "demo-project"

    def __init__(self, generation, version=None):
        self.generation = generation
        self.version = version
        self.answers_v2_without_rows = False
        self.expands_only_named_keys = False
        self.clock = time.time
        self.page_cap = None
        # Called with the Request before its reply is sent, unless a fault answered it.
        self.after_request = None
        self.requests = []
        self.trace_store = TraceStore()
        self.score_store = ScoreStore()
        self.annotations = Annotations()
        self.datasets = Datasets()
        self._faults = []
        self._crashes = []
        self._lock = threading.RLock()

    @property
    def generation(self):
        return self._generation

    @generation.setter
    def generation(self, name):
        if name not in GENERATIONS:
            raise ValueError(f"generation must be one of {GENERATIONS}, not {name!r}")
        self._generation = name

    def is_between(self, first, last):
        return self.version is not None and first <= tuple(map(int, self.version.split(".")[:2])) <= last

    def __enter__(self):
        self._listener = Listener(self._respond, lambda: self.clock())
        self.url = f"http://127.0.0.1:{self._listener.server_address[1]}"
        return self

    def __exit__(self, *exception):
        self._listener.stop()
        if self._crashes:
            raise self._crashes[0]

    def ingest(self, body):
        """Take a protobuf ExportTraceServiceRequest as if it had been posted."""
        with self._lock:
            otlp.accept(self, otlp.from_protobuf(body), self.clock())

    def add_recorded(self, document, start=None):
        """Add a trace as a real server returned it, without its scores. It arrives now, by `clock`."""
        with self._lock:
            recorded.load(self, document, start, stamp_seconds(self.clock()))

    def merge(self):
        """Do what ClickHouse does in its own time: keep only the last copy of a re-sent span."""
        with self._lock:
            self.trace_store.merge()

    def scores(self):
        """Every stored row, even one that reads hide. `value` is as it was sent, times are ISO text."""
        with self._lock:
            return [
                row | {"metadata": copy.deepcopy(row["metadata"])} for row in self.score_store.rows.values()
            ]

    def configs(self):
        with self._lock:
            return copy.deepcopy(list(self.score_store.configs.values()))

    def observations(self, trace_id):
        """In order of arrival, and in every generation with all the fields of GET /v2/observations."""
        groups = [group for group in read_v2.GROUPS if group != "metrics"]
        with self._lock:
            rows = self.trace_store.by_trace.get(trace_id, ())
            return copy.deepcopy([read_v2.render(self, row, groups) for row in rows])

    def trace(self, trace_id):
        """Name, parsed input and output, latency and totalCost; None for an unknown trace."""
        with self._lock:
            return copy.deepcopy(self.trace_store.summary(trace_id, legacy=self.generation == "legacy"))

    def fail(self, method, path, status, times=1, after=0, retry_after=None, body=None, when=None):
        """Answer matching requests with `status` and no effect. `path` may hold a `*`."""
        with self._lock:
            self._faults.append(Fault(method.upper(), path, status, times, after, retry_after, body, when))

    def recover(self):
        with self._lock:
            self._faults.clear()

    def _respond(self, request, head_size):
        try:
            with self._lock:
                fault = next((fault for fault in self._faults if fault.strikes(request)), None)
                if fault:
                    reply = fault.reply(request.time)
                else:
                    reply = Reply(431, "") if head_size > LARGEST_HEAD else routes.answer(self, request)
                request.status = reply.status
                self.requests.append(request)
            # Outside the lock, so that a callback that waits does not stall other requests.
            if not fault and (callback := self.after_request):
                callback(request)
        except Exception as crash:
            self._crashes.append(crash)
            return Reply(500, {"message": "Internal Server Error", "error": repr(crash)})
        return reply

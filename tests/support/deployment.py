"""Evaluator processes on one database, with an app, a Langfuse and a webhook around them."""

import json
import os
import re
import secrets
import signal
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx

from evaluator.store import Database, traces
from tests.support.forking import fork_command
from tests.support.scripted_command import JOURNAL
from tests.support.service import Client, environment, eventually, langfuse_environment
from tests.support.traces import CHUNK, INVENTED, export_body, rag_trace

PATIENCE = 180
TAKEOVER_SECONDS = 8
_FLOOR_WINDOW = 4


class Process:
    def __init__(self, arguments, variables, log):
        self._process, self._log = fork_command(arguments, variables, log), log
        self.pid = self._process.pid

    @property
    def is_alive(self):
        return self._process.is_alive()

    def output(self):
        return self._log.read_text() if self._log.exists() else ""

    def signal(self, number):
        if self.is_alive:
            os.kill(self.pid, number)

    def freeze(self):
        """Returns once every thread has stopped, which can be a while after the signal."""
        self.signal(signal.SIGSTOP)

        def has_stopped():
            with suppress(OSError):
                threads = Path(f"/proc/{self.pid}/task").glob("*/stat")
                return all(stat.read_text().rpartition(") ")[2][0] == "T" for stat in threads)

        eventually(has_stopped)

    def kill(self):
        self.signal(signal.SIGKILL)
        self.wait()

    def wait(self):
        self._process.join(PATIENCE)
        assert not self.is_alive, "the process never ended"
        return self._process.exitcode


class Replica(Process, Client):
    def up(self):
        eventually(lambda: "Data is in" in self.output() or not self.is_alive, PATIENCE)
        assert "Data is in" in self.output(), self.output()
        Client.__init__(self, *re.search(r"Listening on (\S+) .* and (\S+) ", self.output()).groups())
        return self

    @property
    def leads(self):
        return self.output().rfind("replica leads") > self.output().rfind("no longer leads")

    def offer(self, body):
        """The status of the answer, or None if there is none."""
        with suppress(httpx.TransportError):
            headers = {"content-type": "application/x-protobuf"}
            return self.http.post("/v1/traces", content=body, headers=headers).status_code
        return None


class Deployment:
    def __init__(self, langfuse, webhook):
        self.langfuse, self.webhook = langfuse, webhook
        self.processes, self.trace_ids = [], []
        self.logs = Path.cwd()
        self.variables = langfuse_environment(langfuse, poll="false", poll_seconds=0.5) | {
            "EVALUATOR_ALERTS__WEBHOOK_URL": webhook.url,
            "EVALUATOR_ALERTS__DROP__METRICS": "",
            "EVALUATOR_ALERTS__FLOOR__METRICS": "faithfulness",
            "EVALUATOR_ALERTS__FLOOR__WINDOW": str(_FLOOR_WINDOW),
        }
        JOURNAL.touch()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            # Shown if the test has failed.
            print(f"--- process {process.pid}\n{process.output()[-3000:]}")

    def command(self, *arguments, kind=Process, **variables):
        log = self.logs / f"process-{len(self.processes)}.log"
        self.processes.append(process := kind(arguments, environment(**self.variables | variables), log))
        return process

    def launch(self, *options, **variables):
        return self.command("serve", "--port", 0, "--grpc-port", 0, *options, kind=Replica, **variables)

    def start(self, *options, **variables):
        return self.launch(*options, **variables).up()

    def start_two(self, **variables):
        """The leader comes first."""
        both = [replica.up() for replica in [self.launch(**variables) for _ in range(2)]]
        leader = eventually(lambda: next((replica for replica in both if replica.leads), None))
        return sorted(both, key=lambda replica: replica is not leader)

    def new_traces(self, number, question=None, answer=INVENTED, **options):
        """Langfuse holds them, and they must end up scored. By default they are bad enough for an alert."""
        made = [
            rag_trace(answer, question=question or f"Is {secrets.token_hex(4)} refunded?", **options)
            for _ in range(number)
        ]
        self.langfuse.ingest(body_of(made))
        self.trace_ids += [trace.id for trace in made]
        return made

    def send(self, replica, number, question=None, **options):
        body = body_of(made := self.new_traces(number, question, **options))
        eventually(lambda: replica.offer(body) == 200, PATIENCE)
        return [trace.id for trace in made]

    @contextmanager
    def traffic(self, replicas):
        """Sends as an exporter behind a load balancer does: again until it is acknowledged, and never after."""
        stop, turns = threading.Event(), count()

        def export():
            while not stop.wait(0.3):
                body = body_of(self.new_traces(2))
                eventually(
                    lambda body=body: replicas[next(turns) % len(replicas)].offer(body) == 200, PATIENCE
                )

        exporter = threading.Thread(target=export, daemon=True)
        exporter.start()
        try:
            yield
        finally:
            stop.set()
        exporter.join()

    def judged(self, by=None):
        """How often the judge began on each trace."""
        lines = map(str.split, JOURNAL.read_text().splitlines())
        return Counter(trace_id for pid, trace_id in lines if by is None or int(pid) == by.pid)

    def wait_until_in_judge(self, trace_ids, by=None):
        eventually(lambda: self.judged(by).keys() >= set(trace_ids), PATIENCE)

    def crashes(self):
        """How many crashes each trace is blamed for, if any."""
        db = Database(environment(**self.variables)["EVALUATOR_DATABASE_URL"])
        try:
            with db.transaction("read") as tx:
                found = traces.find(tx, self.trace_ids)
        finally:
            db.close()
        return {trace_id: trace.crashes for trace_id, trace in found.items() if trace.crashes}

    def alerts(self, rule="floor"):
        events = [json.loads(request.body) for request in self.webhook.accepted]
        return [event for event in events if event["rule"] == rule]

    def settle(self, replica):
        def is_settled():
            reply = replica.http.get("/api/v1/status")
            status = reply.json() if reply.is_success else None
            has_all = status and status["seen"] >= len(self.trace_ids)
            return has_all and not (status["traces"]["pending"] or status["undelivered"]) and status

        return eventually(lambda: time.sleep(0.2) or is_settled(), PATIENCE)

    def check_scores(self):
        self.langfuse.merge()
        shown = Counter((score["traceId"], score["name"]) for score in self.langfuse.scores())
        assert set(shown.values()) == {1}
        for name in ("faithfulness", "context_sufficiency"):
            assert {trace_id for trace_id, each in shown if each == name} == set(self.trace_ids)
        for trace_id in self.trace_ids:
            assert [row["type"] for row in self.langfuse.observations(trace_id)].count("EVALUATOR") == 1

    def check_nothing_lost_or_doubled(self, replica, may_resend=False):
        """Also ends the alert. A sender that dies cannot know if it was heard, so it resends under the same id."""
        self.settle(replica)
        eventually(self.alerts, PATIENCE)
        self.send(replica, _FLOOR_WINDOW, answer=CHUNK)
        eventually(lambda: any(event["state"] == "resolved" for event in self.alerts()), PATIENCE)
        states = self.settle(replica)["traces"]
        assert states == {"scored": len(self.trace_ids), "pending": 0, "skipped": 0, "failed": 0}
        self.check_scores()
        events = (
            {event["event_id"]: event for event in self.alerts()}.values() if may_resend else self.alerts()
        )
        assert [event["state"] for event in events] == ["firing", "resolved"]
        for process in self.processes:
            assert "which is a bug" not in process.output()


def body_of(made):
    return export_body([span for trace in made for span in trace.spans])


def open_gate(name):
    """Lets the judge go on with the question "Wait for <name>"."""
    Path(name).touch()

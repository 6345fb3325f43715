import asyncio
import re
import threading

from evaluator.model import Claim, Evidence, Findings, Unscored
from evaluator.scoring.judges.evidence import EvidenceView


class ScriptedJudge:
    """Supports a sentence that the evidence holds word for word, and finds any chunk sufficient."""

    def __init__(self, version="scripted/1", seconds=0, before=None):
        self.version = version
        self.concurrency = 8
        self.examined = []
        self._seconds = seconds
        self._before = before

    async def load(self):
        pass

    async def examine(self, sample, wanted, scores):
        self.examined.append(sample)
        if self._before and (findings := self._before(sample)):
            return findings
        await asyncio.sleep(self._seconds)
        view = EvidenceView(sample)
        evidence = [*view.sample.retrieved_contexts, *view.sample.background]
        return Findings(
            claims=view.restore(Findings(claims=_claims(sample.response, evidence))).claims,
            reference_claims=_claims(sample.reference, sample.retrieved_contexts)
            if sample.reference
            else Unscored("no_reference"),
            sufficiency=1.0 if sample.current_chunks() else 0.0,
            refusal=False,
        )


class HeldJudge(ScriptedJudge):
    """Judges one trace at a time, and none until it is let go."""

    def __init__(self):
        super().__init__()
        self.concurrency, self.gate = 1, threading.Event()

    async def examine(self, sample, wanted, scores):
        while not self.gate.is_set():
            await asyncio.sleep(0.01)
        return await super().examine(sample, wanted, scores)


def _claims(text, chunks):
    claims = []
    for sentence in re.split(r"(?<=\.)\s+", text):
        evidence = next(
            (
                Evidence(chunk=index, text=sentence, start=at, end=at + len(sentence))
                for index, chunk in enumerate(chunks)
                if (at := chunk.find(sentence)) >= 0
            ),
            None,
        )
        claims.append(
            Claim(text=sentence, verdict="supported" if evidence else "unsupported", evidence=evidence)
        )
    return claims

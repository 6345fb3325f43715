"""The scripted endpoint as a hosted model behaves: each chat call takes a while, and only so many run at once."""

import threading
import time
from typing import Any

from benchmarks.scripted_endpoint import Body, ScriptedEndpoint, prompt_text
from benchmarks.throughput import InvalidRunError

CALL_SECONDS = 2


class LimitedEndpoint(ScriptedEndpoint):
    """Calls beyond `slots` wait their turn. Embeddings take no time and no slot."""

    def __init__(self, slots: int) -> None:
        super().__init__()
        self.slots = slots
        self.answered_at: list[float] = []
        self._free = threading.Semaphore(slots)

    def chat(self, body: Body) -> tuple[int, Any, dict[str, Any]]:
        with self._free:
            due = time.monotonic() + CALL_SECONDS
            reply = super().chat(body)
            time.sleep(max(0, due - time.monotonic()))
            self.answered_at.append(time.time())
        return reply

    def confirm_nothing_repeated(self) -> None:
        if repeats := len(self.chats) - len(set(map(prompt_text, self.chats))):
            raise InvalidRunError(f"{repeats} prompts came twice, which would raise the calls a trace.")

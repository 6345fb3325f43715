"""Limits what one question, conversation or user can tell a drop rule.

Their scores come alike, and the detector would take ten repeats of one bad answer for ten pieces of evidence.
"""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, field

from evaluator.model.observation import Observation
from evaluator.settings.alerts import RepeatSettings

_MOST_KEYS = 1500
# When this many different questions in a row are held back, the service has nothing new to offer.
_ROUND_QUESTIONS = 20
# Unless they come from fewer users or conversations than this: that is a flood.
_ROUND_SOURCES = 3
_FIRST_TRACES = 100
_FEWEST_FOR_A_SHARED_ID = 20


@dataclass
class Repeats:
    counted: dict[str, list[float]] = field(default_factory=dict)
    """When each key was counted. The keys that were seen last come last."""
    held_questions: set[str] = field(default_factory=set)
    held_sources: set[str] = field(default_factory=set)
    first_ids: dict[str, int] = field(default_factory=dict)
    first_traces: int = 0

    def admits(self, observation: Observation, limits: RepeatSettings) -> bool:
        labels, now = observation.labels, observation.at
        place = (labels.service, labels.environment)
        # A new release may answer a known question differently.
        question = _key("question", _normalised(observation.question), *place, labels.release)
        user, conversation = self._personal(
            _key("user", labels.user_id, *place), _key("conversation", labels.session_id, *place)
        )
        allowed = {
            question: limits.per_question,
            conversation: limits.per_conversation,
            user: limits.per_user,
        }
        keys = [key for key, most in allowed.items() if key and most]
        for key in keys:
            self.counted[key] = [
                at for at in self.counted.pop(key, ()) if abs(now - at) < limits.window_seconds
            ]
        while len(self.counted) > _MOST_KEYS:
            del self.counted[next(iter(self.counted))]
        if any(len(self.counted[key]) >= allowed[key] for key in keys):
            self._hold(question, user or conversation or question)
            return False
        for key in keys:
            self.counted[key].append(now)
        self.held_questions, self.held_sources = set(), set()
        return True

    def _personal(self, *ids: str) -> list[str]:
        """An id on most of the first traces, such as "anonymous", stands for everyone and limits nothing."""
        if self.first_traces < _FIRST_TRACES:
            self.first_traces += 1
            for key in filter(None, ids):
                self.first_ids[key] = self.first_ids.get(key, 0) + 1
        most = max(_FEWEST_FOR_A_SHARED_ID, self.first_traces / 2)
        return ["" if self.first_ids.get(key, 0) > most else key for key in ids]

    def _hold(self, question: str, source: str) -> None:
        if len(self.held_questions) < _ROUND_QUESTIONS:
            self.held_questions.add(question)
        if len(self.held_sources) < _ROUND_SOURCES:
            self.held_sources.add(source)
        if len(self.held_questions) == _ROUND_QUESTIONS and len(self.held_sources) == _ROUND_SOURCES:
            self.counted.clear()


def _normalised(question: str | None) -> str | None:
    return question and (
        " ".join(re.findall(r"\w+", unicodedata.normalize("NFKC", question).casefold())) or question
    )


def _key(kind: str, value: str | None, *place: str | None) -> str:
    """A hash, so that the state holds no text and no user's id."""
    return hashlib.blake2b(ascii((kind, value, place)).encode(), digest_size=6).hexdigest() if value else ""

"""Limits how many traces of one question, conversation or user a drop rule counts.

Their scores are correlated: the detector would take ten repeats of one bad answer for ten pieces of evidence.
"""

import hashlib
import re
from dataclasses import dataclass, field

from evaluator.monitoring.alerts.observation import Observation
from evaluator.settings.monitoring import RepeatSettings
from evaluator.text import normalize

_MAX_KEYS = 1500
# If this many different questions in a row are held back, all traffic is repeats, and the counts are reset.
_RESET_QUESTIONS = 20
# They must come from this many users or conversations, so that one user's flood cannot cause a reset.
_RESET_SOURCES = 3
_MAX_MAJORITIES = 200
# An id with this lead over all others counts as shared. The lead needed grows from the first value to the second.
_FIRST_LEAD, _FULL_LEAD = 20, 500


@dataclass
class Majority:
    """Finds the id that most of a service's traces carry, if there is one, by Boyer-Moore majority vote."""

    leader: str = ""
    lead: int = 0
    votes: int = 0

    def vote(self, key: str) -> bool:
        """Counts a vote for `key`, and returns whether it has a clear majority."""
        self.votes += 1
        if self.lead == 0:
            self.leader = key
        if key == self.leader:
            # Traces without an id build no lead. It would delay recognising a constant id that the app adds later.
            self.lead = min(self.lead + 1, 2 * _FULL_LEAD if key else 1)
        else:
            self.lead -= 1
        return key == self.leader and self.lead > max(_FIRST_LEAD, min(self.votes / 2, _FULL_LEAD))


@dataclass
class RepeatFilter:
    counted: dict[str, list[float]] = field(default_factory=dict)
    """The times at which each key was counted, with the least recently seen key first."""
    held_questions: set[str] = field(default_factory=set)
    held_sources: set[str] = field(default_factory=set)
    majorities: dict[str, Majority] = field(default_factory=dict)

    def admits(self, observation: Observation, limits: RepeatSettings) -> bool:
        labels, now = observation.labels, observation.at
        deployment = (*observation.source, observation.origin)
        # A new release may answer a known question differently.
        question = _key("question", _normalised(observation.question), *deployment, labels.release)
        user = self._personal_key("user", labels.user_id, deployment)
        conversation = self._personal_key("conversation", labels.session_id, deployment)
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
        while len(self.counted) > _MAX_KEYS:
            del self.counted[next(iter(self.counted))]
        if any(len(self.counted[key]) >= allowed[key] for key in keys):
            self._hold(question, user or conversation or question)
            return False
        for key in keys:
            self.counted[key].append(now)
        self.held_questions, self.held_sources = set(), set()
        return True

    def _personal_key(self, kind: str, value: str | None, deployment: tuple[str | None, ...]) -> str:
        """Returns an empty key for an id that everyone shares, such as "anonymous"."""
        key = _key(kind, value, *deployment)
        majority = self.majorities.pop(where := ascii((kind, deployment)), None) or Majority()
        self.majorities[where] = majority
        if len(self.majorities) > _MAX_MAJORITIES:
            del self.majorities[next(iter(self.majorities))]
        return "" if majority.vote(key) else key

    def _hold(self, question: str, source: str) -> None:
        if len(self.held_questions) < _RESET_QUESTIONS:
            self.held_questions.add(question)
        if len(self.held_sources) < _RESET_SOURCES:
            self.held_sources.add(source)
        if len(self.held_questions) == _RESET_QUESTIONS and len(self.held_sources) == _RESET_SOURCES:
            self.counted.clear()


def _normalised(question: str | None) -> str | None:
    return question and (" ".join(re.findall(r"\w+", normalize(question))) or question)


def _key(kind: str, value: str | None, *deployment: str | None) -> str:
    """A hash, so that the state holds no text and no user's id."""
    return (
        hashlib.blake2b(ascii((kind, value, deployment)).encode(), digest_size=6).hexdigest() if value else ""
    )

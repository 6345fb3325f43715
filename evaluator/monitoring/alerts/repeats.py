"""Limits what one question, conversation or user can tell a drop rule.

Their scores come alike, and the detector would take ten repeats of one bad answer for ten pieces of evidence.
"""

import hashlib
import re
from dataclasses import dataclass, field

from evaluator.monitoring.alerts.observation import Observation
from evaluator.settings.monitoring import RepeatSettings
from evaluator.text import normalize

_MOST_KEYS = 1500
# When this many different questions in a row are held back, the service has nothing new to offer.
_ROUND_QUESTIONS = 20
# Unless they come from fewer users or conversations than this: that is a flood.
_ROUND_SOURCES = 3
_MOST_PLACES = 200
# The lead over all others together that makes an id everyone's: in a new service, and in one that is known.
_FIRST_LEAD, _FULL_LEAD = 20, 500


@dataclass
class Majority:
    """The id that most of a service's traces carry, if any does (Boyer and Moore's vote)."""

    leader: str = ""
    lead: int = 0
    votes: int = 0

    def is_held_by(self, key: str) -> bool:
        """Counts a vote for `key`."""
        self.votes += 1
        if self.lead == 0:
            self.leader = key
        if key == self.leader:
            # Traces without an id must not build a lead that a constant id, added later, has to wear down.
            self.lead = min(self.lead + 1, 2 * _FULL_LEAD if key else 1)
        else:
            self.lead -= 1
        return key == self.leader and self.lead > max(_FIRST_LEAD, min(self.votes / 2, _FULL_LEAD))


@dataclass
class Repeats:
    counted: dict[str, list[float]] = field(default_factory=dict)
    """When each key was counted. The keys that were seen last come last."""
    held_questions: set[str] = field(default_factory=set)
    held_sources: set[str] = field(default_factory=set)
    majorities: dict[str, Majority] = field(default_factory=dict)

    def admits(self, observation: Observation, limits: RepeatSettings) -> bool:
        labels, now = observation.labels, observation.at
        place = (labels.service, labels.environment)
        # A new release may answer a known question differently.
        question = _key("question", _normalised(observation.question), *place, labels.release)
        user = self._personal("user", labels.user_id, place)
        conversation = self._personal("conversation", labels.session_id, place)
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

    def _personal(self, kind: str, value: str | None, place: tuple[str | None, ...]) -> str:
        """No key for an id that stands for everyone, such as "anonymous"."""
        key = _key(kind, value, *place)
        majority = self.majorities.pop(where := ascii((kind, place)), None) or Majority()
        self.majorities[where] = majority
        if len(self.majorities) > _MOST_PLACES:
            del self.majorities[next(iter(self.majorities))]
        return "" if majority.is_held_by(key) else key

    def _hold(self, question: str, source: str) -> None:
        if len(self.held_questions) < _ROUND_QUESTIONS:
            self.held_questions.add(question)
        if len(self.held_sources) < _ROUND_SOURCES:
            self.held_sources.add(source)
        if len(self.held_questions) == _ROUND_QUESTIONS and len(self.held_sources) == _ROUND_SOURCES:
            self.counted.clear()


def _normalised(question: str | None) -> str | None:
    return question and (" ".join(re.findall(r"\w+", normalize(question))) or question)


def _key(kind: str, value: str | None, *place: str | None) -> str:
    """A hash, so that the state holds no text and no user's id."""
    return hashlib.blake2b(ascii((kind, value, place)).encode(), digest_size=6).hexdigest() if value else ""

"""Where a person can look at a trace or an alert."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import quote


@dataclass
class Links:
    dashboard: str | None = None
    """Without a public URL in the settings, known only once the service listens."""
    in_langfuse: Callable[[str], str | None] | None = None

    def trace(self, trace_id: str, is_in_langfuse: bool) -> str | None:
        url = self.in_langfuse(trace_id) if is_in_langfuse and self.in_langfuse else None
        return url or self._page("traces", trace_id)

    def alert(self, alert_id: str) -> str | None:
        return self._page("alerts", alert_id)

    def _page(self, kind: str, key: str) -> str | None:
        return f"{self.dashboard.rstrip('/')}/{kind}/{quote(key, safe='')}" if self.dashboard else None

"""Phoenix's own annotations. It filters and charts those, and not the evaluations in a span's attributes."""

import json
import re
import time
from typing import Any
from urllib.parse import quote, urlsplit

import httpx

from evaluator.connectors import report
from evaluator.connectors.otlp.exporter import id_bytes
from evaluator.connectors.otlp.transports import NAME, base_url
from evaluator.errors import PermanentError
from evaluator.http import check, reaching
from evaluator.model import Evaluation, Write, repeatable_id
from evaluator.settings import OtlpExportSettings
from evaluator.store.traces import Trace

_NAME = "Phoenix"
_DETECTION_LASTS_SECONDS = 600
# These say nothing about what is behind the URL.
_UNAVAILABLE = (429, 500, 502, 503, 504)


class PhoenixAnnotations:
    """Annotates the request's root span. Without a URL of its own, it asks whether the export endpoint is Phoenix."""

    destination = "phoenix_annotation"
    batch_size = 50
    gather_seconds = 0.0

    def __init__(self, http: httpx.AsyncClient, settings: OtlpExportSettings) -> None:
        self._http, self._url = http, base_url(str(settings.phoenix_url or settings.endpoint))
        self._is_named = settings.phoenix_url is not None
        # The export headers may hold a secret that is meant for another host.
        is_same_host = urlsplit(self._url).hostname == urlsplit(settings.endpoint or "").hostname
        self._headers = httpx.Headers(settings.plain_headers if is_same_host else {})
        if settings.phoenix_api_key:
            self._headers["authorization"] = f"Bearer {settings.phoenix_api_key.get_secret_value()}"
        self._name = _NAME if self._is_named else NAME
        self._is_phoenix, self._detected_until = self._is_named, 0.0

    def hold_seconds(self, trace: Trace) -> None:
        return None

    def evaluation_writes(self, evaluation: Evaluation) -> list[Write]:
        result, root = evaluation.result, id_bytes(evaluation.anchor.root_span_id, 8)
        if result.has_failed or not root:
            return []
        # Phoenix replaces an annotation that has the same span, name and identifier.
        place = {"span_id": root.hex(), "identifier": _identifier(evaluation)}
        data = [place | _nested(annotation) for annotation in report.annotations(evaluation)]
        write_id = evaluation.write_id("annotations", result.versions.judge)
        return [Write(write_id, self.destination, {"data": data}, result.id)]

    def written_ids(self, evaluation: Evaluation) -> list[str]:
        project = self._headers.get("x-project-name") or evaluation.anchor.project or "default"
        return [
            json.dumps([project, annotation["identifier"], annotation["name"]])
            for write in self.evaluation_writes(evaluation)
            for annotation in write.payload["data"]
        ]

    def retraction(self, trace_id: str, written_id: str) -> Write:
        return Write(repeatable_id(written_id, "removal"), self.destination, {"remove": written_id}, trace_id)

    async def send(self, writes: list[Write]) -> dict[str, str]:
        if not self._is_named and time.monotonic() > self._detected_until:
            self._is_phoenix = await self._version() is not None
            self._detected_until = time.monotonic() + _DETECTION_LASTS_SECONDS
        if not self._is_phoenix:
            return {}
        for write in writes:
            if "remove" in write.payload:
                await self._remove(*json.loads(write.payload["remove"]))
        await self._annotate([each for write in writes for each in write.payload.get("data", ())])
        return {}

    async def check(self) -> str | None:
        """Returns Phoenix's version once it has accepted the key, or None if the endpoint is something else."""
        if version := await self._version():
            await self._annotate([])
        elif self._is_named:
            raise PermanentError("EVALUATOR_OTLP_EXPORT__PHOENIX_URL is not the address of a Phoenix.")
        return version

    async def _version(self) -> str | None:
        """None if the server is not Phoenix."""
        response = await self._request("GET", "arize_phoenix_version")
        if response.status_code in _UNAVAILABLE:
            check(response, self._name)
        return (
            response.text if response.is_success and re.fullmatch(r"\d+\.\S{1,30}", response.text) else None
        )

    async def _annotate(self, data: list[dict[str, Any]]) -> None:
        # Without `sync`, Phoenix keeps an annotation for ten minutes if its span has not arrived yet.
        response = await self._request("POST", "v1/span_annotations", json={"data": data})
        if response.status_code in (404, 405):
            raise PermanentError(
                f"Phoenix answered {response.status_code} for annotations. Check EVALUATOR_OTLP_EXPORT__PHOENIX_URL."
            )
        check(response, _NAME)

    async def _remove(self, project: str, identifier: str, name: str) -> None:
        # `delete_all` only lifts the need for a time range. The other filters still apply.
        only = {"identifier": identifier, "name": name, "delete_all": True}
        path = f"v1/projects/{quote(project, safe='')}/span_annotations"
        response = await self._request("DELETE", path, params=only)
        # Older versions cannot delete, and a key may not be allowed to. That must not hold up the new scores.
        if response.status_code not in (403, 404, 405):
            check(response, _NAME)

    async def _request(self, method: str, path: str, **options: Any) -> httpx.Response:
        with reaching(self._name, self._url):
            return await self._http.request(method, f"{self._url}/{path}", headers=self._headers, **options)


def _identifier(evaluation: Evaluation) -> str:
    return evaluation.lasting_id("annotation", evaluation.anchor.root_span_id)


def _nested(annotation: dict[str, Any]) -> dict[str, Any]:
    result = {key: value for key, value in annotation.items() if key in ("score", "label", "explanation")}
    return {key: value for key, value in annotation.items() if key not in result} | {"result": result}

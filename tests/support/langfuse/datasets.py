"""Datasets and their runs."""

import hashlib
import json
import uuid
from urllib.parse import unquote

from .params import numbered_page, single
from .values import stamp_seconds
from .wire import Reply, json_body, not_found


class Datasets:
    def __init__(self):
        self.by_name = {}
        self.items = {}  # By id, which is unique in the project. Oldest first.
        self.run_items = []
        self.decodes_text = True
        self._run_ids = {}

    def create(self, name, now="2026-12-25T05:00:00.000Z"):
        empty = dict.fromkeys(("description", "metadata", "inputSchema", "expectedOutputSchema"))
        new = {"id": uuid.uuid4().hex[:25], "projectId": "demo-project", "name": name, "createdAt": now}
        return self.by_name.setdefault(name, new | empty | {"updatedAt": now})

    def named(self, name):
        if name not in self.by_name:
            raise not_found("Dataset not found")
        return self.by_name[name]

    def upsert(self, body, now="2026-12-25T05:00:00.000Z"):
        dataset, item_id = self.named(body["datasetName"]), body.get("id") or str(uuid.uuid4())
        empty = dict.fromkeys(("input", "expectedOutput", "metadata", "sourceTraceId", "sourceObservationId"))
        new = empty | {
            "datasetId": dataset["id"],
            "status": "ACTIVE",
            "createdAt": now,
            "mediaReferences": [],
        }
        if (item := self.items.setdefault(item_id, new))["datasetId"] != dataset["id"]:
            raise not_found(f"The dataset item with id {item_id} already exists in another dataset")
        item |= body | {"id": item_id, "updatedAt": now}
        return item

    def add(self, name, **item):
        self.create(name)
        return self.upsert({"datasetName": name} | item)

    def run_id(self, dataset_id, name):
        return self._run_ids.setdefault((dataset_id, name), str(uuid.uuid4()))


def experiment_id(server, dataset_id, name):
    parts = ["langfuse-experiment-v1", server.project_id, dataset_id, name]
    return hashlib.sha256(json.dumps(parts, separators=(",", ":"), ensure_ascii=False).encode()).hexdigest()[
        :16
    ]


def experiment_items(server):
    """What the experiments page would list: links on a legacy server, and marked spans on later ones."""
    if server.generation == "legacy":
        return [
            {
                "id": row["datasetRunId"],
                "name": row["datasetRunName"],
                "item": row["datasetItemId"],
                "trace": row["traceId"],
            }
            for row in server.datasets.run_items
        ]
    prefix = "attributes.langfuse.experiment."
    return [
        {key: row["metadataText"][prefix + key] for key in ("id", "name")}
        | {"item": row["metadataText"][prefix + "item.id"], "trace": row["traceId"]}
        for rows in server.trace_store.by_trace.values()
        for row in rows
        if row["metadataText"].get(prefix + "item.root_observation_id") == row["id"]
    ]


def _create(server, request):
    return Reply(200, server.datasets.create(json_body(request, 1)["name"], stamp_seconds(request.time)))


def _get(server, request):
    return Reply(200, server.datasets.named(unquote(request.path.rpartition("/")[2])))


def _upsert_item(server, request):
    body = {key: value for key, value in json_body(request, 4.5).items() if value is not None}
    if server.datasets.decodes_text:
        body |= {key: _decoded(body[key]) for key in ("input", "expectedOutput") if key in body}
    return Reply(200, server.datasets.upsert(body, stamp_seconds(request.time)))


def _decoded(value):
    try:
        return json.loads(value or "null") if isinstance(value, str) else value
    except ValueError:
        return value


def _list_items(server, request):
    dataset = server.datasets.named(single(request.query, "datasetName"))
    items = reversed(server.datasets.items.values())
    rows = [item for item in items if (item["datasetId"], item["status"]) == (dataset["id"], "ACTIVE")]
    return Reply(200, numbered_page(server, request.query, rows, dict))


def _link(server, request):
    body, datasets, now = json_body(request, 1), server.datasets, stamp_seconds(request.time)
    if (item := datasets.items.get(body["datasetItemId"])) is None:
        raise not_found("Dataset item not found")
    row = {
        "id": str(uuid.uuid4()),
        "datasetRunId": experiment_id(server, item["datasetId"], body["runName"]),
        "datasetRunName": body["runName"],
        **{key: body.get(key) for key in ("datasetItemId", "traceId", "observationId")},
        **dict.fromkeys(("createdAt", "updatedAt"), now),
    }
    # Later servers answer, and store nothing.
    if server.generation == "legacy":
        row["datasetRunId"] = datasets.run_id(item["datasetId"], body["runName"])
        datasets.run_items.append(row)
    return Reply(200, row)


ROUTES = {
    "/v2/datasets": {"POST": _create},
    "/v2/datasets/{name}": {"GET": _get},
    "/dataset-items": {"GET": _list_items, "POST": _upsert_item},
    "/dataset-run-items": {"POST": _link},
}

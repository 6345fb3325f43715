"""Annotation queues, and the scores that people give in the web app."""

import uuid

from .params import numbered_page
from .score_read import list_scores_by_page
from .score_store import OPTIONAL
from .values import stamp_seconds
from .wire import Refusal, Reply, bad_request, invalid, issue, json_body, not_found, text_issues


class Annotations:
    def __init__(self):
        self.queues = {}
        self.items = []
        self.most_queues = None  # Cloud's plans allow only so many.

    def queued(self):
        """The id of each item's object, oldest first."""
        return [item["objectId"] for item in self.items]


def annotate(server, trace_id, name, value, author="ann", at=None, **fields):
    """Saves a score as a signed-in person does, which the public API cannot. Gives its id."""
    now = stamp_seconds(at or server.clock())
    kind = {bool: "BOOLEAN", str: "CATEGORICAL"}.get(type(value), "NUMERIC")
    row = dict.fromkeys(OPTIONAL) | dict.fromkeys(("timestamp", "createdAt", "updatedAt"), now)
    row |= {"id": str(uuid.uuid4()), "traceId": trace_id, "name": name, "dataType": kind, "metadata": {}}
    row |= {"value": int(value) if kind == "BOOLEAN" else value, "environment": "default"}
    row |= {"source": "ANNOTATION", "authorUserId": author} | fields
    with server._lock:
        server.score_store.put(row)
    return row["id"]


def delete_score(server, score_id):
    with server._lock:
        server.score_store.delete(score_id)


def list_queues(server, request):
    newest_first = list(reversed(server.annotations.queues.values()))
    return Reply(200, numbered_page(server, request.query, newest_first, dict))


def create_queue(server, request):
    body, store = json_body(request, 1), server.annotations
    if issues := text_issues(["name"], body.get("name")):
        raise invalid(*issues)
    if not body.get("scoreConfigIds"):
        raise invalid(issue(["scoreConfigIds"], "Too small: expected array to have >=1 items", "too_small"))
    if store.most_queues is not None and len(store.queues) >= store.most_queues:
        raise Refusal(405, {"message": "Maximum number of annotation queues reached on Hobby plan."})
    if any(queue["name"] == body["name"] for queue in store.queues.values()):
        raise bad_request("A queue with this name already exists.")
    if not set(body["scoreConfigIds"]) <= set(server.score_store.configs):
        raise bad_request("At least one of the score config IDs cannot be found for the given project.")
    queue = _new(request) | {key: body.get(key) for key in ("name", "description", "scoreConfigIds")}
    store.queues[queue["id"]] = queue
    return Reply(200, queue)


def list_items(server, request):
    queue_id, status = _queue_id(server, request), request.query.get("status")
    items = [
        item
        for item in reversed(server.annotations.items)
        if item["queueId"] == queue_id and status in (None, item["status"])
    ]
    return Reply(200, numbered_page(server, request.query, items, dict))


def create_item(server, request):
    body = json_body(request, 1)
    if body.get("objectType") not in ("TRACE", "OBSERVATION", "SESSION"):
        raise invalid(issue(["objectType"], "Invalid option", "invalid_value"))
    item = _new(request) | {key: body[key] for key in ("objectId", "objectType")}
    item |= {"queueId": _queue_id(server, request), "status": "PENDING", "completedAt": None}
    # The same request again makes a second item.
    server.annotations.items.append(item)
    return Reply(200, item)


def _new(request):
    now = stamp_seconds(request.time)
    return {"id": uuid.uuid4().hex[:25], "createdAt": now, "updatedAt": now}


def _queue_id(server, request):
    if (queue_id := request.path.split("/")[-2]) not in server.annotations.queues:
        raise not_found("Annotation queue not found")
    return queue_id


ROUTES = {
    "/annotation-queues": {"GET": list_queues, "POST": create_queue},
    "/annotation-queues/{id}/items": {"GET": list_items, "POST": create_item},
    "/v2/scores": {"GET": list_scores_by_page},
}

"""Finds groups among question vectors, and carries the topics' ids from one grouping to the next.

The groups are Leiden communities in the graph of nearest neighbours. That needs no number of topics, and unlike
HDBSCAN it leaves few questions out.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.monitoring.history.breakdowns import NO_TOPIC

Vectors = NDArray[np.float32]
Ids = NDArray[np.int64]

_NEIGHBOURS = 10
# Less similar questions are not linked.
_LEAST_SIMILARITY = 0.2
# The resolution grows to this with the number of questions. Coarser topics would hide a failing one among others.
_RESOLUTION, _AT_QUESTIONS = 4, 600
# Groups whose centres are this similar are one topic. Less is enough to join a settled topic, so that those last.
_SAME_TOPIC, _SAME_AS_SETTLED = 0.75, 0.65
# A question stays in its topic unless the new one is nearer by this much.
_MARGIN = 0.03
_FEWEST_REQUESTS = 3
_MOST_TOPICS = 200
_ROWS_AT_ONCE = 500


class Shape(NamedTuple):
    centre: Vectors
    reach: float
    """The least similarity to the centre at which a new question joins."""

    @classmethod
    def of(cls, members: Vectors) -> "Shape":
        centre = _centre(members)
        return cls(centre, float(np.clip(0.8 * np.quantile(members @ centre, 0.1), _LEAST_SIMILARITY, 0.6)))


def nearest(vector: Vectors, shapes: Mapping[int, Shape]) -> int:
    similar = {key: float(shape.centre @ vector) for key, shape in shapes.items()}
    within = (key for key in shapes if similar[key] >= shapes[key].reach)
    return max(within, key=similar.__getitem__, default=NO_TOPIC)


def regroup(vectors: Vectors, topics: Ids, settled: NDArray[np.bool_], asked: Ids) -> Ids:
    """Gives each question's topic, with negative ids for new topics. Settled questions keep theirs."""
    groups, result = _groups(vectors), np.where(settled, topics, NO_TOPIC)
    lasting = {
        key: _centre(vectors[settled & (topics == key)]) for key in np.unique(topics[settled]).tolist()
    }
    sizes, young = Counter(topics[settled].tolist()), []
    for group in np.unique(groups[~settled]):
        members = np.flatnonzero((groups == group) & ~settled)
        held, centre = Counter(topics[(groups == group) & settled].tolist()), _centre(vectors[members])
        if heirs := [
            key for key in lasting if 2 * held[key] >= sizes[key] or lasting[key] @ centre >= _SAME_AS_SETTLED
        ]:
            similar = vectors[members] @ np.array([lasting[key] for key in heirs]).T
            result[members] = np.array(heirs)[similar.argmax(axis=1)]
        elif asked[members].sum() >= _FEWEST_REQUESTS:
            young.append(members)
    young = sorted(young, key=lambda members: -asked[members].sum())[: max(_MOST_TOPICS - len(lasting), 0)]
    for members, key in zip(young, _inherited(young, topics, {NO_TOPIC, *lasting}), strict=True):
        result[members] = key
    shapes = {key: Shape.of(vectors[result == key]) for key in set(result.tolist()) - {NO_TOPIC}}
    for index in np.flatnonzero((result == NO_TOPIC) & ~settled):
        result[index] = nearest(vectors[index], shapes)
    return _without_needless_moves(vectors, topics, result)


def _inherited(groups: list[NDArray[np.intp]], topics: Ids, taken: set[int]) -> list[int]:
    """Each earlier id goes to the group that has most of its questions."""
    overlaps = Counter(
        (index, key) for index, members in enumerate(groups) for key in topics[members].tolist()
    )
    ids: dict[int, int] = {}
    for (index, key), _ in overlaps.most_common():
        if index not in ids and key not in taken:
            ids[index] = key
            taken.add(key)
    return [ids.get(index, -1 - index) for index in range(len(groups))]


def _without_needless_moves(vectors: Vectors, before: Ids, after: Ids) -> Ids:
    centres = {key: _centre(vectors[after == key]) for key in set(after.tolist()) - {NO_TOPIC}}
    for index in np.flatnonzero(before != after):
        old, new = centres.get(before[index]), centres.get(after[index])
        if old is not None and new is not None and (new - old) @ vectors[index] < _MARGIN:
            after[index] = before[index]
    return after


def _groups(vectors: Vectors) -> Ids:
    # These take a second to import.
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.sparse import csr_matrix
    from sknetwork.clustering import Leiden

    count = len(vectors)
    rows, columns, weights = _links(vectors)
    if not len(rows):
        return np.arange(count)
    graph = csr_matrix((weights, (rows, columns)), (count, count))
    resolution = max(_RESOLUTION * min(count / _AT_QUESTIONS, 1) ** 0.5, 1)
    found = Leiden(resolution=resolution, modularity="newman", random_state=0).fit_predict(graph + graph.T)
    # Leiden cuts up a topic that has a large share of the questions.
    keys, groups = np.unique(found, return_inverse=True)
    if len(keys) == 1:
        return groups
    tree = linkage([_centre(vectors[found == key]) for key in keys], "average", "cosine")
    return np.asarray(fcluster(tree, 1 - _SAME_TOPIC, "distance"), np.int64)[groups]


def _links(vectors: Vectors) -> tuple[Ids, Ids, NDArray[np.float64]]:
    parts, most = [], min(_NEIGHBOURS + 1, len(vectors))
    for start in range(0, len(vectors), _ROWS_AT_ONCE):
        similar = vectors[start : start + _ROWS_AT_ONCE] @ vectors.T
        columns = np.argpartition(similar, -most, axis=1)[:, -most:].ravel()
        rows = np.repeat(np.arange(len(similar)), most)
        weights = similar[rows, columns].astype(float) - _LEAST_SIMILARITY
        kept = (weights > 0) & (rows + start != columns)
        parts.append((rows[kept] + start, columns[kept], weights[kept]))
    all_rows, all_columns, all_weights = map(np.concatenate, zip(*parts, strict=True))
    return all_rows, all_columns, all_weights


def _centre(members: Vectors) -> Vectors:
    total = members.sum(axis=0)
    return np.asarray(total / max(float(np.linalg.norm(total)), 1e-12), np.float32)

"""What the property tests share: the same examples on every run, and values that have broken parsers."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

AWKWARD = ["", " ", "\0", "\ud83d", "\udc00x", "[", '{"a', "nan", "1e999", "é" * 3000, "[" * 600 + "]" * 600]
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from([10**400, -(2**64)])
    | st.floats()
    | st.text(max_size=12)
    | st.sampled_from(AWKWARD)
)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def json_values(keys=("a", "id", "content")):
    return st.recursive(
        SCALARS,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(keys), inner, max_size=3),
        max_leaves=6,
    )


def places(document):
    """Every container in a JSON document, with each of its keys."""
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(len(document)):
            yield document, key
            yield from places(document[key])


def damage(document, data, values):
    for _ in range(data.draw(st.integers(1, 3))):
        if found := list(places(document)):
            container, key = found[data.draw(st.integers(0, len(found) - 1))]
            container[key] = data.draw(values)
    return document


def damaged_bytes(body, data):
    body = bytearray(body)
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(body)))
        body[at : at + data.draw(st.integers(0, 3))] = data.draw(st.binary(max_size=3))
    return bytes(body)


def assert_storable(value):
    """PostgreSQL takes it as text and as JSON."""
    for container, key in places([value]):
        for part in (key, container[key]):
            if isinstance(part, str):
                assert b"\0" not in part.encode()
            elif isinstance(part, float):
                assert part - part == 0

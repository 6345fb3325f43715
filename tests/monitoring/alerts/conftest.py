import pytest

from tests.support.alerting import alerting


@pytest.fixture
def shop():
    with alerting() as started:
        yield started

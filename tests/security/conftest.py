import os
from unittest import mock

import pytest

from evaluator.secrecy import set_secrets
from tests.support.peers import Authority


@pytest.fixture(autouse=True)
def process_left_as_it_was():
    with mock.patch.dict(os.environ):
        yield
    set_secrets([])


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path / "company")

import os

import pytest


def need(ok, reason):
    """Skip for a user who lacks a program or model; under CI that would hide a test, so fail."""
    if not ok:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

"""Headless Chromium, from the PATH."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.needs import need

_QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    need(path, "Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{feature}" for feature in _QUIET)]
        with playwright.chromium.launch(executable_path=path, args=flags) as browser:
            yield browser

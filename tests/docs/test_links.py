"""Every relative link in the manual leads to a file, and to a heading if it names one."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.support.service import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def parse(page):
    return MarkdownIt().enable("table").parse(page.read_text())


def links(page):
    """Each relative link as written, with the file and the anchor that it names."""
    for child in (child for token in parse(page) for child in token.children or []):
        link = child.attrs.get("href") or child.attrs.get("src")
        if link and not (url := urlsplit(link)).scheme:
            yield link, (page.parent / unquote(url.path or page.name)).resolve(), unquote(url.fragment)


def anchors(page):
    """The anchors that GitHub gives the headings."""
    tokens = parse(page)
    titles = [tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_resolves(page):
    broken = [
        link
        for link, target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    readme, *manual = PAGES
    assert {page.resolve() for page in manual} <= {target for _, target, _ in links(readme)}

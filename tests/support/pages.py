"""Reads the dashboard's pages without a browser."""

from html.parser import HTMLParser
from urllib.parse import urljoin


class Page(HTMLParser):
    def __init__(self, reply):
        super().__init__()
        self.reply, self.elements, self._open, self._texts = reply, [], [], []
        self.feed(reply.text)
        self.text = " ".join("".join(self._texts).split())

    def all(self, tag, css_class=None):
        """Each element's attributes, and its `text`."""
        return [
            element
            for element in self.elements
            if element["tag"] == tag and (css_class is None or css_class in element.get("class", "").split())
        ]

    def link(self, text):
        return self.resolved(next(link for link in self.all("a") if text in link["text"])["href"])

    def resolved(self, address):
        return urljoin(str(self.reply.url), address)

    def handle_starttag(self, tag, attributes):
        self.elements.append(element := {**dict(attributes), "tag": tag, "text": ""})
        self._open.append(element)

    def handle_endtag(self, tag):
        while self._open and self._open.pop()["tag"] != tag:
            pass

    def handle_data(self, data):
        self._texts.append(data)
        for element in self._open:
            element["text"] += data


def visit(service, address, status=200, /, **parameters):
    reply = service.http.get(
        address, params=parameters or None, headers={"accept": "text/html"}, follow_redirects=True
    )
    assert reply.status_code == status, reply.text
    return Page(reply)

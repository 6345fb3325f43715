"""Reads what is under deploy/."""

import json
import re
from typing import NamedTuple

import yaml

from tests.support.service import ROOT

DEPLOY = ROOT / "deploy"
RULE_FILES = [DEPLOY / "prometheus/rules.yml", DEPLOY / "prometheus/relay-rules.yml"]
METRIC = re.compile(r"\b(?:evaluator|process)_[a-z_]+")
# Every other metric comes from the database.
OF_ONE_PROCESS = re.compile(r"process_|evaluator_(otlp_|job_failing|info)")


class Query(NamedTuple):
    title: str
    expression: str
    template: str
    """The text that shows the result's labels."""


def load(path):
    return yaml.safe_load((DEPLOY / path).read_text())


def rules():
    return [rule for path in RULE_FILES for group in load(path)["groups"] for rule in group["rules"]]


def dashboard():
    return json.loads((DEPLOY / "grafana/dashboard.json").read_text())


def rule_queries():
    return [Query(rule["alert"], rule["expr"], " ".join(rule["annotations"].values())) for rule in rules()]


def panel_queries():
    return [
        Query(panel["title"], target["expr"], target["legendFormat"])
        for panel in dashboard()["panels"]
        for target in panel.get("targets", ())
    ]

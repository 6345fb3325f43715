"""What can be checked of the image and the manifests without a container engine or a cluster."""

import re
from pathlib import Path

import yaml
from dotenv import dotenv_values

from evaluator.settings import Settings, load_settings
from evaluator.settings.load import variable_names
from tests.deploy.files import DEPLOY, load
from tests.support.service import ROOT

DOCKERFILE = (ROOT / "Dockerfile").read_text()
# By suffix, which leaves out a developer's own .env.
SHIPPED = [
    path for path in DEPLOY.rglob("*") if path.suffix in (".yaml", ".yml", ".json", ".py", ".example", ".env")
]
POD = load("kubernetes/base/pod.yaml")["spec"]["template"]["spec"]


def test_every_setting_that_is_named_exists():
    known = set(variable_names())
    for text in (DOCKERFILE, *(path.read_text() for path in SHIPPED)):
        for name in re.findall(r"\bEVALUATOR_[A-Z_]*[A-Z]", text):
            assert {name, name.removesuffix("_FILE")} & known, name


def test_no_file_holds_a_password_or_token():
    given = re.compile(
        r"\b[A-Z_]*(?:TOKEN|PASSWORD|_KEY)(?:=|: )(\S+)|://[^/\s]+:([^/\s]+)@|\bpassword: (\S+)"
    )
    found = ["".join(groups) for path in SHIPPED for groups in given.findall(path.read_text())]
    assert found
    for value in found:
        assert re.match(r"\$\{(env:\w+\}|\w+:\?)", value), value


def test_the_build_copies_only_what_exists_and_what_the_ignore_file_lets_in():
    sources = {
        name for line in re.findall(r"^COPY (?!--from)(.*) \S+$", DOCKERFILE, re.M) for name in line.split()
    }
    sources = {name for name in sources if not name.startswith("--")}
    assert sources == set(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.M))
    assert all((ROOT / name).exists() for name in sources)


def test_every_file_that_a_kustomization_names_exists_and_none_is_left_out():
    for path in (DEPLOY / "kubernetes").rglob("kustomization.yaml"):
        plan = load(path)
        named = {
            *plan.get("resources", ()),
            *plan.get("components", ()),
            *(patch["path"] for patch in plan.get("patches", ()) if "path" in patch),
            *(name for generator in plan.get("configMapGenerator", ()) for name in generator["envs"]),
        }
        assert all((path.parent / name).exists() for name in named), path
        assert {other.name for other in path.parent.iterdir()} - named == {path.name}


def test_the_pods_fit_the_restricted_security_context():
    [container] = POD["containers"]
    # OpenShift refuses a pod that names ids of its own, and Kubernetes one whose user is not a number.
    assert POD["securityContext"] == {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}}
    assert re.findall(r"^USER (.*)", DOCKERFILE, re.M) == ["10001:0"]
    assert container["securityContext"] == {
        "allowPrivilegeEscalation": False,
        "readOnlyRootFilesystem": True,
        "capabilities": {"drop": ["ALL"]},
    }
    assert {key for volume in POD["volumes"] for key in volume} == {"name", "secret", "emptyDir"}


def test_the_pods_settings_load_from_the_mounted_secret(monkeypatch):
    secrets = {"auth-token": "a-token", "database-url": "postgresql://evaluator@127.0.0.1/evaluator"}
    for key, text in secrets.items():
        Path(key).write_text(text)
    [mount] = (each for each in POD["containers"][0]["volumeMounts"] if each["name"] == "secrets")
    monkeypatch.delenv("EVALUATOR_DATABASE_URL")
    for name, text in dotenv_values(DEPLOY / "kubernetes/base/settings.env").items():
        monkeypatch.setenv(name, text.replace(mount["mountPath"], str(Path.cwd())))
    settings = load_settings()
    assert [settings.auth_token.get_secret_value(), settings.database_url] == list(secrets.values())


def test_the_service_and_the_monitor_select_the_right_pods():
    pods = {}
    for role in ("ingest", "worker"):
        deployment, budget = yaml.safe_load_all((DEPLOY / f"kubernetes/base/{role}.yaml").read_text())
        template = deployment["spec"]["template"]
        assert template["spec"]["containers"][0]["args"] == ["serve", "--role", role]
        assert budget["spec"]["selector"]["matchLabels"] == template["metadata"]["labels"]
        pods[role] = template["metadata"]["labels"]
    assert load("kubernetes/base/service.yaml")["spec"]["selector"] == pods["ingest"]
    monitor = load("kubernetes/components/monitoring/pod-monitor.yaml")["spec"]
    for labels in pods.values():
        assert monitor["selector"]["matchLabels"].items() <= labels.items()
        assert labels[monitor["jobLabel"]] == "evaluator"


def test_the_ports_and_grace_periods_fit_the_default_settings():
    settings = Settings()
    ports = {port["name"]: port["containerPort"] for port in POD["containers"][0]["ports"]}
    assert ports == {"http": settings.port, "grpc": settings.grpc_port}
    waits = [
        POD["terminationGracePeriodSeconds"],
        int(load("compose/compose.yaml")["services"]["evaluator"]["stop_grace_period"].rstrip("s")),
        int(load("compose/stack.yaml")["services"]["worker"]["stop_grace_period"].rstrip("s")),
    ]
    assert min(waits) >= settings.grace_seconds + 15


def test_the_operators_rules_are_the_tested_ones():
    assert load("kubernetes/components/monitoring/rules.yaml")["spec"] == load("prometheus/rules.yml")

import fnmatch
import re
from pathlib import Path

import pytest

from docs import settings_reference
from evaluator.errors import PermanentError
from evaluator.settings import load_settings
from evaluator.settings.fields import Section
from evaluator.settings.load import variable_names
from tests.support.service import ROOT


def test_flags_beat_the_environment_which_beats_dotenv_which_beats_the_file(monkeypatch):
    Path("evaluator.toml").write_text(
        "port = 1\ngrpc_port = 1\nquiet_seconds = 1\nsample_rate = 0.1\n[alerts.floor]\nwindow = 9"
    )
    Path(".env").write_text(
        "\ufeffEVALUATOR_PORT=2\r\nEVALUATOR_GRPC_PORT=2\r\nEVALUATOR_QUIET_SECONDS=2\r\nOTHER_APP=1\r\n"
    )
    monkeypatch.setenv("EVALUATOR_PORT", "3")
    monkeypatch.setenv("EVALUATOR_GRPC_PORT", "3")
    monkeypatch.setenv("EVALUATOR_ALERTS__FLOOR__THRESHOLD", "0.8")
    settings = load_settings(port=4, host=None)
    assert (settings.port, settings.grpc_port, settings.quiet_seconds, settings.sample_rate) == (4, 3, 2, 0.1)
    assert (settings.alerts.floor.window, settings.alerts.floor.threshold) == (9, 0.8)


def test_langfuses_own_variables(monkeypatch):
    Path(".env").write_text(
        'LANGFUSE_PUBLIC_KEY="pk"\nLANGFUSE_SECRET_KEY=sk-secret\nLANGFUSE_BASE_URL=http://old'
    )
    monkeypatch.setenv("LANGFUSE_HOST", "http://127.0.0.1:3000")
    monkeypatch.setenv("EVALUATOR_LANGFUSE__SCORES", "faithfulness, refusal")
    settings = load_settings()
    assert (settings.langfuse.base_url, settings.langfuse.scores) == (
        "http://127.0.0.1:3000",
        ["faithfulness", "refusal"],
    )
    assert "sk-secret" not in repr(settings)


def test_unrelated_and_empty_variables_change_nothing(monkeypatch, caplog):
    expected = load_settings()
    for name, value in {
        "OPENAI_API_KEY": "sk",
        "LANGFUSE_PUBLIC_KEY": "",
        "EVALUATOR_ALERTS__WEBHOOK_URL": "",
        "EVALUATOR_SERVICE_PORT_HTTP": "80",
        "EVALUATOR_PORT": "tcp://127.0.0.1:4318",
        "EVALUATOR_SAMPLERATE": "0.5",
    }.items():
        monkeypatch.setenv(name, value)
    assert load_settings() == expected
    assert caplog.messages == [
        "EVALUATOR_SAMPLERATE is not a setting, and is ignored. Did you mean EVALUATOR_SAMPLE_RATE?"
    ]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("EVALUATOR_SAMPLE_RATE", "1.5", "less than or equal to 1"),
        ("EVALUATOR_QUIET_SECONDS", "nan", "finite"),
        ("EVALUATOR_JUDGE__KIND", "oracle", "'local'"),
        ("EVALUATOR_ALERTS__WEBHOOK_URL", "hooks.example/secret-path", "http://"),
        ("EVALUATOR_ALERTS__WEBHOOK_URL", "http://host:port/secret-path", "http://"),
        ("EVALUATOR_ALERTS__WEBHOOK", "http://x", "Did you mean EVALUATOR_ALERTS__WEBHOOK_URL"),
        ("EVALUATOR_ALERTS", "on", "JSON"),
        ("EVALUATOR_FILTER__NAMES", "[unclosed", "EVALUATOR_FILTER__NAMES"),
        ("EVALUATOR_MAPPING__QUESTION__PATH", "$.a[", "not a JSONPath"),
        ("EVALUATOR_OTLP_EXPORT__HEADERS", '{"key": "secret-path\\nx: y"}', "header"),
        ("LANGFUSE_SECRET_KEY", "secret-path", "LANGFUSE_PUBLIC_KEY and LANGFUSE_BASE_URL"),
    ],
)
def test_a_bad_variable_is_named_and_its_value_is_not(monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    with pytest.raises(PermanentError, match=re.escape(cause)) as raised:
        load_settings()
    assert "secret-path" not in str(raised.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"port = = 1", "line 1"),
        (b"sample_rat = 1", "Did you mean"),
        (b"# caf\xe9", "UTF-8"),
        (None, "Cannot read"),
    ],
)
def test_a_bad_file(content, cause):
    if content:
        Path("my.toml").write_bytes(content)
    with pytest.raises(PermanentError, match=cause):
        load_settings(Path("my.toml"))


def test_the_reference_is_up_to_date_and_lists_every_setting():
    page = settings_reference.PAGE.read_text(encoding="utf-8")
    assert page == settings_reference.render(), "Run `make settings-reference`."
    assert sorted(re.findall(r"^\| `(EVALUATOR_\w+)`", page, re.M)) == sorted(variable_names())


def test_a_setting_needs_a_description(monkeypatch):
    class Undescribed(Section):
        volume: int = 11

    monkeypatch.setattr(settings_reference, "Settings", Undescribed)
    with pytest.raises(ValueError, match="EVALUATOR_VOLUME has no description"):
        settings_reference.render()


def test_the_manual_and_the_messages_name_only_real_settings():
    known = set(variable_names())
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *(ROOT / "evaluator").rglob("*.py")]:
        for pattern in re.findall(r"\bEVALUATOR_[A-Z_]+\*", page.read_text()):
            assert fnmatch.filter(known, pattern), (page, pattern)
        for name in re.findall(r"\b(EVALUATOR_[A-Z_]*[A-Z])_*\b(?!\*)", page.read_text()):
            assert any(name.startswith(setting) or setting.startswith(name + "__") for setting in known), (
                page,
                name,
            )

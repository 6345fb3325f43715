from pathlib import Path

import pytest

from evaluator.errors import PermanentError
from evaluator.settings import load_settings


def from_file(monkeypatch, name, content):
    path = Path(f"{name.lower()}.txt").absolute()
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(f"{name}_FILE", str(path))


def test_every_kind_of_secret_comes_from_a_file(monkeypatch, caplog):
    for name, content in {
        "EVALUATOR_AUTH_TOKEN": "token\n",
        "EVALUATOR_DATABASE_URL": "sqlite:///other.db\r\n",
        "LANGFUSE_PUBLIC_KEY": "\ufeffpk",
        "LANGFUSE_SECRET_KEY": "sk\r\n".encode("utf-16"),
        "LANGFUSE_BASE_URL": "http://127.0.0.1:1",
        "OPENAI_API_KEY": "openai",
        "EVALUATOR_JUDGE__HEADERS": '{"x-key": "one"}',
        "EVALUATOR_OTLP_EXPORT__HEADERS__AUTHORIZATION": "Bearer two\n",
        "EVALUATOR_ALERTS__SLACK_URL": "http://127.0.0.1:1/hook\n",
    }.items():
        from_file(monkeypatch, name, content)
    settings = load_settings(judge={"kind": "llm"})
    secrets = [
        settings.auth_token,
        settings.langfuse.secret_key,
        settings.judge.api_key,
        settings.judge.headers["x-key"],
        settings.otlp_export.headers["authorization"],
    ]
    assert [secret.get_secret_value() for secret in secrets] == ["token", "sk", "openai", "one", "Bearer two"]
    assert (settings.database_url, settings.langfuse.public_key) == ("sqlite:///other.db", "pk")
    assert settings.alerts.slack_url == "http://127.0.0.1:1/hook"
    assert not caplog.messages


def test_a_file_ranks_as_the_place_that_names_it(monkeypatch):
    for name in ("toml", "dotenv", "environment"):
        Path(name).write_text(f"from-{name}")
    Path("evaluator.toml").write_text('auth_token_file = "toml"\n[judge]\napi_key_file = "toml"')
    assert load_settings().judge.api_key.get_secret_value() == "from-toml"
    Path(".env").write_text("EVALUATOR_AUTH_TOKEN_FILE=dotenv")
    assert load_settings().auth_token.get_secret_value() == "from-dotenv"
    monkeypatch.setenv("EVALUATOR_AUTH_TOKEN_FILE", "environment")
    assert load_settings().auth_token.get_secret_value() == "from-environment"


def test_settings_that_are_paths_and_other_programs_files_are_not_read(monkeypatch):
    monkeypatch.setenv("EVALUATOR_GROUND_TRUTH__FILE", "truth.jsonl")
    monkeypatch.setenv("OPENAI_API_KEY_FILE", "absent")
    Path("evaluator.toml").write_text('[tls]\ncert_file = "a.crt"\nkey_file = "a.key"')
    settings = load_settings()
    assert (settings.ground_truth.file, settings.tls.key_file) == (Path("truth.jsonl"), Path("a.key"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [(" \n", "empty"), (b"caf\xe9", "not UTF-8"), (b"a\0b", "not UTF-8"), (b"x" * 2**21, "over 1 MiB")],
    ids=["blank", "latin-1", "binary", "huge"],
)
def test_a_bad_file_never_leaves_the_service_open(monkeypatch, content, cause):
    from_file(monkeypatch, "EVALUATOR_AUTH_TOKEN", content)
    with pytest.raises(PermanentError, match=f"EVALUATOR_AUTH_TOKEN_FILE .*{cause}"):
        load_settings()


def test_a_secret_in_place_of_the_path_is_not_shown(monkeypatch):
    monkeypatch.setenv("LANGFUSE_SECRET_KEY_FILE", "sk-lf-1234")
    with pytest.raises(PermanentError, match="LANGFUSE_SECRET_KEY_FILE: No such file") as raised:
        load_settings()
    assert "1234" not in str(raised.value)


def test_a_value_and_a_file_together_are_refused(monkeypatch):
    from_file(monkeypatch, "EVALUATOR_AUTH_TOKEN", "one")
    monkeypatch.setenv("EVALUATOR_AUTH_TOKEN", "two")
    with pytest.raises(PermanentError, match="Keep one"):
        load_settings()


def test_a_misspelt_file_variable_is_pointed_out(monkeypatch, caplog):
    monkeypatch.setenv("EVALUATOR_AUTHTOKEN_FILE", "absent")
    load_settings()
    assert "Did you mean EVALUATOR_AUTH_TOKEN" in caplog.text


@pytest.mark.parametrize("token", ["", " \n", "two\nlines"])
def test_a_token_that_nobody_could_send_is_refused(token):
    with pytest.raises(PermanentError, match="EVALUATOR_AUTH_TOKEN"):
        load_settings(auth_token=token)

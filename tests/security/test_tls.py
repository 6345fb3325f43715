import asyncio
import json
import os
import shutil
import ssl
import sys
from pathlib import Path

import grpc
import httpx
import pytest
from cryptography.hazmat.primitives import serialization

from evaluator import http as outbound
from evaluator.errors import PermanentError, RetryableError
from evaluator.service.listeners import Certificates
from evaluator.settings import TlsSettings, load_settings
from tests.support.peers import Authority, echoing
from tests.support.service import command, running
from tests.support.target import evaluator_here, numbered_items
from tests.support.traces import rag_trace

EXPORT = "/opentelemetry.proto.collector.trace.v1.TraceService/Export"


def over_https(service, context, path="/healthz", **options):
    return httpx.get(service.url + path, verify=context, **options)


def over_grpc(service, authority, trace, client=None, **options):
    own = (client.key_file.read_bytes(), client.cert_file.read_bytes()) if client else ()
    credentials = grpc.ssl_channel_credentials(authority.ca_file.read_bytes(), *own)
    with grpc.secure_channel(service.grpc_address, credentials) as channel:
        try:
            channel.unary_unary(EXPORT)(trace.body(), timeout=60, **options)
        except grpc.RpcError as error:
            return error.code()
    return grpc.StatusCode.OK


def test_both_listeners_speak_only_tls_and_still_need_the_token(authority):
    trace, token = rag_trace(), {"authorization": "Bearer s3cret"}
    with running(tls=authority.tls, auth_token="s3cret") as service:
        path, context = f"/api/v1/traces/{trace.id}", authority.client_context()
        assert over_grpc(service, authority, trace) == grpc.StatusCode.UNAUTHENTICATED
        with grpc.insecure_channel(service.grpc_address) as plain, pytest.raises(grpc.RpcError):
            plain.unary_unary(EXPORT)(trace.body(), metadata=list(token.items()))
        assert over_https(service, context, path, headers=token).status_code == 404
        assert over_grpc(service, authority, trace, metadata=list(token.items())) == grpc.StatusCode.OK
        assert over_https(service, context, path, headers=token).status_code == 200
        assert over_https(service, context, path).status_code == 401
        with pytest.raises(httpx.TransportError):
            httpx.get(service.url.replace("https", "http"))


@pytest.mark.slow
def test_with_a_client_ca_only_its_clients_connect(authority, tmp_path):
    clients = Authority(tmp_path / "clients")
    with running(tls=authority.tls | {"client_ca_file": clients.ca_file}) as service:
        for stranger in (None, authority):
            context = authority.client_context()
            if stranger:
                stranger.issued.configure_cert(context)
            with pytest.raises((httpx.TransportError, ssl.SSLError)):
                over_https(service, context)
            assert over_grpc(service, authority, rag_trace(), stranger) == grpc.StatusCode.UNAVAILABLE
        clients.issued.configure_cert(context := authority.client_context())
        assert over_https(service, context).status_code == 200
        assert over_grpc(service, authority, rag_trace(), clients) == grpc.StatusCode.OK


@pytest.mark.slow
def test_a_renewed_certificate_is_used_once_its_key_is_there_too(authority, tmp_path, caplog):
    renewed = Authority(tmp_path / "renewed")
    with running(tls=authority.tls) as service:
        for name, expected in (("cert_file", authority), ("key_file", renewed)):
            shutil.copy(renewed.tls[name], authority.tls[name])
            assert over_https(service, expected.client_context()).status_code == 200
            assert over_grpc(service, expected, rag_trace()) == grpc.StatusCode.OK
    assert "Keeping the earlier certificate" in caplog.text


@pytest.mark.slow
def test_an_idle_tls_client_does_not_hold_up_the_stop(authority, caplog):
    with httpx.Client(verify=authority.client_context()) as idle, running(tls=authority.tls) as service:
        assert idle.get(f"{service.url}/healthz").status_code == 200
    assert "graceful shutdown exceeded" not in caplog.text


def _with_passphrase(key):
    return serialization.load_pem_private_key(key, None).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(b"phrase"),
    )


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("cert_file", None, "CERT_FILE.*No such file"),
        ("cert_file", lambda pem: ssl.PEM_cert_to_DER_cert(pem.decode()), "CERT_FILE.*no certificate in PEM"),
        ("cert_file", lambda pem: pem[:100] + pem[200:], "CERT_FILE.*damaged"),
        ("key_file", lambda _: b"", "KEY_FILE.*no private key"),
        ("key_file", lambda pem: pem[:50] + pem[90:], "KEY_FILE.*damaged"),
        ("key_file", _with_passphrase, "KEY_FILE.*passphrase"),
        ("key_file", lambda _: Authority(Path("other")).key_file.read_bytes(), "KEY_FILE.*not the key of"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(authority, name, spoil, cause):
    path = authority.tls[name]
    if spoil:
        path.write_bytes(spoil(path.read_bytes()))
    else:
        path.unlink()
    with pytest.raises(PermanentError, match=cause):
        Certificates(TlsSettings(**authority.tls))


def test_bad_tls_settings(authority):
    for tls, cause in (
        ({"cert_file": "tls.crt"}, "also set EVALUATOR_TLS__KEY_FILE"),
        ({"client_ca_file": "ca.pem"}, "also set EVALUATOR_TLS__CERT_FILE"),
        ({"ca_file": authority.key_file}, "CA_FILE.*no certificate"),
        (
            {"ca_file": authority.key_file.read_text()},
            "^EVALUATOR_TLS__CA_FILE takes the path of a file, not",
        ),
    ):
        with pytest.raises(PermanentError, match=cause):
            load_settings(tls=tls)


def test_the_ca_is_added_to_the_systems(authority, tmp_path, monkeypatch):
    system, unknown = Authority(tmp_path / "system"), Authority(tmp_path / "unknown")
    monkeypatch.setenv("SSL_CERT_FILE", str(system.ca_file))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    load_settings(tls={"ca_file": authority.ca_file})
    bundle = os.environ["SSL_CERT_FILE"]
    load_settings(tls={"ca_file": authority.ca_file})
    assert os.environ["SSL_CERT_FILE"] == bundle

    async def ask(signer):
        with echoing(status=200, authority=signer) as peer, outbound.reaching("it", peer.url):
            async with outbound.new_client() as http:
                return (await http.get(peer.url)).status_code

    assert [asyncio.run(ask(signer)) for signer in (system, authority)] == [200, 200]
    with pytest.raises(RetryableError, match="set EVALUATOR_TLS__CA_FILE"):
        asyncio.run(ask(unknown))


@pytest.mark.slow
@pytest.mark.parametrize("peer_of", ["langfuse", "alerts", "target", "llm", "ragas", "hub"])
def test_every_call_trusts_the_ca(authority, peer_of):
    Path("one.jsonl").write_text(json.dumps({"user_input": "Why?", "response": "So.", "contexts": ["So."]}))
    score = ["score", "one.jsonl", "--metrics", "faithfulness"]
    with echoing(status=403, authority=authority) as peer:
        judge = {"BASE_URL": peer.url, "MODEL": "m", "ENDPOINT_EMBEDDING_MODEL": "e", "KIND": peer_of}
        judge = {f"EVALUATOR_JUDGE__{name}": value for name, value in judge.items()}
        channels = ("WEBHOOK", "SLACK", "ALERTMANAGER")
        keys = {"LANGFUSE_PUBLIC_KEY": "pk", "LANGFUSE_SECRET_KEY": "sk"}
        arguments, variables = {
            "langfuse": (["doctor"], keys | {"LANGFUSE_BASE_URL": peer.url}),
            "alerts": (["alerts", "test"], {f"EVALUATOR_ALERTS__{name}_URL": peer.url for name in channels}),
            "target": (["run", numbered_items(1), "--target", peer.url, "--name", "one"], {}),
            "llm": (score, judge),
            "ragas": (score, judge),
            "hub": (
                score,
                {"HF_ENDPOINT": peer.url, "HF_HOME": "hub", "HF_HUB_OFFLINE": "0", "HF_HUB_CACHE": "hub"},
            ),
        }[peer_of]
        variables["EVALUATOR_TLS__CA_FILE"] = str(authority.ca_file)
        if arguments is score:
            done = command(*arguments, program=[sys.executable, "-m", "evaluator"], **variables)
        else:
            done = evaluator_here(*arguments, **variables)
    assert len(peer.paths) >= (3 if peer_of == "alerts" else 1), done.stderr
    assert "CERTIFICATE" not in done.stdout + done.stderr

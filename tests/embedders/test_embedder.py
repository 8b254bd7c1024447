"""Finding a model, and checking and keeping its vectors."""

import math
import shutil
import threading
from array import array
from base64 import b64decode
from pathlib import Path

import pytest

from ga_conformance.bridge.store import FileStore
from ga_conformance.embedders.address import is_on_this_machine
from ga_conformance.embedders.embedder import Embedder
from ga_conformance.embedders.locating import locate
from ga_conformance.embedders.pooling import pooling_of
from ga_conformance.support.errors import CannotGoOn
from ollama_mock import serving, word_counts

MINILM = "hf:Xenova/all-MiniLM-L6-v2"


def embedder(name, seconds=30, cache=None):
    return Embedder(
        locate(name, seconds), lambda version: cache and FileStore(cache, version, print, "vectors")
    )


def numbers(encoded):
    return list(array("f", b64decode(encoded)))


def test_a_server_is_asked_once_for_a_text(ollama):
    model = embedder("ollama:words")
    assert numbers(model.vector("drop D")) == pytest.approx(word_counts("drop D", "words"))
    model.vector("drop D")
    assert ollama.asked.count(("/api/embed", "drop D")) == 1


def test_the_cache_keeps_vectors_for_each_model(ollama, tmp_path):
    first, again, other = (
        embedder(name, cache=tmp_path).vector("drop D")
        for name in ("ollama:words", "ollama:words", "ollama:other")
    )
    assert (first == again, first == other) == (True, False)
    assert ollama.asked.count(("/api/embed", "drop D")) == 2


def test_a_new_model_under_an_old_name_does_not_get_the_old_vectors(ollama, tmp_path):
    old = embedder("ollama:words", cache=tmp_path).vector("drop D")
    ollama.reply = lambda text, _: (200, {"embeddings": [word_counts(text, "retrained")]})
    assert embedder("ollama:words", cache=tmp_path).vector("drop D") != old


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (404, {"error": "model not found"}, "answered 404.*model not found"),
        (200, {"embeddings": []}, "not one embedding"),
        (200, "hello", "not one embedding"),
        (200, {"embeddings": [["a"]]}, "gave no vector"),
        (200, {"embeddings": [[0, 0]]}, "zero, or not finite"),
        (200, {"embeddings": [[math.nan, 1]]}, "zero, or not finite"),
        (200, {"embeddings": [[1, 2, 3]]}, "wrong size: 3 numbers, after one of 512"),
    ],
)
def test_a_bad_reply_is_named(ollama, status, body, cause):
    model = embedder("ollama:words")
    ollama.reply = lambda *_: (status, body)
    with pytest.raises(CannotGoOn, match=cause):
        model.vector("drop D")


def test_a_slow_server_is_given_up_on(ollama):
    release = threading.Event()
    ollama.reply = lambda *_: (release.wait(30) and 200, {})
    with pytest.raises(CannotGoOn, match=r"gave no answer in 0\.05 s"):
        embedder("ollama:words", seconds=0.05)
    release.set()


def test_a_server_that_is_down_is_named(monkeypatch):
    with serving() as server:
        monkeypatch.setenv("OLLAMA_HOST", server.address)
    with pytest.raises(CannotGoOn, match=f"{server.address} cannot be reached"):
        embedder("ollama:words")


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("", "http://127.0.0.1:11434"),
        ("box", "http://box:11434"),
        ("box:1", "http://box:1"),
        ("https://box/", "https://box"),
        ("http://box:1/behind/a/path/", "http://box:1/behind/a/path"),
        ("box/path", "http://box:11434/path"),
        ("localhost/", "http://localhost:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        ("http://0.0.0.0:1", "http://127.0.0.1:1"),
        (":1", "http://127.0.0.1:1"),
        ("::1", "http://[::1]:11434"),
        ("[::1]", "http://[::1]:11434"),
        ("::", "http://[::1]:11434"),
        ("[::]:1", "http://[::1]:1"),
        (' " box:1 " ', "http://box:1"),
        ("'box'", "http://box:11434"),
    ],
)
def test_the_address_is_read_as_ollama_reads_it(monkeypatch, host, address):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert locate("ollama:words", 1).where == address


@pytest.mark.parametrize("host", ["box:port", "box:99999", "[::1"])
def test_what_is_no_address_is_named(monkeypatch, host):
    monkeypatch.setenv("OLLAMA_HOST", host)
    with pytest.raises(CannotGoOn, match="which is no address"):
        locate("ollama:words", 1)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "0.0.0.0", ""])
def test_this_machine_is_not_asked_through_a_proxy(ollama, monkeypatch, host):
    monkeypatch.setenv("OLLAMA_HOST", f"{host}:{ollama.server_port}")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with serving() as proxy:
        monkeypatch.setenv("http_proxy", f"http://{proxy.address}")
        embedder("ollama:words")
    assert (len(ollama.asked), proxy.asked) == (1, [])


@pytest.mark.parametrize(
    ("url", "is_here"),
    [("http://[::1]:1", True), ("http://box:1", False), ("http://192.0.2.1:1", False)],
)
def test_another_machine_may_need_a_proxy(url, is_here):
    assert is_on_this_machine(url) is is_here


@pytest.mark.parametrize(
    ("settings", "mode"),
    [
        ("{}", "mean"),
        ('{"pooling_mode": "cls"}', "cls"),
        ('\ufeff{"pooling_mode": ["cls"], "include_prompt": true}\r\n', "cls"),
        ('{"pooling_mode": "mean", "pooling_mode_cls_token": true}', "mean"),
        ('{"pooling_mode_cls_token": true, "pooling_mode_mean_tokens": false}', "cls"),
        ('{"pooling_mode_cls_token": false, "pooling_mode_mean_tokens": true}', "mean"),
    ],
)
def test_the_pooling_is_read_in_both_forms(tmp_path, write, settings, mode):
    write("1_Pooling/config.json", settings)
    assert pooling_of(tmp_path) == mode


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ('{"pooling_mode": "max"}', "the pooling max,"),
        ('{"pooling_mode": ["cls", "mean"]}', "the pooling cls and mean,"),
        ('{"pooling_mode_lasttoken": true}', "the pooling lasttoken,"),
        ('{"pooling_mode_mean_sqrt_len_tokens": true}', "the pooling mean_sqrt_len,"),
        ("[]", "not a JSON object"),
        ("{", "not a JSON object"),
    ],
)
def test_a_pooling_that_we_lack_is_refused(tmp_path, write, settings, cause):
    write("1_Pooling/config.json", settings)
    with pytest.raises(CannotGoOn, match=cause):
        pooling_of(tmp_path)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["ga:bin", "--embedder", "bge-large"], "is no folder; the other forms are hf:REPO"),
        (["ga:bin", "--embedder", "ollama:"], "needs a model's name"),
        (["ga:bin", "--threshold", "0.5"], "needs --embedder"),
        (["ga:bin", "--embedder", "ollama:m", "--threshold", "64"], "a number from 0 to 1"),
        (["reference", "--embedder", "ollama:m"], "needs a ga:DIR"),
    ],
)
def test_flags_that_cannot_work_are_refused(cli, write, flags, cause):
    write("bin/GA.Business.ML.dll", "")
    run = cli("check", *flags)
    assert (run.status, cause in run.words) == (2, True), run.words


@pytest.mark.router
@pytest.mark.slow
class TestOnnx:
    def test_meaning_decides_what_is_near(self):
        model = embedder(MINILM)
        asked, near, far = (
            numbers(model.vector(text))
            for text in ("tune my guitar", "retune the instrument", "bake a cake")
        )
        assert len(asked) == 384
        assert math.dist(asked, near) < math.dist(asked, far)
        assert len(numbers(model.vector("word " * 2000))) == 384

    def test_a_folder_is_the_same_model_unless_it_pools_otherwise(self, tmp_path, write):
        folder = shutil.copytree(Path(locate(MINILM, 1).where), tmp_path / "mine")
        same = embedder(str(folder))
        assert (same.name, same.signature) == ("mine", embedder(MINILM).signature)
        write("mine/1_Pooling/config.json", '{"pooling_mode": "cls"}')
        assert embedder(str(folder)).signature != same.signature

    def test_a_folder_without_a_sound_model_is_named(self, tmp_path, write):
        write("mine/tokenizer.json", "{}")
        with pytest.raises(CannotGoOn, match=r"has no onnx/model\.onnx or model\.onnx"):
            embedder(str(tmp_path / "mine"))
        write("mine/model.onnx", "not a model")
        with pytest.raises(CannotGoOn, match="the model mine gave no vector"):
            embedder(str(tmp_path / "mine"))

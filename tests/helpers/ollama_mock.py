"""A mock of Ollama's /api/embed on loopback. Texts are near if they share words."""

import json
import re
import threading
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SIZE = 512


def word_counts(text, model):
    vector = [0.001] * SIZE
    for word in re.findall(r"\w+", text.lower()):
        vector[zlib.crc32(f"{model} {word}".encode()) % SIZE] += 1
    return vector


def usual_reply(text, model):
    return 200, {"model": model, "embeddings": [word_counts(text, model)]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        [text] = request["input"]
        self.server.asked.append((self.path, text))
        status, body = self.server.reply(text, request["model"])
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    """A test may replace the server's `reply`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.reply = [], usual_reply
        server.address = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()

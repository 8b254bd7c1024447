"""A tiny implementation of `set-vector` that commits one named fault, on the set {0,1}."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

fault, pid_file = sys.argv[1], Path(sys.argv[2])
out = sys.stdout.buffer


def note_pid(pid):
    with pid_file.open("a") as file:
        file.write(f"{pid}\n")


def send(message):
    out.write((message if isinstance(message, bytes) else json.dumps(message).encode()) + b"\n")
    out.flush()


def vector(notes):
    gaps = [min(b - a, 12 - b + a) for a in notes for b in notes if a < b]
    return [gaps.count(size) for size in range(1, 7)]


def spawn_sleeper():
    note_pid(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"]).pid)


def misbehave(reply):
    if fault in ("dies-midway", "always-dies"):
        sys.exit("out of strings")
    if fault in ("hangs", "dies-leaving-a-child", "leaves-a-child"):
        spawn_sleeper()
    if fault == "dies-leaving-a-child":
        os._exit(3)
    if fault in ("hangs", "stops-reading"):
        time.sleep(120)
    while fault == "floods-stderr":
        sys.stderr.write("x" * 65536)
    return {
        "prints-junk": b"Compiling...",
        "wrong-id": {**reply, "id": 99999},
        "wrong-type": {**reply, "cells": {"vectors": "<1 0 0 0 0 0>"}},
        "huge-number": {**reply, "cells": {"vectors": [[10**310, 0, 0, 0, 0, 0]]}},
        "endless-number": json.dumps(reply).replace("[[1", "[[" + "1" * 5000).encode(),
        "missing-cell": {**reply, "cells": {}},
        "invalid-utf8": b'{"id": "\xff"}',
        "huge-reply": {**reply, "raw": "x" * 2_000_000},
        "says-error": {"id": reply["id"], "error": "no such tuning"},
    }.get(fault, reply)


note_pid(os.getpid())
if fault == "exits-at-once":
    sys.exit("no licence")
if fault == "never-greets":
    time.sleep(120)
version = 2 if fault == "newer-protocol" else 1
greeting = {"protocol": version, "name": fault, "skills": {"set-vector": ["vectors"]}, "extra": 1}
if fault == "left-out-as-a-list":
    greeting["meta"] = {"left_out": ["path"]}
if fault == "infinite-greeting":
    greeting = json.dumps(greeting)[:-1].encode() + b', "meta": {"limits": [1e999, -1e999, 1.5]}}'
send(greeting)
for line in sys.stdin:
    request = json.loads(line)
    [notes] = request["sets"]
    reply = {"id": request["id"], "cells": {"vectors": [vector(notes)]}}
    if fault == "many-notices":
        reply["notices"] = [f"notice {number}" for number in [*range(30_000), 0]]
    if fault == "chatty":
        sys.stderr.write("warning: " * 50_000)
    send(misbehave(reply) if notes == [0, 1] or fault == "always-dies" else reply)
if fault == "junk-at-the-end":
    send(b"Done!")
if fault == "lingers":
    time.sleep(120)

"""An implementation whose every text is the prompt that it was given."""

import json
import sys

skills = {"delta": ["outcome", "interpretation"], "path": ["outcome"]}
greeting = {"protocol": 1, "name": sys.argv[1], "skills": skills}
print(
    json.dumps({**greeting, "meta": {"notices": [sys.argv[1]], "commit": sys.argv[1]}}), flush=True
)
for line in sys.stdin:
    request = json.loads(line)
    text = request["prompt"]
    reply = {"cells": {"outcome": "answered", "interpretation": text}, "raw": text}
    if request["skill"] == "path":
        reply = {"error": text, "raw": text}
    print(json.dumps({"id": request["id"], **reply}), flush=True)

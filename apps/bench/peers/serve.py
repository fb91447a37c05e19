"""Times peers on request, one JSON line in and one out. Each peer module has prepare(**args), which returns a function."""

import importlib
import json
import sys
import time

replies, sys.stdout = sys.stdout, sys.stderr
jobs = {}

for line in sys.stdin:
    request = json.loads(line)
    if "module" in request:
        jobs[request["key"]] = importlib.import_module(request["module"]).prepare(**request["args"])
        reply = jobs[request["key"]]()
    else:
        started = time.perf_counter()
        for _ in range(request["repeats"]):
            jobs[request["key"]]()
        reply = time.perf_counter() - started
    print(json.dumps(reply, default=lambda array: array.tolist()), file=replies, flush=True)

"""Starts the reader. Its modules come on standard input, so nothing has to be installed."""

import json
import sys
import types

setup = json.loads(sys.stdin.buffer.readline())
sys.modules["reader"] = types.ModuleType("reader")
for name, source in setup["modules"]:
    module = sys.modules[f"reader.{name}"] = types.ModuleType(f"reader.{name}")
    module.__package__ = "reader"
    exec(compile(source, f"reader/{name}.py", "exec"), vars(module))
sys.modules["reader.serve"].serve(setup)

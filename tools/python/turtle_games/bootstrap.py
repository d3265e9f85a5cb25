"""Connects to turtle-games, fetches our modules from it, and runs main.

Any Python can read this file, so that one that is too old leaves quietly.
"""

import sys

if tuple(sys.version_info) < (3, 9):
    sys.exit(1)
# The current folder must not be searched while our own imports are made.
sys.path[:] = [folder for folder in sys.path if folder]
modules_before = set(sys.modules)

import marshal
import os

kind, first, second = os.environ.pop("TURTLE_GAMES_CHANNEL").split()
pipe = int(first) if kind == "pipes" else None
if pipe is not None:
    os.set_inheritable(pipe, False)
    os.set_inheritable(int(second), False)
    read = open(pipe, "rb", 0, closefd=False).read
    write = open(int(second), "wb", 0, closefd=False).write
else:
    import _socket

    connection = _socket.socket()
    connection.connect(("127.0.0.1", int(first)))
    connection.setsockopt(_socket.IPPROTO_TCP, _socket.TCP_NODELAY, 1)
    connection.sendall(second.encode())
    read = connection.recv  # type: ignore[assignment]
    write = connection.send
write(marshal.dumps("ready", 2))

received = b""
while len(received) < max(4, int.from_bytes(received[:4], "little")):
    received += read(1 << 16) or sys.exit(1)
sources, files, task = marshal.loads(received[4:])

# The grader starts Python thousands of times, so it names a file to keep the compiled modules in.
kept = os.environ.pop("TURTLE_GAMES_COMPILED", "")
if os.path.exists(kept):
    with open(kept, "rb") as file:
        codes = marshal.loads(file.read())
else:
    codes = [compile(text, "<turtle-games>/" + name + ".py", "exec") for name, text in sources]
    if kept:
        draft = kept + str(os.getpid())
        with open(draft, "wb") as new_file:
            marshal.dump(codes, new_file)
        try:
            os.rename(draft, kept)
        except OSError:  # On Windows, another run has got there first.
            pass

package = sys.modules["turtle_games"] = type(sys)("turtle_games")
package.__path__ = []
for (name, _), code in zip(sources, codes):
    module = package if name == "__init__" else type(sys)("turtle_games." + name)
    sys.modules[module.__name__] = module
    module.__package__ = "turtle_games"
    exec(code, vars(module))
    if module is not package:
        setattr(package, name, module)
module.main((read, write, pipe), files, task, modules_before)

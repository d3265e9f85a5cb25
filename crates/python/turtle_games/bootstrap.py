"""Connects to turtle-games, fetches our modules from it, and runs main.

Any Python can read this file, so that one that is too old leaves quietly.
"""

import sys

if tuple(sys.version_info) < (3, 9):
    sys.exit(1)
# The current folder must not be searched while our own imports are made.
sys.path[:] = [folder for folder in sys.path if folder]
modules_before = set(sys.modules)

import _socket
import marshal
import os

address = os.environ.pop("TURTLE_GAMES_CHANNEL").split()
if len(address) == 1:
    connection = _socket.socket(fileno=int(address[0]))
    os.set_inheritable(connection.fileno(), False)
else:
    connection = _socket.socket()
    connection.connect(("127.0.0.1", int(address[0])))
    connection.setsockopt(_socket.IPPROTO_TCP, _socket.TCP_NODELAY, 1)
    connection.sendall(address[1].encode())
connection.sendall(marshal.dumps("ready", 2))

received = b""
while len(received) < max(4, int.from_bytes(received[:4], "little")):
    received += connection.recv(1 << 20) or sys.exit(1)
sources, turtle_methods, screen_methods, seed = marshal.loads(received[4:])

sys.modules["turtle_games"] = type(sys)("turtle_games")
for name, source in sources:
    module = sys.modules["turtle_games." + name] = type(sys)("turtle_games." + name)
    exec(compile(source, "<turtle-games>/" + name + ".py", "exec"), vars(module))
module.main(connection, turtle_methods, screen_methods, seed, modules_before)

import space
from space import view

try:
    print(space.pick(), view.prompt(), view.again())
except OSError:
    print("No words")

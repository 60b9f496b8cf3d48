"""Checks the #include lines of the product's C files against the layer table in make/layers.mk.

Usage: check_layers.py LAYER=USED_LAYER,... ...
"""

import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Iterator

INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)', re.MULTILINE)
COMMENT_OR_STRING = re.compile(r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"', re.DOTALL)
PUBLIC_HEADER = "mobyrinth.h"

# Maps a pattern of system headers to the only layer that may include them.
EXCLUSIVE_HEADERS = {
    r"(sys/.*|unistd|fcntl|dirent|pthread|threads|sched|signal|time|pwd|poll|windows)\.h": "os",
    r"(glad|GLES3)/.*": "frontend-gl/render",
}
# SDL's headers count as headers of this layer.
SDL_LAYER = "frontend-gl/platform"
# Functions that reach the operating system although ISO C or SDL declares them.
SYSTEM_CALL = re.compile(
    r"(?<![\w.>])(fopen|freopen|remove|rename|getenv|setenv|system|realpath|flockfile|uselocale"
    r"|SDL_CreateThread|SDL_GetPrefPath|SDL_GetBasePath|SDL_RWFromFile|SDL_getenv)\s*\(")


def compute_allowed_layers(uses: dict[str, list[str]]) -> dict[str, set[str]]:
    """Returns the reflexive, transitive closure of `uses`. Raises CycleError on a cycle."""
    allowed: dict[str, set[str]] = {}
    for layer in TopologicalSorter(uses).static_order():
        allowed[layer] = {layer}.union(*(allowed[used] for used in uses[layer]))
    return allowed


def find_layer(path: Path, allowed: dict[str, set[str]]) -> str | None:
    """Returns the innermost layer that contains `path`."""
    return next((str(parent) for parent in path.parents if str(parent) in allowed), None)


def is_system_header_allowed(header: str, layer: str, allowed: dict[str, set[str]]) -> bool:
    if header.startswith("SDL"):
        return SDL_LAYER in allowed[layer]
    return all(layer == owner for pattern, owner in EXCLUSIVE_HEADERS.items()
               if re.fullmatch(pattern, header))


def find_violations(path: Path, allowed: dict[str, set[str]]) -> Iterator[str]:
    layer = find_layer(path, allowed)
    if layer is None:
        yield "the file is in no layer"
        return
    text = path.read_text(encoding="utf-8")
    for delimiter, header in INCLUDE.findall(text):
        if delimiter == "<":
            is_allowed = is_system_header_allowed(header, layer, allowed)
        else:
            target = Path("core/include", header) if header == PUBLIC_HEADER else Path(header)
            is_allowed = find_layer(target, allowed) in allowed[layer]
        if not is_allowed:
            yield f"layer {layer} may not include {header}"
    if layer != "os":
        for function in SYSTEM_CALL.findall(COMMENT_OR_STRING.sub(" ", text)):
            yield f"only layer os may call {function}"


def main() -> int:
    rows = (argument.split("=") for argument in sys.argv[1:])
    allowed = compute_allowed_layers({layer: re.findall("[^,]+", uses) for layer, uses in rows})
    roots = sorted({Path(layer).parts[0] for layer in allowed})
    violations = [f"{path}: {violation}" for root in roots
                  for path in sorted(Path(root).rglob("*.[ch]"))
                  for violation in find_violations(path, allowed)]
    print(*violations, sep="\n", end="\n" if violations else "", file=sys.stderr)
    return 1 if violations else 0


if __name__ == "__main__":
    sys.exit(main())

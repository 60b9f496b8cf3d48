"""Loads many levels from a directory, a .zip archive or a list of share codes."""

import os
import re
import zipfile
import zlib
from pathlib import Path, PurePath

from ._errors import LevelError
from ._level import Level, read_limited

LEVEL_SUFFIXES = (".ini", ".tkl")
SYSTEM_NAMES = ("desktop.ini", "__macosx")
MAX_ARCHIVE_ENTRIES = 50_000
MAX_UNPACKED_BYTES = 128 << 20
SHARE_CODE_LINE = re.compile(rb"\s*(\S*#)?mb\d+\.")
COMMENT_LINE = re.compile(rb"\s*($|;|#(?!mb\d+\.))")


def is_level_path(path: PurePath) -> bool:
    """Returns whether the relative `path` names a level, and is no hidden or system file."""
    return path.suffix.lower() in LEVEL_SUFFIXES and not any(
        part.startswith(".") or part.lower() in SYSTEM_NAMES for part in path.parts)


def make_natural_sort_key(path: PurePath) -> list[list[tuple[str, int]]]:
    """Returns a key that ignores letter case and compares runs of digits as numbers."""
    return [[(text + "0" * bool(digits), int(digits or 0))
             for text, digits in re.findall(r"([^0-9]*)([0-9]*)", part.lower())]
            for part in path.parts]


def sort_level_paths(paths: list[PurePath]) -> list[PurePath]:
    return sorted(sorted(filter(is_level_path, paths)), key=make_natural_sort_key)


def load_directory(directory: Path) -> list[Level]:
    paths: list[PurePath] = []
    visited_directories: set[str] = set()
    for parent, subdirectories, names in os.walk(directory, followlinks=True):
        if os.path.realpath(parent) in visited_directories:
            subdirectories.clear()
            continue
        visited_directories.add(os.path.realpath(parent))
        subdirectories[:] = sorted(name for name in subdirectories if not name.startswith("."))
        paths += [Path(parent, name).relative_to(directory) for name in names
                  if Path(parent, name).is_file()]
    return [Level.load(directory / path) for path in sort_level_paths(paths)]


def load_archive(path: Path) -> list[Level]:
    levels = []
    with zipfile.ZipFile(path) as archive:
        members = {PurePath(member.filename.replace("\\", "/")): member
                   for member in archive.infolist() if not member.is_dir()}
        names = sort_level_paths(list(members))
        if (len(members) > MAX_ARCHIVE_ENTRIES
                or sum(members[name].file_size for name in names) > MAX_UNPACKED_BYTES):
            raise LevelError(f"{path}: an archive may have at most {MAX_ARCHIVE_ENTRIES} entries"
                             f" and {MAX_UNPACKED_BYTES >> 20} MiB of levels")
        for name in names:
            with archive.open(members[name]) as file:
                levels.append(Level.parse(read_limited(file), f"{path}/{name}"))
    return levels


def parse_code_line(line: bytes, path: Path, line_number: int) -> Level:
    try:
        return Level.parse(line, "")
    except LevelError as error:
        error.args, error.line = (f"{path}:{line_number}: {error}",), line_number
        raise


def load_file(path: Path) -> list[Level]:
    with open(path, "rb") as file:
        content = read_limited(file)
    lines = [(number, line)
             for number, line in enumerate(content.removeprefix("\ufeff".encode()).splitlines(), 1)
             if not COMMENT_LINE.match(line)]
    if lines and SHARE_CODE_LINE.match(lines[0][1]):
        return [parse_code_line(line, path, number) for number, line in lines]
    return [Level.parse(content, str(path))]


def load_levels(path: str | os.PathLike[str]) -> list[Level]:
    """Returns the levels at `path`: a level file, a file with one share code per line, or the .ini
    and .tkl files under a directory or in a .zip archive, in natural order of their names."""
    path = Path(path)
    if path.is_dir():
        levels = load_directory(path)
    elif path.suffix.lower() != ".zip":
        levels = load_file(path)
    else:
        try:
            levels = load_archive(path)
        except (zipfile.BadZipFile, zlib.error, RuntimeError) as error:  # encrypted: RuntimeError
            raise LevelError(f"{path}: {error}") from None
    if not levels:
        raise LevelError(f"{path}: contains no .ini or .tkl file")
    return levels

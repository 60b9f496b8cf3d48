"""Levels, and the inputs of replays."""

from __future__ import annotations

import ctypes
import os
import warnings
from typing import IO, Any, Iterable

from . import _c as c
from ._buffers import convert_inputs, convert_text
from ._c import lib
from ._errors import LevelWarning, list_messages, make_level_error
from ._state import State
from ._values import Object

read_object = c.make_converter(Object)


def read_limited(file: IO[bytes]) -> bytes:
    """Returns the content of `file`, cut off one byte past the size limit of the readers."""
    return file.read(c.MAX_REPLAY_BYTES + 1)


def read_inputs(text: str | bytes, source: str = "<text>") -> bytes:
    """Returns one input per tick from the replay or input log `text`; b"" for a level file."""
    data = convert_text(text)
    replay, error = c.Replay(), c.Error()
    if not lib.mb_replay_read(replay, data, len(data), error):
        raise make_level_error(error, source)
    inputs = ctypes.string_at(replay.inputs or 0, replay.input_count)
    lib.mb_replay_free(replay)
    return inputs


def read_description(text: str | bytes, source: str = "<text>") -> Any:
    data = convert_text(text)
    description, error = c.Description(), c.Error()
    if not lib.mb_description_read(description, data, len(data), error):
        raise make_level_error(error, source)
    return description


def make_raw_objects(objects: Iterable[Object]) -> list[Any]:
    return [c.Object(c.check_range(kind), c.check_range(slot), bool(ghost))
            for kind, slot, ghost in (Object(*entry) for entry in objects)]


def restore_level(text: str, objects: list[Object]) -> Level:
    """Unpickles a level. `objects` restores their order, which `text` does not record."""
    description = read_description(text)
    description.layout.objects = tuple(make_raw_objects(objects))
    return Level._from_description(description)


class Level:
    """An immutable, validated level. Construct it with load, parse or build. Levels are equal if
    their text() is equal."""

    # An mb_description takes 42 KB, so it is parsed from `_text` whenever it is needed.
    __slots__ = ("_raw", "_layout", "_par", "_text", "__weakref__")
    _raw: Any
    _layout: Any
    _par: int | None
    _text: str

    def __init__(self, *_: object) -> None:
        raise TypeError("construct a Level with Level.load, Level.parse or Level.build")

    @classmethod
    def _from_description(cls, description: Any) -> Level:
        level, error = cls.__new__(cls), c.Error()
        level._raw = c.Level()
        if not lib.mb_level_init(level._raw, description.layout, error):
            raise make_level_error(error)
        level._layout = c.Layout.from_buffer_copy(description.layout)
        level._par = description.par if description.has_par else None
        level._text = c.consume_text(lib.mb_description_write(description))
        return level

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Level:
        """Reads the level file, replay, share code or .tkl stage at `path`."""
        with open(path, "rb") as file:
            return cls.parse(read_limited(file), os.fspath(path))

    @classmethod
    def parse(cls, text: str | bytes, source: str = "<text>") -> Level:
        """As load, but reads `text`. `source` is the file name in error messages."""
        data = convert_text(text)
        level = cls._from_description(read_description(data, source))
        for message in list_messages(lib.mb_description_list_warnings, data, source):
            warnings.warn(str(message), LevelWarning, stacklevel=2)
        return level

    @classmethod
    def build(cls, objects: Iterable[Object], start: int = 0, capacity: int = 0,
              switch_seconds: int = 0) -> Level:
        """Builds a level from `objects`. A `capacity` or `switch_seconds` of 0 is the default."""
        raw_objects = make_raw_objects(objects)
        layout = c.Layout(tuple(raw_objects[:c.MAX_OBJECTS]), len(raw_objects),
                          *map(c.check_range, (start, capacity, switch_seconds)))
        return cls._from_description(c.Description(layout))

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __repr__(self) -> str:
        return f"<Level name={self.name()!r} objects={self._layout.object_count} par={self.par}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_level, (self._text, self.objects)

    def __copy__(self) -> Level:
        return self

    def __deepcopy__(self, memo: object) -> Level:
        return self

    @property
    def objects(self) -> list[Object]:
        return [read_object(raw) for raw in self._layout.objects[:self._layout.object_count]]

    @property
    def par(self) -> int | None:
        """The value of the level's `par` key, or None if the key is absent."""
        return self._par

    @property
    def capacity(self) -> int:
        """The load at which a side is full."""
        return int(lib.mb_layout_get_capacity(self._layout))

    @property
    def switch_seconds(self) -> int:
        """The time for which a switch makes ghosts solid."""
        return int(lib.mb_layout_get_switch_seconds(self._layout))

    def name(self, language: str = "") -> str:
        description = read_description(self._text)
        return str(lib.mb_description_name(description, str.encode(language)), "utf-8")

    def start(self) -> State:
        return State(self)

    def text(self) -> str:
        """Returns the level in the level file format."""
        return self._text

    def replay(self, inputs: Iterable[int]) -> str:
        """Returns the text of a replay file of `inputs`, one per tick from the initial state."""
        data = convert_inputs(inputs)
        return c.consume_text(lib.mb_replay_write(read_description(self._text), data, len(data)))

    def make_share_code(self, inputs: Iterable[int] | None = None) -> str:
        """Returns the one-line code of the level or, with `inputs`, of their replay."""
        description = read_description(self._text)
        if inputs is None:
            return c.consume_text(lib.mb_description_write_code(description))
        data = convert_inputs(inputs)
        return c.consume_text(lib.mb_replay_write_code(description, data, len(data)))

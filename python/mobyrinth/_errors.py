"""Converts mb_error to a Python exception."""

from typing import Any

from . import _c as c
from ._buffers import convert_text
from ._c import lib

MAX_MESSAGES = 100


class LevelError(ValueError):
    """Raised for a level that cannot be parsed or built.

    `code` is a stable identifier such as "too_close"; `line` is 1-based, or 0 if unknown."""

    code = ""
    line = 0


class LevelWarning(UserWarning):
    """Issued for an ambiguous line of a level that was read, such as `nail = 6; fire = 8`."""


def make_level_error(raw: Any, source: str = "") -> LevelError:
    """Returns the exception for the mb_error `raw` in the file named `source`."""
    location = f":{raw.line}" if raw.line else f": byte {raw.offset}" if raw.offset >= 0 else ""
    cause = c.format_text(lib.mb_error_text, raw)
    error = LevelError(f"{source}{location}: {cause}" if source else cause)
    error.code, error.line = lib.mb_error_name(raw.code).decode(), raw.line
    return error


def list_messages(list_function: Any, data: bytes, source: str) -> list[LevelError]:
    """Returns the first MAX_MESSAGES results of the C function `list_function` for `data`."""
    errors = (c.Error * MAX_MESSAGES)()
    count = list_function(data, len(data), errors, len(errors))
    return [make_level_error(error, source) for error in errors[:count]]


def list_errors(text: str | bytes, source: str = "<text>") -> list[LevelError]:
    """Returns the errors of the level file or replay `text`, up to 100; none if it is valid."""
    return list_messages(lib.mb_description_list_errors, convert_text(text), source)

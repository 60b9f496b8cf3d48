"""Serializes mb_state values. The rules trust a state, so a checksum ties its bytes to their level
and to the memory layout of the library that wrote them."""

from __future__ import annotations

import ctypes
import pickle
import sys
import zlib
from typing import TYPE_CHECKING, Any

from . import _c as c

if TYPE_CHECKING:
    from ._level import Level

CHECKSUM_BYTES = 4
LAYOUT_TAG = f"{c.ABI_VERSION} {ctypes.sizeof(c.State)} {sys.byteorder}".encode()


def compute_checksum(level: Level, data: bytes) -> bytes:
    level_checksum = zlib.crc32(LAYOUT_TAG + repr(sorted(level.objects)).encode())
    return zlib.crc32(data, level_checksum).to_bytes(CHECKSUM_BYTES, "little")


def pack_states(level: Level, raw: Any) -> bytes:
    """Returns the bytes of `raw`, a ctypes value that holds states of `level`, with a checksum."""
    data = bytes(raw)
    return compute_checksum(level, data) + data


def unpack_states(level: Level, packed: bytes) -> bytes:
    """Returns the bytes that pack_states stored in `packed`."""
    data = packed[CHECKSUM_BYTES:]
    if packed[:CHECKSUM_BYTES] != compute_checksum(level, data):
        raise pickle.UnpicklingError(
            "the pickled state is damaged, or comes from another ABI version or architecture")
    return data

"""Passes Python buffers, such as NumPy arrays, to and from C. Needs no NumPy."""

import ctypes
from array import array
from typing import Any, Iterable

UNSIGNED_FORMATS = frozenset("BHILQ")
INTEGER_FORMATS = UNSIGNED_FORMATS | frozenset("bhilq")


def convert_text(text: str | bytes) -> bytes:
    """Returns the UTF-8 bytes of the string `text`, or the bytes of the buffer `text`."""
    if isinstance(text, str):
        return text.encode()
    return text if type(text) is bytes else memoryview(text).tobytes()


def get_view(values: Any) -> memoryview | None:
    try:
        return memoryview(values)
    except TypeError:
        return None


def convert_inputs(inputs: Iterable[int]) -> bytes:
    """Returns an immutable copy of `inputs` with one byte per element."""
    if type(inputs) is bytes:
        return inputs
    view = get_view(inputs)
    if view is not None and view.ndim != 1:
        raise ValueError(f"expected a one-dimensional array, not one of shape {view.shape}")
    if view is not None and view.format in INTEGER_FORMATS:
        return view.tobytes() if view.format == "B" else bytes(view.tolist())
    return bytes(iter(inputs))


def borrow_inputs(inputs: Iterable[int]) -> Any:
    """As convert_inputs, but shares the memory of a contiguous, writable array of uint8."""
    view = get_view(inputs)
    if view is None or view.format != "B" or view.ndim != 1 or view.readonly or not view.contiguous:
        return convert_inputs(inputs)
    return (ctypes.c_uint8 * len(view)).from_buffer(view)


def borrow_output(output: Any, ctype: Any, count: int) -> Any:
    """Returns `output`, an array of `count` unsigned integers as wide as `ctype`, as a C array."""
    view = memoryview(output)
    if (view.readonly or not view.c_contiguous or view.shape != (count,)
            or view.format not in UNSIGNED_FORMATS or view.itemsize != ctypes.sizeof(ctype)):
        raise ValueError(
            f"out must be a writable, contiguous array of {count} uint{8 * ctypes.sizeof(ctype)}")
    result = (ctype * count).from_buffer(view)
    if count and ctypes.addressof(result) % view.itemsize:
        raise ValueError(f"out must be aligned to {view.itemsize} bytes")
    return result


def make_array(typecode: str, count: int) -> "array[int]":
    """Returns an array of `count` zeros."""
    return array(typecode, (0,)) * count


def make_matrix_view(data: "array[int]", row_count: int) -> memoryview:
    """Returns `data` as `row_count` rows. A memoryview without rows has only one dimension."""
    view: Any = memoryview(data)
    matrix: memoryview = (
        view.cast("B").cast(data.typecode, (row_count, len(data) // row_count)) if row_count
        else view)
    return matrix

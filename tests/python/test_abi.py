"""Checks the module's ctypes declarations by compiling them as assertions against the header."""

import ctypes
import os
import subprocess
import unittest
from enum import IntEnum
from typing import Any, Iterator

import mobyrinth as mb
from mobyrinth import _c as c

PREFIXES: dict[type[IntEnum], str] = {
    mb.Side: "", mb.Kind: "", mb.EventType: "EVENT_", mb.Activity: "", mb.Place: "",
    mb.Verb: "MOVE_", mb.Deed: "DEED_", mb.Verdict: "", mb.Reason: "REASON_",
    mb.Mechanic: "MECHANIC_", mb.Cause: "CAUSE_",
}
# Programs that were compiled against ABI version 1 allocate these structs, on 64-bit machines.
RELEASED_SIZES = {
    "mb_object": 12, "mb_event": 28, "mb_move": 12, "mb_plan_step": 64, "mb_layout": 784,
    "mb_description": 42656, "mb_level": 1952, "mb_state": 216, "mb_events": 340, "mb_error": 184,
    "mb_text": 16, "mb_replay": 42736, "mb_solver_options": 12, "mb_recipe": 16, "mb_man": 44,
    "mb_item": 24, "mb_obstacle": 28, "mb_ufo": 12, "mb_answer": 64,
}


def get_c_name(ctype: Any) -> str:
    if ctype in (ctypes.c_void_p, ctypes.c_char_p):
        return "void *"
    if issubclass(ctype, ctypes.Structure):
        return str(ctype.__name__)
    if issubclass(ctype, ctypes._Pointer):
        return get_c_name(ctype._type_) + " *"
    if ctype is ctypes.c_bool:
        return "bool"
    return f"{'u' if ctype(-1).value > 0 else ''}int{8 * ctypes.sizeof(ctype)}_t"


def generate_assertions() -> Iterator[str]:
    for name, value in vars(c).items():
        if name.isupper() and isinstance(value, int):
            yield f"MB_{name} == {value}"
    for name, button in mb.Input.__members__.items():
        yield f"MB_INPUT_{name} == {button.value}" if button else "1"
    for struct in c.STRUCTS:
        name = struct.__name__
        yield f"sizeof({name}) == {ctypes.sizeof(struct)}"
        for field in (field for field, _ in struct._fields_ if field != "_rest"):
            yield f"offsetof({name}, {field}) == {getattr(struct, field).offset}"
            yield f"sizeof((({name} *)0)->{field}) == {getattr(struct, field).size}"
    for enum, prefix in PREFIXES.items():
        yield from (f"MB_{prefix}{member.name} == {member.value}" for member in enum)


def generate_probe_functions() -> Iterator[str]:
    """Yields C functions that warn on a mismatched parameter type or a missing enum member."""
    for name, (result, *arguments) in c.SIGNATURES.items():
        parameters = ", ".join(f"{get_c_name(ctype)} a{i}" for i, ctype in enumerate(arguments))
        call = f"{name}({', '.join(f'a{i}' for i in range(len(arguments)))})"
        body = f"const {get_c_name(result)} r = {call}; (void)r" if result else call
        yield f"void use_{name}({parameters}) {{ {body}; }}"
    for enum, prefix in PREFIXES.items():
        name = "mb_event_type" if enum is mb.EventType else f"mb_{enum.__name__.lower()}"
        cases = " ".join(f"case MB_{prefix}{member.name}:" for member in enum)
        has_count = enum in (mb.Kind, mb.EventType, mb.Mechanic, mb.Cause)
        count = f"case {name.upper()}_COUNT:" if has_count else ""
        yield f"void use_{name}({name} value) {{ switch (value) {{ {cases} {count}; }} }}"


class AbiTest(unittest.TestCase):
    def test_the_module_matches_the_header(self) -> None:
        lines = ['#include "mobyrinth.h"', *generate_probe_functions()]
        lines += [f"static_assert({assertion});" for assertion in generate_assertions()]
        compiler = subprocess.run(
            ["cc", "-std=c23", "-Wall", "-Wconversion", "-Wno-sign-conversion", "-Werror",
             "-Icore/include", "-fsyntax-only", "-xc", "-"],
            input="\n".join(lines), text=True, capture_output=True)
        self.assertEqual(compiler.returncode, 0, compiler.stderr)

    def test_structs_keep_the_sizes_of_abi_version_1(self) -> None:
        sizes = {struct.__name__: ctypes.sizeof(struct) for struct in c.STRUCTS}
        self.assertEqual({name: sizes[name] for name in RELEASED_SIZES}, RELEASED_SIZES)

    def test_the_header_compiles_as_c11_and_cpp11(self) -> None:
        for language in ("c", "c++"):
            compiler = subprocess.run(
                [os.environ["CLANG"], f"-x{language}", f"-std={language}11", "-pedantic-errors",
                 "-fsyntax-only", "core/include/mobyrinth.h"], text=True, capture_output=True)
            self.assertEqual(compiler.returncode, 0, compiler.stderr)

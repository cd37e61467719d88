"""Puts a nop between each call and a catch that directly follows it in a WebAssembly module.

Safari 26.0 looks for the handler at the place after an indirect call, and takes that place to be
outside the try (WebKit bug 299629). No branch names a byte, so only the sizes need correcting.
"""

import re
import subprocess
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

HEADER_SIZE = 8
CODE_SECTION = 10
NOP = b"\x01"
CALLS = {0x10, 0x11}
# catch, delegate and catch_all.
CATCHES = {0x07, 0x18, 0x19}


def read_number(module: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128, and the place after it."""
    if module[at] < 0x80:
        return module[at], at + 1
    higher, after = read_number(module, at + 1)
    return higher << 7 | module[at] & 0x7F, after


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def instructions(file: Path, objdump: Path) -> Iterator[int]:
    """Where each begins in the file."""
    command = [
        str(objdump),
        "--disassemble",
        "--disassemble-zeroes",
        "--no-show-raw-insn",
        str(file),
    ]
    listing = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return (int(line[1], 16) for line in re.finditer(rb"^ *([0-9a-f]+):", listing, re.MULTILINE))


def pad_functions(module: bytes, at: int, starts: list[int]) -> bytes:
    gaps = [
        second
        for first, second in pairwise(starts)
        if module[first] in CALLS and module[second] in CATCHES
    ]
    known = set(starts)
    count, at = read_number(module, at)
    functions = []
    for _ in range(count):
        size, start = read_number(module, at)
        at = start + size
        if at - 1 not in known or start in known:
            raise ValueError("this llvm-objdump does not list the functions at their places")
        cuts = [start, *(gap for gap in gaps if start < gap < at), at]
        functions.append(sized(NOP.join(module[left:right] for left, right in pairwise(cuts))))
    return number(count) + b"".join(functions)


def pad_catches(file: Path, objdump: Path) -> bytes:
    module = file.read_bytes()
    section = HEADER_SIZE
    while True:
        size, start = read_number(module, section + 1)
        if module[section] == CODE_SECTION:
            code = pad_functions(module, start, list(instructions(file, objdump)))
            return module[: section + 1] + sized(code) + module[start + size :]
        section = start + size

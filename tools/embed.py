#!/usr/bin/env python3
"""embed.py NAME INPUT OUTPUT.c: define a file's bytes as NAME[], followed by a NUL, and NAME_SIZE."""
import sys
from pathlib import Path

BYTES_IN_A_LINE = 32


def as_c(name: str, data: bytes) -> str:
    ended = data + b"\0"
    lines = (ended[at:at + BYTES_IN_A_LINE] for at in range(0, len(ended), BYTES_IN_A_LINE))
    body = ",\n".join(",".join(map(str, line)) for line in lines)
    return (f"#include <stddef.h>\n"
            f"const unsigned char {name}[] = {{\n{body}}};\n"
            f"const size_t {name}_SIZE = {len(data)};\n")


if __name__ == "__main__":
    symbol, source, target = sys.argv[1:]
    Path(target).write_text(as_c(symbol, Path(source).read_bytes()), encoding="ascii")

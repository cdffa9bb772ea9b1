#!/usr/bin/env python3
"""pack.py DIST OUTPUT.c: define what web_assets.h declares, from a bundled client."""
import subprocess
import sys
from pathlib import Path

TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}
BYTES_IN_A_LINE = 64


def literal(data: bytes) -> str:
    """A string compiles many times faster than a list of numbers."""
    lines = (data[at:at + BYTES_IN_A_LINE] for at in range(0, len(data), BYTES_IN_A_LINE))
    return "\n".join('"' + "".join(f"\\{byte:o}" for byte in line) + '"' for line in lines)


def asset(file: Path) -> str:
    plain = file.read_bytes()
    # zopfli writes gzip that is about 4% smaller than zlib's best.
    packed = subprocess.run(["zopfli", "--i1", "-c", file], stdout=subprocess.PIPE, check=True).stdout
    return (f'{{"assets/{file.name}", "{TYPES[file.suffix]}",\n'
            f"{literal(plain)}, {len(plain)},\n{literal(packed)}, {len(packed)}}},\n")


def as_c(dist: Path) -> str:
    assets = [asset(file) for file in sorted((dist / "assets").iterdir())]
    return (f'#include "web_assets.h"\n'
            f"const char WEB_PAGE[] = {literal((dist / 'index.html').read_bytes())};\n"
            f"const WebAsset WEB_ASSETS[] = {{\n{''.join(assets)}}};\n"
            f"const size_t WEB_ASSET_COUNT = {len(assets)};\n")


if __name__ == "__main__":
    source, target = sys.argv[1:]
    Path(target).write_text(as_c(Path(source)), encoding="ascii")

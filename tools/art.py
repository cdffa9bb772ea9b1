#!/usr/bin/env python3
"""art.py PALETTE DRAWINGS OUTPUT.c: turn the files of art/ into the tables of src/art/tables.h."""
import json
import sys
from pathlib import Path
from typing import Any

DEFAULT_LINE = "ink"
DEFAULT_WIDTH = 2


def colour(code: str) -> str:
    return "0x" + code.removeprefix("#")


def shape_as_c(shape: dict[str, Any], paints: dict[str, str]) -> str:
    kind = next(key for key in ("path", "ellipse", "box") if key in shape)
    verbs = "".join(item for item in shape[kind] if isinstance(item, str))
    numbers = ", ".join(str(item) for item in shape[kind] if not isinstance(item, str))
    fill = colour(paints[shape["fill"]]) if "fill" in shape else "NO_COLOUR"
    line = colour(paints[shape.get("line", DEFAULT_LINE)])
    width = shape.get("width", DEFAULT_WIDTH)
    return f'{{SHAPE_{kind.upper()}, {fill}, {line}, {width}, "{verbs}", (const float[]){{{numbers}}}}}'


def drawing_as_c(name: str, shapes: list[dict[str, Any]], paints: dict[str, str]) -> str:
    rows = ",\n".join(shape_as_c(shape, paints) for shape in shapes)
    return f'{{"{name}", {len(shapes)}, (const Shape[]){{\n{rows}}}}}'


def table(declaration: str, rows: list[str]) -> str:
    return f"const {declaration}[] = {{\n" + "".join(row + ",\n" for row in rows) + "{0}};\n"


def as_c(palette: dict[str, dict[str, str]], drawings: dict[str, Any]) -> str:
    swatches = [f'{{"{group}", "{name}", {colour(code)}}}'
                for group, colours in palette.items() for name, code in colours.items()]
    drawn = [drawing_as_c(name, shapes, palette["paints"]) for name, shapes in drawings.items()]
    tables = table("Swatch ART_SWATCHES", swatches) + table("Drawing ART_DRAWINGS", drawn)
    return '#include "art/tables.h"\n' + tables


if __name__ == "__main__":
    *sources, target = sys.argv[1:]
    Path(target).write_text(as_c(*(json.loads(Path(source).read_bytes()) for source in sources)), "ascii")

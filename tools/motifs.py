#!/usr/bin/env python3
"""motifs.py MOTIFS OUTPUT.c: turn art/motifs.json into the table of src/deck/motifs.h."""
import json
import sys
from pathlib import Path


def main(source: str, output: str) -> None:
    rows = [f'    {{"{motif["drawing"]}", (const char *const[]){{{json.dumps(motif["words"])[1:-1]}, 0}}}},\n'
            for motif in json.loads(Path(source).read_text())]
    table = "const Motif MOTIFS[] = {\n" + "".join(rows) + "    {0},\n};\n"
    Path(output).write_text('#include "deck/motifs.h"\n' + table)


if __name__ == "__main__":
    main(*sys.argv[1:])

#!/usr/bin/env python3
"""join_schemas.py PROTOCOL GAME...: print one JSON Schema, made of schema/protocol.json and the games' own.

A game adds definitions. To add keys to one of the protocol's, such as View, it gives that name an "anyOf".
"""
import json
import sys
from pathlib import Path

if __name__ == "__main__":
    schema = json.loads(Path(sys.argv[1]).read_bytes())
    definitions = schema["$defs"]
    general = set(definitions)
    for path in sys.argv[2:]:
        for name, definition in json.loads(Path(path).read_bytes())["$defs"].items():
            if name in general and list(definition) == ["anyOf"]:
                definitions[name].setdefault("anyOf", []).extend(definition["anyOf"])
            elif name in definitions:
                sys.exit(f"{path}: another schema has the name {name}")
            else:
                definitions[name] = definition
    print(json.dumps(schema, indent=2))

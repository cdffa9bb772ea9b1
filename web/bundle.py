#!/usr/bin/env python3
"""bundle.py DIST [STAMP [TSCONFIG]]: bundle the web client into the folder DIST. Needs Node.js.

DIST/index.html keeps %BASE% for the server to fill in. Files in DIST/assets are named by their contents.
For ninja, STAMP is touched and STAMP.d lists what was read. TSCONFIG may name another list of games.
"""
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import quote

WEB = Path(__file__).resolve().parent
ROOT = WEB.parent
ENTRY = "web/src/main.tsx"
LATER = "web/src/app/later.ts"
PALETTE = "art/palette.json"
DRAWINGS = "art/drawings.json"
GATE = "web/src/browsers/gate.js"
POLYFILLS = "web/src/browsers/polyfills.ts"
BROWSERS = "web/browsers.json"
OLDEST: dict[str, str] = json.loads((ROOT / BROWSERS).read_bytes())
TARGET = "--target=" + ",".join(name + version for name, version in OLDEST.items())


def run_esbuild(assets: Path, entry: str, *flags: str) -> dict[str, Any]:
    """Returns esbuild's account of what it read and wrote."""
    with tempfile.NamedTemporaryFile() as account:
        run = subprocess.run(
            [ROOT / "node_modules/.bin/esbuild", entry, *flags, "--bundle", "--minify", "--charset=utf8",
             "--entry-names=[name]-[hash]", "--chunk-names=[name]-[hash]", "--log-level=warning",
             f"--outdir={assets}", f"--metafile={account.name}"], cwd=ROOT, check=False)
        if run.returncode != 0:
            sys.exit(run.returncode)
        return dict(json.load(account))


def url(output: str) -> str:
    return f"assets/{Path(output).name}"


def icon() -> str:
    """The logo of art/, which has no outlines, as SVG."""
    paints = json.loads((ROOT / PALETTE).read_bytes())["paints"]
    elements = {"box": '<rect x="{}" y="{}" width="{}" height="{}" rx="{}"',
                "ellipse": '<ellipse cx="{}" cy="{}" rx="{}" ry="{}"'}
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">'
    for shape in json.loads((ROOT / DRAWINGS).read_bytes())["logo"]:
        if "path" in shape:
            svg += f'<path d="{" ".join(map(str, shape["path"]))}"'
        svg += "".join(elements[kind].format(*shape[kind]) for kind in elements if kind in shape)
        svg += f' fill="{paints[shape["fill"]]}"/>'
    return svg + "</svg>"


def write_sheet(assets: Path, name: str, sources: list[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        entry = Path(folder, name)
        rules = (f"@import {json.dumps(str(ROOT / source), ensure_ascii=False)};" for source in sources)
        entry.write_text("".join(rules), encoding="utf-8")
        return url(*run_esbuild(assets, str(entry), TARGET)["outputs"])


def split_styles(assets: Path, account: dict[str, Any], script: str) -> tuple[str, str]:
    """In place of esbuild's sheets, which each hold all styles: a first one, and one for LATER alone."""
    outputs = account["outputs"]
    sources = list(outputs[outputs[script]["cssBundle"]]["inputs"])
    for name in outputs:
        if name.endswith(".css"):
            (ROOT / name).unlink()
    early = {imported["path"] for output in outputs.values() if output.get("entryPoint") != LATER
             for module in output["inputs"] for imported in account["inputs"][module]["imports"]}
    return (write_sheet(assets, "main.css", [source for source in sources if source in early]),
            write_sheet(assets, "later.css", [source for source in sources if source not in early]))


def bundle(dist: Path, tsconfig: Path, entry: str = ENTRY) -> list[str]:
    """Returns the files that were read."""
    shutil.rmtree(dist, ignore_errors=True)
    # Once every file imports the entry, the first load is one chunk, and not one for each set of later
    # files that share it.
    account = run_esbuild(dist / "assets", entry, TARGET, "--splitting", "--format=esm",
                          f"--inject:./{entry}", f"--tsconfig={tsconfig}")
    gate = run_esbuild(dist / "assets", GATE, "--target=es5")
    polyfills = run_esbuild(dist / "assets", POLYFILLS, TARGET)
    outputs = account["outputs"]
    script = next(name for name, output in outputs.items() if output.get("entryPoint") == entry)
    style, later_style = split_styles(dist / "assets", account, script)

    shared = [each["path"] for each in outputs[script]["imports"] if each["kind"] == "import-statement"]
    head = [f'<link rel="icon" href="data:image/svg+xml,{quote(icon())}">',
            f'<link rel="stylesheet" href="{style}">',
            f'<meta name="later-styles" content="{later_style}">',
            f'<script src="{url(*gate["outputs"])}" data-polyfills="{url(*polyfills["outputs"])}"></script>',
            f'<script type="module" src="{url(script)}"></script>',
            *(f'<link rel="modulepreload" href="{url(name)}">' for name in shared)]
    page = (WEB / "index.html").read_text(encoding="utf-8")
    (dist / "index.html").write_text(page.format(head="\n".join(head), **OLDEST), encoding="utf-8")
    return [*account["inputs"], *gate["inputs"], *polyfills["inputs"], BROWSERS, "web/index.html"]


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    sources = bundle(folder, Path(sys.argv[3]).resolve() if sys.argv[3:] else WEB / "tsconfig.json")
    for stamp in sys.argv[2:3]:
        paths = " ".join(str(ROOT / source).replace(" ", "\\ ") for source in sources)
        Path(f"{stamp}.d").write_text(f"{stamp}: {paths}\n", encoding="utf-8")
        Path(stamp).touch()

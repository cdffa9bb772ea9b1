#!/usr/bin/env python3
"""static_site.py SITE ENGINE: write the client that needs no server into the folder SITE. See docs/site.md.

ENGINE is the folder with engine.wasm and licences.txt. Needs Node.js and rsvg-convert.
"""
import base64
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

from bundle import PALETTE, ROOT, TARGET, WEB, bundle, icon, run_esbuild, url

SOURCE = "web/src/site"
# Their code is in the client.
LIBRARIES = ["preact", "core-js"]


def asset(site: Path, name: str, content: bytes) -> str:
    """Writes a file that is named by its contents, as the bundler's are, and gives its path."""
    path = "assets/" + name.replace(".", f"-{hashlib.sha256(content).hexdigest()[:8].upper()}.")
    (site / path).write_bytes(content)
    return path


def picture(site: Path, size: int, margin: int = 0) -> str:
    """The logo as a PNG. With a margin it fills the square, for a phone that cuts its own shape."""
    ink = json.loads((ROOT / PALETTE).read_bytes())["paints"]["ink"]
    svg = icon().replace("0 0 64 64", f"{-margin} {-margin} {64 + 2 * margin} {64 + 2 * margin}", 1)
    command = ["rsvg-convert", f"--width={size}", f"--background-color={ink if margin else 'none'}"]
    return asset(site, "icon.png", subprocess.check_output(command, input=svg.encode()))


def write_manifest(site: Path) -> None:
    colour = json.loads((ROOT / PALETTE).read_bytes())["dark"]["page"]
    icons = [{"src": picture(site, size, margin), "sizes": f"{size}x{size}", "type": "image/png",
              "purpose": "maskable" if margin else "any"} for size, margin in [(192, 0), (512, 0), (512, 12)]]
    # With no id, the start's address is the id, and so copies under other paths are other apps.
    manifest = {"name": "Divvy", "short_name": "Divvy", "start_url": "./", "scope": "./", "icons": icons,
                "display": "standalone", "background_color": colour, "theme_color": colour}
    (site / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def write_licences(site: Path, engine: Path) -> None:
    folders = {"Divvy": ROOT, **{name: ROOT / "node_modules" / name for name in LIBRARIES}}
    texts = [f"{name}\n\n{(at / 'LICENSE').read_text(encoding='utf-8')}" for name, at in folders.items()]
    texts.append((engine / "licences.txt").read_text(encoding="utf-8"))
    (site / "licences.txt").write_text("\n\n".join(texts), encoding="utf-8")


def hashes(site: Path) -> dict[str, str]:
    """Of each file, in the form that fetch() checks."""
    return {file.relative_to(site).as_posix():
            "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
            for file in sorted(site.rglob("*")) if file.is_file()}


def write_site(site: Path, engine: Path) -> None:
    bundle(site, WEB / "tsconfig.json", f"{SOURCE}/main.tsx")
    worker = url(*run_esbuild(site / "assets", f"{SOURCE}/worker.ts", TARGET)["outputs"])
    module = asset(site, "engine.wasm", (engine / "engine.wasm").read_bytes())
    touch_icon = picture(site, 180, margin=4)
    write_manifest(site)

    files = hashes(site)
    version = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16]
    head = (f'<meta name="divvy" data-version="{version}" data-engine="{module}" data-worker="{worker}">\n'
            '<link rel="manifest" href="manifest.json">\n'
            f'<link rel="apple-touch-icon" href="{touch_icon}">\n')
    page = (site / "index.html").read_text(encoding="utf-8")
    page = page.replace("%BASE%", "./").replace("</head>", f"{head}</head>")
    (site / "index.html").write_text(page, encoding="utf-8")

    build = json.dumps({"version": version, "files": files})
    account = run_esbuild(site, f"{SOURCE}/service_worker.ts", TARGET, f"--define:BUILD={build}")
    shutil.move(ROOT / next(iter(account["outputs"])), site / "service-worker.js")
    write_licences(site, engine)


if __name__ == "__main__":
    write_site(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))

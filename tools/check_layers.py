#!/usr/bin/env python3
"""check_layers.py BUILD: hold the code to docs/architecture.md. BUILD is a build with no sanitizers."""
import re
import subprocess
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"

ONLY_IN = {"libwebsockets.h": "net", "sqlite3.h": "store", "curses.h": "term"}
# os/ alone is built with _GNU_SOURCE. These are left to it too, though net/ may use POSIX's sockets.
SYSTEM_HEADER = re.compile(r"(unistd|fcntl|poll|signal|spawn|sched|p?threads?|dirent|dlfcn|malloc|ifaddrs"
                           r"|netdb|sys/(?!queue)\w+|(net|netinet|arpa|linux)/\w+)\.h")
SOCKET_HEADERS = {"sys/socket.h", "netinet/tcp.h", "arpa/inet.h", "netdb.h", "unistd.h", "fcntl.h"}
SYSTEM_CALL = re.compile(r"\b(pthread_\w+|uv_(thread|mutex|cond|signal)_\w+|uv_spawn|sig(nal|action|procmask)"
                         r"|raise|kill|fork|system|popen)\(|\b_(GNU|DEFAULT)_SOURCE")
MOST_FILES_NAMING_A_GAME = 3
FREE_OF_IO = {"deck", "game", "rules", "kernel", "bots", "review", "room", "class"}
# All that those folders may call outside the project: so no socket, file, clock or rand.
HARMLESS = re.compile(r"""_?_?( mem\w+ | str(?!ftime)\w+ | stpcpy | v?snprintf(_chk)? | free | qsort | abs
    | abort | sqrtf? | exp2?f? | log2?f? | powf? | l?l?roundf? | ceilf? | floorf? | fmaxf? | fminf?
    | ctype_\w+ | assert_fail | stack_chk_fail | popcountdi2 | u?(div|mod)ti3 | cpu_\w+ | GLOBAL_OFFSET_TABLE_
    | json_(?!load_?f|dump_?f)\w+ | utf8proc_\w+ | csv_out_\w+ | sample_\w+ | estimate_\w+ )$""", re.VERBOSE)
PURE_OBJECT = re.compile(rf"(games_[a-z]+_)?({'|'.join(FREE_OF_IO)})_")
WRITABLE = re.compile(r"\.t?(bss|data(?!\.rel\.ro))")


def layers() -> dict[str, int]:
    """The row of each folder, from the list in src/meson.build."""
    rows = (SOURCE / "meson.build").read_text().split("foreach folder : [")[1].split("]")[0].splitlines()
    found = {folder: row for row, line in enumerate(rows) for folder in re.findall(r"'(\w+)'", line)}
    return {**found, "api": found["games"] + 1}


def games() -> list[str]:
    return [folder.name for folder in sorted((SOURCE / "games").iterdir()) if folder.is_dir()]


def naming_faults(side: Path) -> Iterator[str]:
    """A name counts however it is spelt: cantwin, cant-win, CANT_WIN or Can't Win."""
    files = {file.relative_to(side): file.read_text(errors="replace")
             for file in sorted(side.rglob("*")) if file.is_file()}
    for game in games():
        name = re.compile("[-_'’ ]?".join(game), re.IGNORECASE)
        naming = [str(file) for file in files
                  if game not in file.parts and name.search(f"{file} {files[file]}")]
        if len(naming) > MOST_FILES_NAMING_A_GAME:
            yield f"{len(naming)} files outside its folders name {game}, in {side}: {', '.join(naming)}"


def include_faults() -> Iterator[str]:
    row_of = layers()
    for file in sorted(SOURCE.rglob("*.[ch]")):
        folder = file.relative_to(SOURCE).parts[0]
        for opening, header in re.findall(r'^#include (["<])(.+)[">]', file.read_text(), re.MULTILINE):
            other = header.split("/")[0] if opening == '"' else ""
            upward = other in row_of and other != folder and row_of[other] >= row_of[folder]
            does_io = other == "os" and not FREE_OF_IO.isdisjoint(file.relative_to(SOURCE).parts)
            trespasses = any(game in header.split("/") and game not in file.relative_to(SOURCE).parts
                             for game in games())
            if upward or does_io or trespasses or other == ".." or ONLY_IN.get(header, folder) != folder:
                yield f"{file.relative_to(SOURCE.parent)} may not include {header}"


def system_faults() -> Iterator[str]:
    for file in sorted(SOURCE.rglob("*.[ch]")):
        folder, code = file.relative_to(SOURCE).parts[0], file.read_text()
        allowed = SOCKET_HEADERS if folder == "net" else set()
        headers = sorted(set(re.findall(r"^#include <(.+)>", code, re.MULTILINE)) - allowed)
        found = [*filter(SYSTEM_HEADER.fullmatch, headers), *(call[0] for call in SYSTEM_CALL.finditer(code))]
        for name in found if folder != "os" else []:
            yield f"{file.relative_to(SOURCE.parent)} must leave {name.rstrip('(')} to os/"


def symbols(file: Path, *flags: str) -> list[tuple[str, str]]:
    """Each symbol of an object file, with its section."""
    table = subprocess.check_output(["nm", "--format=sysv", *flags, file], text=True)
    rows = (line.split("|") for line in table.splitlines() if "|" in line)
    return [(row[0].strip(), row[-1].strip()) for row in rows]


def symbol_faults(build: Path) -> Iterator[str]:
    objects = {file: symbols(file) for file in sorted(build.glob("src/lib*.a.p/*.o"))}
    pure = [file for file in objects if PURE_OBJECT.match(file.name) or file.match("libcore.a.p/games_*")]
    core = [file for file in objects if file.parent.name == "libcore.a.p"]
    if not pure or not core:
        yield f"there are no object files in {build}"
    ours = {name for file in [*pure, *core] for name, section in objects[file] if section != "*UND*"}
    for file in pure:
        for name, section in objects[file]:
            if section == "*UND*" and name not in ours and not HARMLESS.match(name):
                yield f"{file.name} must be free of I/O, but calls {name}"
    for file in core:
        for name, section in objects[file]:
            if WRITABLE.match(section) and not name.startswith("__compound_literal"):
                yield f"{file.name} is part of the library, but has the global variable {name}"


def circle_faults(build: Path) -> Iterator[str]:
    paths = (file.relative_to(SOURCE) for file in SOURCE.rglob("*.c"))
    sources = {"_".join(path.parts) + ".o": path for path in paths}
    files = {str(sources[file.name]): symbols(file, "--extern-only")
             for file in sorted(build.glob("src/lib*.a.p/*.o")) if file.name in sources}
    home = {name: file for file in files for name, section in files[file] if section != "*UND*"}
    calls = {file: {home[name] for name, _ in files[file] if name in home} - {file} for file in files}
    try:
        TopologicalSorter(calls).prepare()
    except CycleError as circle:
        yield "these files call each other in a circle: " + " -> ".join(reversed(circle.args[1]))


if __name__ == "__main__":
    built = Path(sys.argv[1])
    faults = [*include_faults(), *system_faults(), *symbol_faults(built), *circle_faults(built),
              *naming_faults(SOURCE), *naming_faults(SOURCE.parent / "web/src")]
    sys.exit("\n".join(faults) or None)

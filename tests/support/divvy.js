// Runs the program under test: $DIVVY, or else the build with sanitizers.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIVVY = resolve(ROOT, process.env.DIVVY ?? "build/checked/divvy");
// For tests that play too many games to afford sanitizers.
export const FAST_DIVVY = resolve(ROOT, process.env.FAST_DIVVY ?? "build/divvy");

// A sanitizer's report must not pass for status 1, which means bad input.
process.env.ASAN_OPTIONS ??= "exitcode=99";
process.env.UBSAN_OPTIONS ??= "exitcode=99:print_stacktrace=1";

/** Returns { status, stdout, stderr }. `options` are spawnSync's, and `program`. */
export function divvy(args, { program = DIVVY, ...options } = {}) {
  const run = spawnSync(program, args.map(String), {
    cwd: ROOT,
    encoding: "utf8",
    timeout: 120_000,
    maxBuffer: 1 << 26,
    ...options,
  });
  if (run.error && run.error.code !== "EPIPE") throw run.error;
  return run;
}

/** The output, parsed, of a run that must succeed. */
export function divvyJson(args, options) {
  const run = divvy(args, options);
  if (run.status !== 0) throw new Error(`divvy ${args.join(" ")} ended with ${run.status}: ${run.stderr}`);
  return JSON.parse(run.stdout);
}

const folders = [];
process.on("exit", () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new empty folder, which is removed when the tests end. */
export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), "divvy-test-")));
  return folders.at(-1);
}

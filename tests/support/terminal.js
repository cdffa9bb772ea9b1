// The program at a terminal (under tmux), and at the end of two pipes.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { DIVVY, scratch } from "./divvy.js";
import { eventually } from "./server.js";

const withOwnData = (data) => ({ ...process.env, XDG_DATA_HOME: data, LC_ALL: "C.UTF-8" });

/** A tmux of its own, 80 by 24, in which a shell runs the program and then reports on the terminal. */
export function inTerminal(test, args, program = DIVVY) {
  const folder = scratch();
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(folder, "socket"), ...words.map(String)], {
      encoding: "utf8",
      env: withOwnData(folder),
    });
  const script = `trap : INT; before=$(stty -g); echo BEFORE; "$@"; echo "STATUS $?"
    [ "$before" = "$(stty -g)" ] && echo RESTORED; sleep 600`;
  tmux("new-session", "-d", "-x", 80, "-y", 24, "sh", "-c", script, "sh", program, ...args);
  // Not by hanging up: the SIGCONT that comes with that can leave LeakSanitizer spinning for ever at exit.
  const shell = Number(tmux("set", "-g", "remain-on-exit", "on", ";", "display", "-p", "#{pane_pid}"));
  test.after(() => {
    process.kill(-shell, "SIGKILL");
    tmux("kill-server");
  });
  const screen = () => tmux("capture-pane", "-p");
  return {
    tmux,
    screen,
    type: (line) => tmux("send-keys", "-l", `${line}\r`),
    press: (...keys) => tmux("send-keys", ...keys),
    ask: (format) => tmux("display", "-p", format).trim(),
    shows: (pattern) =>
      eventually(() => pattern.exec(screen())).catch(() => {
        throw new Error(`no ${pattern} on:\n${screen()}`);
      }),
  };
}

export function onPipes(test, args, { data = scratch(), env } = {}) {
  const child = spawn(DIVVY, args.map(String), { env: { ...withOwnData(data), ...env } });
  test.after(() => child.kill("SIGKILL"));
  child.stdin.on("error", () => {}); // it may have ended
  let read = 0;
  const program = {
    output: "",
    errors: "",
    type: (line) => child.stdin.write(`${line}\n`),
    signal: (name) => child.kill(name),
    ended: once(child, "close").then(([status]) => status),
    end: () => (child.stdin.end(), program.ended),
    /** The next match, after the last one. */
    async says(pattern) {
      const match = await eventually(() => pattern.exec(program.output.slice(read))).catch(() => {
        throw new Error(`no ${pattern} in:\n${program.output.slice(read)}${program.errors}`);
      });
      read += match.index + match[0].length;
      return match;
    },
  };
  child.stdout.setEncoding("utf8").on("data", (text) => (program.output += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (program.errors += text));
  return program;
}

/** Answers each list of moves with its first, until the game ends. */
export async function playFirstMoves(program) {
  for (let match; (match = await program.says(/^The end$|^Your moves: (\w+(?: \w+)?)/m))[1]; ) program.type(match[1]);
}

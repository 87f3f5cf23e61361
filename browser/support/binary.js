// Runs the built binary: CANFIELD_BIN, or else the debug build.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const binary =
  process.env.CANFIELD_BIN ?? fileURLToPath(new URL("../../target/debug/canfield", import.meta.url));

/** What a command prints, as in `canfield("show", 1, "--json")`. */
export function canfield(...args) {
  return execFileSync(binary, args.map(String), { encoding: "utf8" });
}

/** Starts `canfield serve` on a free port. */
export async function serve() {
  const server = spawn(binary, ["serve", "--port", "0", "--no-open"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(server, "spawn");
  for await (const line of createInterface(server.stdout)) {
    return { url: line.match(/http:\S+/)[0], stop: () => server.kill() };
  }
  throw new Error("canfield serve ended without printing its address");
}

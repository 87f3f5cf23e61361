// Works the piles through AT-SPI, as a screen reader on Linux does, in Chromium and in Firefox.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { chosenNames } from "./support/arguments.js";

const DESKTOP = fileURLToPath(new URL("screen-reader/desktop.js", import.meta.url));

for (const name of chosenNames("browser", ["chromium", "firefox"])) {
  // A display, a bus and a folder for sockets of its own keep it apart from the developer's desktop.
  const sockets = mkdtempSync(join(tmpdir(), "canfield-"));
  const command = ["--auto-servernum", "dbus-run-session", "--", process.execPath, DESKTOP, name];
  const env = {
    ...process.env,
    AT_SPI_BUS_ADDRESS: undefined,
    NO_AT_BRIDGE: undefined,
    WAYLAND_DISPLAY: undefined,
    XDG_RUNTIME_DIR: sockets,
    GSETTINGS_BACKEND: "memory",
  };
  const desktop = spawn("xvfb-run", command, { env, stdio: ["ignore", "pipe", "pipe"] });
  const output = Promise.all([text(desktop.stderr), text(desktop.stdout)]).then((texts) => texts.join(""));
  const [status] = await once(desktop, "exit");
  // The desktop's services chatter, which is worth reading only after a failure.
  console.log(status === 0 ? (await output).match(/^.*: passed$/m)[0] : await output);
  rmSync(sockets, { recursive: true, force: true });
  if (status !== 0) process.exitCode = 1;
}

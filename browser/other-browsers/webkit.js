// WebKitGTK on a virtual display, through the WebDriver protocol.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { expect } from "@playwright/test";

export async function startWebKit(size) {
  const port = await freePort();
  const display = ["--auto-servernum", `--server-args=-screen 0 ${size.width}x${size.height}x24`];
  // In a process group of its own, so that the display, the driver and the browser end together.
  const driver = spawn("xvfb-run", [...display, "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // Or it would paint through an imitation of a GPU, which is slower.
    env: { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
  });
  await once(driver, "spawn");
  process.once("exit", () => process.kill(-driver.pid));
  process.once("SIGINT", () => process.exit(130));
  driver.unref();

  const root = `http://127.0.0.1:${port}`;
  await expect(() => send("GET", `${root}/status`)).toPass({ timeout: 30_000 });
  const { sessionId } = await send("POST", `${root}/session`, { capabilities: {} });
  const session = `${root}/session/${sessionId}`;
  const post = (command, body = {}) => send("POST", `${session}/${command}`, body);
  await post("window/rect", size);

  return {
    open: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (fn, ...args) => post("execute/sync", { script: `return (${fn})(...arguments)`, args }),
    stroke(points) {
      const [first, ...rest] = points.map((point) => ({ type: "pointerMove", duration: 0, ...point }));
      const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session),
  };
}

async function send(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

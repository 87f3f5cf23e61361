// Loads the coach's Web Worker. Requests that arrive meanwhile wait until its own handler is set.

import { fetchFile } from "./files.js";
import load, { start } from "./worker.js";

const LOAD_LIMIT_MS = 30_000;

/** @type {unknown[]} */
const waiting = [];
onmessage = (event) => waiting.push(event.data);

fetchFile("worker_bg.wasm", LOAD_LIMIT_MS)
  .then((bytes) => load({ module_or_path: bytes }))
  .then(() => {
    start();
    for (const data of waiting) dispatchEvent(new MessageEvent("message", { data }));
  })
  // A mere rejection would never reach the page's error handler.
  .catch(reportError);

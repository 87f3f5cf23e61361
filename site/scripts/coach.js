// Loads the coach's Web Worker. Requests that arrive meanwhile wait until its own handler is set.

import load, { start } from "./worker.js";

/** @type {unknown[]} */
const waiting = [];
onmessage = (event) => waiting.push(event.data);

load()
  .then(() => {
    start();
    for (const data of waiting) dispatchEvent(new MessageEvent("message", { data }));
  })
  // A mere rejection would never reach the page's error handler.
  .catch(reportError);

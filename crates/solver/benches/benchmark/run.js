// Reads the arguments of each call to the module's `solve` as JSON, and writes what each gave and cost.

import { readFileSync } from "node:fs";
import { argv, cpuUsage, stdout } from "node:process";

const { instance } = await globalThis.WebAssembly.instantiate(readFileSync(argv[2]));
const { solve, memory } = instance.exports;

const answers = JSON.parse(readFileSync(0, "utf8")).map((call) => {
  const start = cpuUsage();
  const fingerprint = solve(...call) >>> 0;
  const { user, system } = cpuUsage(start);
  return [fingerprint, user + system];
});
stdout.write(JSON.stringify([answers, memory.buffer.byteLength]));

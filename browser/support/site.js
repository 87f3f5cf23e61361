// The site under test: the binary's, or the exported folder that CANFIELD_SITE names.

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { canfield, serve } from "./binary.js";
import { startHost } from "./host.js";

/** Serves the site. Gives its `url`, and `stop()`. */
export async function startSite() {
  if (!process.env.CANFIELD_SITE) return serve();
  const host = await startHost();
  return { url: host.publish("/", siteFiles()), stop: host.stop };
}

/** The site's files, as a Map from path to contents. */
export function siteFiles() {
  if (process.env.CANFIELD_SITE) return readFolder(process.env.CANFIELD_SITE);
  const folder = mkdtempSync(join(tmpdir(), "canfield-"));
  try {
    canfield("export", folder);
    return readFolder(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function readFolder(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

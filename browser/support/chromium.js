import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const paths = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${names.join(" or ")} is not on PATH`);
  return found;
}

/** For `chromium.launch`: the system's browser, kept from calling home. Its headless build is the quicker. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram("chromium-headless-shell", "chromium"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
};

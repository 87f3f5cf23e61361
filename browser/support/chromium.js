import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of a program on PATH. */
export function findProgram(name) {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${name} is not on PATH`);
  return found;
}

/** For `chromium.launch`: the system's browser, kept from calling home. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram("chromium"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
};

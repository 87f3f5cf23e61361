import { parseArgs } from "node:util";

/** The `names` given on the command line, or all of them. Any other ends the program. */
export function chosenNames(kind, names) {
  const { positionals } = parseArgs({ allowPositionals: true });
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) {
    console.error(`error: \`${unknown}\` is not a ${kind}. The ${kind}s are ${names.join(", ")}.`);
    process.exit(2);
  }
  return positionals.length > 0 ? positionals : names;
}

// Prints figures beside their budgets.

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];

export const median = (values) => quantile(values, 0.5);

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export const heading = (text) => console.log(`\n${text}`);

export const atMost = (limit) => ({ words: "at most", limit, holds: (value) => value <= limit });
/** Two times that differ by less than a frame look the same. */
export const asSoonAs = (ms) => atMost(ms + 17);
/** A wait of a tenth of a second is not felt as one. */
export const withinABlinkOf = (ms) => atMost(ms + 100);
export const atLeast = (limit) => ({ words: "at least", limit, holds: (value) => value >= limit });

const format = (value) =>
  value.toLocaleString("en", { maximumFractionDigits: value < 3 ? 2 : value < 100 ? 1 : 0 });

/** A missed `budget` makes the process exit with 1. */
export function figure(label, value, unit, budget) {
  if (!Number.isFinite(value)) throw new Error(`nothing was measured for "${label}"`);
  let line = `  ${label.padEnd(52)}${format(value).padStart(10)} ${unit.padEnd(6)}`;
  if (budget) {
    const holds = budget.holds(value);
    if (!holds) process.exitCode = 1;
    line += `${`${budget.words} ${format(budget.limit)}`.padStart(20)}  ${holds ? "ok" : "MISSED"}`;
  }
  console.log(line.trimEnd());
}

// Reads times from Chromium's own trace, so that measuring adds no script to the page.

const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

export const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/** The events, in order, of the thread that handles the input which `act` gives. Times are in microseconds. */
export async function trace(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find((event) => isInput(event, "EventDispatch", "pointerup"));
  return traceEvents.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);
}

export const isInput = (event, name, type) => event.name === name && event.args.data?.type === type;

/** For each release of a finger or a button, the milliseconds until the next frame was on the screen. */
export function responses(events) {
  return events
    .filter((event) => isInput(event, "EventTiming", "pointerup"))
    .map(({ args }) => args.data.duration);
}

/** The response to the one tap or click that `act` gives. */
export async function response(table, act) {
  const events = await trace(table.page, async () => {
    await act();
    await rest(table);
  });
  return responses(events).at(-1);
}

/** Leaves the page alone while it answers an input, and then waits for the cards to land. */
export async function rest(table) {
  await table.page.waitForTimeout(120);
  await table.settled();
}

// A phone's slower CPU.

export const SLOWDOWN = 4;

/** Gives a function that brings the speed back. */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  const setRate = (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await setRate(SLOWDOWN);
  return () => setRate(1);
}

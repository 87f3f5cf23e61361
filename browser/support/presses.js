// The page tells a double press from two by the events' times. Tests set those, so the machine's speed cannot matter.

const GAP_SECONDS = 0.05;
const ENTER = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
const ENTER_DOWN = { ...ENTER, type: "keyDown", text: "\r" };
const ENTER_UP = { ...ENTER, type: "keyUp" };

/** Runs in the page: each press seems to come a second after the last, except while `window.isHurried`. */
export function pauseBeforePresses() {
  window.pausedMs = 0;
  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    const delay = (event) => {
      if (type !== "pointerup" && !window.isHurried) window.pausedMs += 1000;
      Object.defineProperty(event, "timeStamp", { value: event.timeStamp + window.pausedMs });
    };
    addEventListener(type, delay, { capture: true });
  }
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export function doubleClick(page, point) {
  const click = (clickCount) =>
    ["mousePressed", "mouseReleased"].map((type) => ({ type, ...point, button: "left", clickCount }));
  return send(page, "Input.dispatchMouseEvent", [...click(1), ...click(2)]);
}

export const doubleTap = (page, point) => quickTaps(page, point, 2);

export function quickTaps(page, point, count) {
  const tap = [
    { type: "touchStart", touchPoints: [point] },
    { type: "touchEnd", touchPoints: [] },
  ];
  return send(page, "Input.dispatchTouchEvent", Array(count).fill(tap).flat());
}

export function enterTwice(page) {
  return send(page, "Input.dispatchKeyEvent", [ENTER_DOWN, ENTER_UP, ENTER_DOWN, ENTER_UP]);
}

/** For a second, which is longer than any double press. */
export function holdEnter(page) {
  const repeats = Array(1 / GAP_SECONDS).fill({ ...ENTER_DOWN, autoRepeat: true });
  return send(page, "Input.dispatchKeyEvent", [ENTER_DOWN, ...repeats, ENTER_UP]);
}

async function send(page, method, events) {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    window.pausedMs += 1000;
    window.isHurried = true;
  });
  const start = Date.now() / 1000;
  for (const [index, event] of events.entries()) {
    await devtools.send(method, { ...event, timestamp: start + index * GAP_SECONDS });
    // The next event must meet whatever this one has put on the screen.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await page.evaluate(() => (window.isHurried = false));
}

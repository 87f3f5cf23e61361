// Plays by mouse in a browser that Playwright does not drive.

import { expect } from "@playwright/test";

import { FORMAT } from "./games.js";
import { pauseBeforePresses } from "./presses.js";
import { rewriteStored } from "./table.js";

const PATIENCE = { timeout: 30_000, intervals: [20, 50] };

export class Player {
  /**
   * `browser` has `open(url)`, `reload()`, `evaluate(fn, ...args)`, `stroke(points)` (press at the first, release at
   * the last), `screenshot()` and `close()`.
   */
  constructor(browser) {
    this.browser = browser;
  }

  async sitDown() {
    await this.waitFor("#table[data-ready]");
    await this.browser.evaluate(pauseBeforePresses);
  }

  setSpeed(speed) {
    return this.browser.evaluate(rewriteStored, {
      key: "canfield.settings",
      fields: { speed },
      version: FORMAT,
    });
  }

  /** Taps the stock and cards that go up, and drags the others. */
  async play(moves) {
    let count = Number(await this.text("[data-stat=moves]"));
    for (const move of moves) {
      const [card, target] = move.split("-");
      const path = [move === "D" ? "[data-slot=stock]" : `[data-card="${card}"]`];
      if (target && target !== "F") path.push(`[data-slot=column-${target}]`);
      const [from, to] = await this.until(`the cards at rest before ${move}`, gripsAtRest, path, count++);
      await this.browser.stroke(to ? [from, { x: from.x + 20, y: from.y + 20 }, to] : [from]);
    }
    await this.expectText("[data-stat=moves]", String(count));
  }

  /** Presses the button or the fold whose name begins so, in a part of the page. */
  async press(name, within) {
    await this.browser.stroke([await this.until(`the button ${name}`, buttonMiddle, name, within)]);
  }

  async tap(selector) {
    await this.browser.stroke(await this.until(selector, gripsAtRest, [selector]));
  }

  text(selector) {
    return this.browser.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
  }

  /** `text` is the whole text, or a pattern. */
  expectText(selector, text) {
    const expected = text instanceof RegExp ? expect.stringMatching(text) : text;
    return expect.poll(() => this.text(selector), { message: selector, ...PATIENCE }).toEqual(expected);
  }

  /** Waits for an element, and then for the page to stand still. */
  waitFor(selector) {
    const isStill = (selector) => document.querySelector(selector) && document.getAnimations().length === 0;
    return this.until(selector, isStill, selector);
  }

  /** Runs a function in the page until it gives something, and gives that. */
  async until(message, fn, ...args) {
    let found;
    const look = async () => (found = await this.browser.evaluate(fn, ...args));
    await expect.poll(look, { message, ...PATIENCE }).toBeTruthy();
    return found;
  }
}

/** Runs in the page: once so many moves have landed, a point near the top of each element, which shows on a covered card. */
function gripsAtRest(selectors, moves) {
  const hasMoved =
    moves === undefined || Number(document.querySelector("[data-stat=moves]").textContent) === moves;
  if (!hasMoved || document.getAnimations().length > 0) return null;
  return selectors.map((selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 8) };
  });
}

/** Runs in the page: scrolls to the button, and gives its middle once it would take a press there. */
function buttonMiddle(name, within) {
  const nameOf = (button) => {
    const labels = button.getAttribute("aria-labelledby")?.split(" ");
    const labelled = labels?.map((id) => document.getElementById(id).textContent).join(" ");
    return labelled ?? button.getAttribute("aria-label") ?? button.textContent.trim();
  };
  const button = [...document.querySelectorAll(`${within} :is(button, summary)`)].find(
    (button) => nameOf(button).startsWith(name) && button.checkVisibility(),
  );
  if (!button || document.getAnimations().length > 0) return null;
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  return button.contains(document.elementFromPoint(middle.x, middle.y)) && middle;
}

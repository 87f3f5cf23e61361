// One whole game, in terms of the few things that every driver can do.

import { expect } from "@playwright/test";

import { after, ask, winningMoves } from "../support/games.js";

const GAME = { deal: 216 };
const MOVES_BEFORE_RELOAD = 70;
const PATIENCE = { timeout: 30_000, intervals: [50] };

/** Plays to the middle of the game, reloads, takes a hint, opens Settings, and wins. Throws at any fault. */
export async function winGame(browser, url, photograph) {
  const line = winningMoves(GAME);
  const opening = line.slice(0, MOVES_BEFORE_RELOAD);
  const player = new Player(browser);
  await browser.open(`${url}?deal=${GAME.deal}`);
  await player.waitFor("#table[data-ready]");
  await player.play(opening);

  await browser.reload();
  await player.waitFor("#table[data-ready]");
  await player.expectText("[data-stat=moves]", String(opening.length));
  await player.tap("[data-action=hint]");
  await player.expectText("#notice-text", ask("hint", after(GAME, opening)).reason);
  await photograph("table");

  await player.tap("[data-action=settings]");
  await player.waitFor("#settings[open]");
  await photograph("settings");
  await player.tap("#settings [data-action=close]");
  await player.waitFor("#settings:not([open])");

  await player.play(line.slice(MOVES_BEFORE_RELOAD));
  await player.waitFor("#result[open]");
  await player.expectText("#result-title", "You won");
  await photograph("win");
  return player.made;
}

class Player {
  made = { taps: 0, drags: 0 };

  constructor(browser) {
    this.browser = browser;
  }

  /** Taps the stock and cards that go up, and drags the others. */
  async play(moves) {
    for (const move of moves) {
      const count = Number(await this.text("[data-stat=moves]"));
      const [card, target] = move.split("-");
      const source = move === "D" ? "[data-slot=stock]" : `[data-card="${card}"]`;
      if (move !== "D") await this.settled();
      if (move === "D" || target === "F") {
        await this.tap(source);
        this.made.taps += 1;
      } else {
        await this.drag(source, `[data-slot=column-${target}]`);
        this.made.drags += 1;
      }
      await this.expectText("[data-stat=moves]", String(count + 1));
    }
  }

  async tap(selector) {
    await this.browser.stroke([await this.grip(selector)]);
  }

  async drag(source, target) {
    const [from, to] = [await this.grip(source), await this.grip(target)];
    await this.browser.stroke([from, { x: from.x + 20, y: from.y + 20 }, to]);
  }

  /** A point near the top of an element, which shows even on a covered card. */
  grip(selector) {
    return this.browser.evaluate((selector) => {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 8) };
    }, selector);
  }

  text(selector) {
    return this.browser.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
  }

  expectText(selector, text) {
    return expect.poll(() => this.text(selector), { message: selector, ...PATIENCE }).toEqual(text);
  }

  /** Waits for an element, and then for the page to stand still. */
  async waitFor(selector) {
    await this.expectText(selector, expect.any(String));
    await this.settled();
  }

  settled() {
    const moving = () =>
      document.getAnimations().filter(({ effect }) => effect.target.tagName !== "path").length;
    return expect.poll(() => this.browser.evaluate(moving), PATIENCE).toBe(0);
  }
}

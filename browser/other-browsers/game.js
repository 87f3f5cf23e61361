// One whole game, in terms of the few things that every driver can do.

import { expect } from "@playwright/test";

import { after, ask, FORMAT, fewWinningMoves } from "../support/games.js";
import { pauseBeforePresses } from "../support/presses.js";
import { rewriteStored } from "../support/table.js";

const GAME = { deal: 6 };
/** Without a GPU, drawing the motion is most of a game's cost. */
const GLIDING_MOVES = 5;
const MOVES_BEFORE_RELOAD = 30;
const PATIENCE = { timeout: 30_000, intervals: [50] };

/** Plays to the middle of the game, reloads, takes a hint, opens Settings, and wins. Throws at any fault. */
export async function winGame(browser, url, photograph) {
  const line = fewWinningMoves(GAME);
  const opening = line.slice(0, MOVES_BEFORE_RELOAD);
  const player = new Player(browser);
  await browser.open(`${url}?deal=${GAME.deal}`);
  await player.sitDown();
  await player.play(opening.slice(0, GLIDING_MOVES));
  await player.setSpeed("instant");
  await player.play(opening.slice(GLIDING_MOVES));

  await browser.reload();
  await player.sitDown();
  await player.expectText("[data-stat=moves]", String(opening.length));
  await player.press("Hint", "header");
  await player.expectText("#notice-text", ask("hint", after(GAME, opening)).reason);
  await player.expectCardsPainted();
  await photograph("table");

  await player.press("Settings", "header");
  await player.waitFor("#settings[open]");
  await photograph("settings");
  await player.press("Close", "#settings");
  await player.waitFor("body:not(:has(dialog[open]))");

  await player.play(line.slice(MOVES_BEFORE_RELOAD, -1));
  await player.setSpeed("fast");
  await player.play(line.slice(-1));
  await player.waitFor("#result[open]");
  await player.expectText("#result-title", "You won");
  await photograph("win");
}

class Player {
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
    for (const move of moves) {
      const count = Number(await this.text("[data-stat=moves]"));
      const [card, target] = move.split("-");
      const source = move === "D" ? "[data-slot=stock]" : `[data-card="${card}"]`;
      if (move !== "D") await this.settled();
      if (move === "D" || target === "F") await this.tap(source);
      else await this.drag(source, `[data-slot=column-${target}]`);
      await this.expectText("[data-stat=moves]", String(count + 1));
    }
  }

  async tap(selector) {
    await this.browser.stroke([await this.grip(selector)]);
  }

  /** Presses the button of this name in a part of the page. */
  async press(name, within) {
    const find = () => this.browser.evaluate(buttonMiddle, name, within);
    await expect.poll(find, { message: `the button ${name}`, ...PATIENCE }).toBeTruthy();
    await this.browser.stroke([await find()]);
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

  /** A game can be won on a table whose artwork is missing, so this looks at the pixels. */
  async expectCardsPainted() {
    const png = Buffer.from(await this.browser.screenshot()).toString("base64");
    await this.expectText("[data-pile^=column]", expect.any(String));
    expect(await this.browser.evaluate(unpaintedCards, png), "cards that are not ivory").toEqual([]);
  }

  /** Waits for an element, and then for the page to stand still. */
  async waitFor(selector) {
    await this.expectText(selector, expect.any(String));
    await this.settled();
  }

  settled() {
    const moving = () => document.getAnimations().length;
    return expect.poll(() => this.browser.evaluate(moving), PATIENCE).toBe(0);
  }
}

/** Runs in the page: the middle of the visible button with this label or text. */
function buttonMiddle(name, within) {
  const box = [...document.querySelectorAll(`${within} button`)]
    .filter((button) => (button.getAttribute("aria-label") ?? button.textContent.trim()) === name)
    .map((button) => button.getBoundingClientRect())
    .find(({ width }) => width > 0);
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

/** Runs in the page: the columns' cards whose top margin is dark in the screenshot. */
async function unpaintedCards(png) {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
  canvas.drawImage(image, 0, 0, innerWidth, innerHeight);
  const isDark = (card) => {
    const { x, y, width } = card.getBoundingClientRect();
    return canvas.getImageData(x + width / 2, y + 2, 1, 1).data[0] < 150;
  };
  return [...document.querySelectorAll("[data-pile^=column]")]
    .filter(isDark)
    .map(({ dataset }) => dataset.card);
}

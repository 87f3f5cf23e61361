// Plays on the page as a person does, and reads the table back.

import { expect } from "@playwright/test";

import { ask, FORMAT, movesOf, savedGame, savedSettings } from "./games.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** For a test in which the cards must really glide. */
export const MOTION = { reducedMotion: "no-preference" };

/** Ways of playing, with the device that each needs. Most other tests use the mouse. */
export const INPUTS = { touch: PHONE, keys: {} };

export class Table {
  #devtools;

  constructor(page) {
    this.page = page;
    this.notice = page.locator("#notice");
    this.banner = page.locator("#trouble");
    this.dialog = page.locator("dialog[open]").last();
  }

  /** Opens the page. `stored` is what storage holds beforehand, if this is the first visit. */
  async open(query = "", stored = {}) {
    await this.page.addInitScript((stored) => {
      try {
        if (localStorage.length === 0) Object.assign(localStorage, stored);
      } catch {
        // The test has blocked storage.
      }
    }, stored);
    await this.page.goto(`./${query}`);
    await this.ready();
  }

  /** Opens the page in the middle of a game. */
  resume(game, settings = {}, details = {}) {
    return this.open("", { ...savedGame(game, details), ...savedSettings(settings) });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.waitForFunction(
      () =>
        document.querySelector("#table[data-ready]") && [...document.images].every((image) => image.complete),
    );
    await this.settled();
  }

  /** Waits for a frame, and for the next, which shows what that one set off, such as a change of size. */
  drawn() {
    return this.page.evaluate(async () => {
      for (const wait of [requestAnimationFrame, setTimeout, requestAnimationFrame]) {
        await new Promise((done) => wait(done));
      }
    });
  }

  /** From here on only the test moves the page's time, and no message or playback ends by itself. Needs `page.clock`. */
  async stopTime() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 60_000);
  }

  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.drawn();
  }

  /** Puts the game under way at these moves, as if another tab had made them. */
  async skipTo(game) {
    const cursor = movesOf(game).length;
    await this.rewrite("canfield.game", { moves: game.moves, cursor });
    await expect(this.stat("moves")).toHaveText(String(cursor));
  }

  rewrite(key, fields) {
    return this.page.evaluate(rewriteStored, { key, fields, version: FORMAT });
  }

  /** Waits until no card is moving. */
  settled() {
    return this.page.waitForFunction(() =>
      document.getAnimations().every((animation) => !animation.effect.target.matches(".card")),
    );
  }

  card = (name) => this.page.locator(`[data-card="${name}"]`);
  slot = (name) => this.page.locator(`[data-slot="${name}"]`);
  stat = (name) => this.page.locator(`[data-stat="${name}"]`);

  /** Presses a button of the toolbar, or of a part of the page. */
  press(name, within = this.page.locator("header, #asking")) {
    return within.getByRole("button", { name, exact: true }).click();
  }

  /** Presses a button of the toolbar, and waits for its sheet, whose code may still be on its way. */
  async openSheet(name) {
    await this.press(name);
    await this.dialog.waitFor();
  }

  /** Opens Deals, and unfolds the parts with these titles. */
  async openDeals(...titles) {
    await this.openSheet("Deals");
    for (const title of titles) await this.dialog.locator("summary", { hasText: title }).click();
  }

  /** Presses a button by "mouse", "touch" or "keys". */
  use(button, by) {
    return { mouse: () => button.click(), touch: () => button.tap(), keys: () => button.press("Enter") }[
      by
    ]();
  }

  /** A button of the line under the table. */
  offer = (name) => this.notice.getByRole("button", { name, exact: true });

  /** A point on a card's top strip, which shows even when the card is covered. */
  async grip(name) {
    const { x, y, width, height } = await this.#box(`[data-card="${name}"]`);
    return { x: x + width / 2, y: y + height / 10 };
  }

  async middle(slot) {
    const { x, y, width, height } = await this.#box(`[data-slot="${slot}"]`);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A locator's `boundingBox` costs eight times as much, so it is used only to wait. */
  async #box(selector) {
    const measure = (selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON();
    return (await this.page.evaluate(measure, selector)) ?? this.page.locator(selector).boundingBox();
  }

  async click(point, options) {
    const { x, y } = await point;
    await this.page.mouse.click(x, y, options);
  }

  /** Presses on one point and moves to another, without letting go. */
  async hold(from, to) {
    const [start, end] = await Promise.all([from, to]);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 2 });
  }

  async drag(from, to) {
    await this.hold(from, to);
    await this.page.mouse.up();
  }

  devtools() {
    return (this.#devtools ??= this.page.context().newCDPSession(this.page));
  }

  /** `type` is touchStart, touchMove, touchEnd or touchCancel, and `points` are the fingers still down. */
  async touch(type, ...points) {
    const touchPoints = (await Promise.all(points)).map((point, id) => ({ ...point, id }));
    await (await this.devtools()).send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipe(from, to) {
    await this.touch("touchStart", from);
    if (to) await this.touch("touchMove", to);
    await this.touch("touchEnd");
  }

  /** Makes moves, written in notation, by "mouse", "touch" or "keys". */
  async play(moves, by = "mouse") {
    let count = Number(await this.stat("moves").textContent());
    for (const move of [moves].flat().flatMap((text) => text.split(" "))) {
      await (by === "keys" ? this.#type(move) : this.#point(move, by));
      await expect(this.stat("moves"), move).toHaveText(String(++count));
    }
  }

  async #point(move, by) {
    if (move === "D")
      return by === "touch" ? this.swipe(this.middle("stock")) : this.click(this.middle("stock"));
    const [card, target] = move.split("-");
    await this.settled();
    const path = [this.grip(card), this.middle(target === "F" ? "foundation-1" : `column-${target}`)];
    return by === "touch" ? this.swipe(...path) : this.drag(...path);
  }

  async #type(move) {
    if (move === "D") return this.page.keyboard.press("d");
    const [card, target] = move.split("-");
    const pile = await this.card(card).getAttribute("data-pile");
    await this.page.keyboard.press(pile.startsWith("column") ? pile.at(-1) : pile[0]);
    await this.page.keyboard.press(target.toLowerCase());
    // The card may be buried by now, and so have no element.
    const letter = await this.card(card).evaluateAll(([card]) => card?.dataset.letter);
    if (letter) await this.page.keyboard.press(letter);
  }

  /** Checks that the cards have come to rest where the engine has them, each pile stacked in order. */
  async expectToShow(game) {
    const { tableau, waste, reserve, stock, foundations, base, score, moves } = ask("show", game);
    const ranks = "A23456789TJQK".repeat(2).slice("A23456789TJQK".indexOf(base));
    const piles = {
      waste,
      reserve: game.rules === "superior" ? reserve : reserve.slice(-1),
      ...Object.fromEntries(tableau.map((cards, index) => [`column-${index + 1}`, cards])),
      ...Object.fromEntries(
        [..."SHCD"].map((suit, index) => [
          `foundation-${index + 1}`,
          [...ranks.slice(0, foundations[suit])].map((rank) => rank + suit),
        ]),
      ),
    };
    const figures = { stock: stock.length, reserve: reserve.length, score, moves, deal: game.deal };
    await expect
      .poll(() => this.page.evaluate(readTable), { intervals: [20, 50, 100] })
      .toEqual({ piles, figures, astray: [] });
  }

  /** The game as storage has it. */
  async stored() {
    const { deal, mode, moves, cursor } = JSON.parse(
      await this.page.evaluate(() => localStorage["canfield.game"]),
    ).data;
    return { deal, ...mode, moves: moves.split(" ").slice(0, cursor).join(" ") };
  }

  /** Opens Statistics, checks figures by their labels, and closes it. */
  async expectFigures(figures) {
    await this.press("Statistics");
    for (const [label, value] of Object.entries(figures)) {
      await expect(this.dialog.locator(`dt:text-is("${label}") + dd`), label).toHaveText(String(value));
    }
    await this.press("Close", this.dialog);
  }

  /** Chooses options and flips switches in Settings, by their labels. */
  async changeSettings(...labels) {
    await this.press("Settings");
    for (const label of labels) await this.page.locator("#settings").getByLabel(label).click();
    await this.press("Close", this.page.locator("#settings"));
  }

  /** Imports a file in Statistics, which stays open. Gives the line that reports the outcome. */
  async import(contents) {
    if (!(await this.page.locator("#statistics").isVisible())) await this.openSheet("Statistics");
    const file = { name: "canfield.json", mimeType: "application/json", buffer: Buffer.from(contents) };
    await this.page.getByLabel("Import").setInputFiles(file);
    return this.page.locator("#import-outcome");
  }
}

/** Runs in the page: changes fields of a stored document, as another tab would. */
export function rewriteStored({ key, fields, version }) {
  const { data } = JSON.parse(localStorage[key] ?? "{}");
  localStorage[key] = JSON.stringify({ version, data: { ...data, ...fields } });
  dispatchEvent(new StorageEvent("storage", { key }));
}

/** Runs in the page. Sorts the face-up cards into piles by where they really are, from the lowest up. */
function readTable() {
  const slots = [...document.querySelectorAll("[data-slot]")].map((slot) => ({
    name: slot.dataset.slot,
    box: slot.getBoundingClientRect(),
  }));
  const piles = Object.fromEntries(slots.slice(1).map(({ name }) => [name, []]));
  const astray = [];
  const height = (card) => Number(getComputedStyle(card).zIndex) || 0;
  for (const card of [...document.querySelectorAll("[data-card]")].sort((a, b) => height(a) - height(b))) {
    const { x, y, width } = card.getBoundingClientRect();
    const liesOn = ({ name, box }) => {
      const [right, down] = [(x - box.x) / width, (y - box.y) / width];
      if (name === "waste") return Math.abs(down) < 0.01 && right < 0.01 && right > -0.72;
      if (Math.abs(right) > 0.01) return false;
      if (name.startsWith("column")) return down > -0.01;
      return down < 0.12 && down > (name === "reserve" ? -5.2 : -0.01);
    };
    const pile = slots.filter(({ name }) => name.startsWith(card.dataset.pile)).find(liesOn);
    (pile ? piles[pile.name] : astray).push(card.dataset.card);
  }
  const figure = (name) => {
    const { textContent } = document.querySelector(`[data-slot=${name}], [data-stat=${name}]`);
    return [name, Number(textContent.match(/\d+/))];
  };
  const figures = Object.fromEntries(["stock", "reserve", "score", "moves", "deal"].map(figure));
  return { piles, figures, astray };
}

// Plays on the page as a person does, and reads the table back.

import { expect } from "@playwright/test";

import { ask, savedGame, savedSettings } from "./games.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Each way of playing, with the device that it needs. */
export const INPUTS = { touch: PHONE, mouse: {}, keys: {} };

export class Table {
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
    await this.page.locator("#table[data-ready]").waitFor();
    await this.settled();
    await this.page.waitForFunction(() => [...document.images].every((image) => image.complete));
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
  press(name, within = this.page.locator("header")) {
    return within.getByRole("button", { name, exact: true }).click();
  }

  /** Presses a button of the toolbar, and waits for its sheet, whose code may still be on its way. */
  async openSheet(name) {
    await this.press(name);
    await this.dialog.waitFor();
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
    const { x, y, width, height } = await this.card(name).boundingBox();
    return { x: x + width / 2, y: y + height / 10 };
  }

  async middle(slot) {
    const { x, y, width, height } = await this.slot(slot).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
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

  /** `type` is touchStart, touchMove, touchEnd or touchCancel, and `points` are the fingers still down. */
  async touch(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = (await Promise.all(points)).map((point, id) => ({ ...point, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipe(from, to) {
    await this.touch("touchStart", from);
    if (to) await this.touch("touchMove", to);
    await this.touch("touchEnd");
  }

  /** Taps with the times that a quick finger has, however slow this machine is. */
  async quickTaps(point, count) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (let event = 0; event < 2 * count; event++) {
      const [type, touchPoints] = event % 2 ? ["touchEnd", []] : ["touchStart", [await point]];
      await this.devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + event * 0.05,
      });
    }
  }

  /** Makes moves, written in notation, by "mouse", "touch" or "keys". */
  async play(moves, by = "mouse") {
    for (const move of [moves].flat().flatMap((text) => text.split(" "))) {
      const count = Number(await this.stat("moves").textContent());
      await (by === "keys" ? this.#type(move) : this.#point(move, by));
      await expect(this.stat("moves"), move).toHaveText(String(count + 1));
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
    const letter = await this.card(card).getAttribute("data-letter");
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
    const faceDown = { stock: stock.length, reserve: reserve.length - piles.reserve.length };
    await expect.poll(() => this.page.evaluate(readTable)).toEqual({ piles, faceDown, astray: [] });
    await expect(this.stat("score")).toHaveText(String(score));
    await expect(this.stat("moves")).toHaveText(String(moves));
    await expect(this.stat("deal")).toHaveText(String(game.deal));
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

/** Runs in the page. Sorts the cards into piles by where they really are, from the lowest up. */
function readTable() {
  const slots = [...document.querySelectorAll("[data-slot]")].map((slot) => ({
    name: slot.dataset.slot,
    box: slot.getBoundingClientRect(),
  }));
  const piles = Object.fromEntries(slots.slice(1).map(({ name }) => [name, []]));
  const [faceDown, astray] = [{ stock: 0, reserve: 0 }, []];
  const height = (card) => Number(getComputedStyle(card).zIndex);
  for (const card of [...document.querySelectorAll(".card")].sort((a, b) => height(a) - height(b))) {
    const { x, y, width } = card.getBoundingClientRect();
    const liesOn = ({ name, box }) => {
      const [right, down] = [(x - box.x) / width, (y - box.y) / width];
      if (name === "waste") return Math.abs(down) < 0.01 && right < 0.01 && right > -0.72;
      if (Math.abs(right) > 0.01) return false;
      if (name.startsWith("column")) return down > -0.01;
      return down < 0.12 && down > (name === "reserve" ? (card.dataset.card ? -5.2 : -1.7) : -0.01);
    };
    const named = ({ name }) => (card.dataset.pile ? name.startsWith(card.dataset.pile) : name in faceDown);
    const pile = slots.filter(named).find(liesOn)?.name;
    if (!pile) astray.push(card.dataset.card ?? "a face-down card");
    else if (card.dataset.card) piles[pile].push(card.dataset.card);
    else faceDown[pile] += 1;
  }
  return { piles, faceDown, astray };
}

// The sheet on which a deck from a real table is laid out.

import { ask } from "./games.js";

/** A deal's cards in the order that a person reads its table. */
export function tableOf({ deal }) {
  const { base, foundations, reserve, tableau, stock } = ask("show", { deal, autoplay: "off" });
  const suit = Object.keys(foundations).find((suit) => foundations[suit] > 0);
  return [base + suit, ...tableau.flat(), ...reserve, ...stock];
}

export class DeckSheet {
  static async open(table) {
    await table.openDeals();
    await table.press("A deck from a real table", table.dialog);
    await table.page.locator("#deck").waitFor();
    return new DeckSheet(table);
  }

  constructor(table) {
    this.table = table;
    this.status = table.page.locator(".deck-status");
    this.places = table.page.locator(".deck-places button");
  }

  /** Taps as fast as the browser can, where the cards were before the first tap. */
  async tap(cards) {
    const { page } = this.table;
    const middles = await page.locator(".deck-grid [data-key]").evaluateAll((faces) =>
      faces.map((face) => {
        const { x, y, width, height } = face.getBoundingClientRect();
        return [face.dataset.key, [x + width / 2, y + height / 2]];
      }),
    );
    const middleOf = new Map(middles);
    for (const card of cards) await page.touchscreen.tap(...middleOf.get(card));
  }

  /** The cards on the piles, in the order read. */
  laid() {
    return this.places.locator("[data-key]").evaluateAll((faces) => faces.map(({ dataset }) => dataset.key));
  }
}

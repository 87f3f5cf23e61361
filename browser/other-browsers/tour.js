// The screens beyond the table, in order from a won game's result. Each step leaves no dialog open.

import { FORMAT, puzzles, savedMistakes } from "../support/games.js";
import { tableOf } from "../support/real-deck.js";
import { rewriteStored } from "../support/table.js";

export const TOUR = {
  async "a challenge"(player, look) {
    await player.press("Challenge a friend", "#result");
    await player.waitFor("#challenge[open]");
    await look("challenge");
    const [link] = (await player.text("#challenge .share textarea")).match(/http\S+/);
    await player.browser.open(link);
    await player.sitDown();
    await player.press("Compare with my earlier game", "#challenge");
    await player.waitFor('#challenge [role=img][aria-label*="100%"]');
    await look("comparison");
    await player.press("Close", "#challenge");
  },

  async "a review"(player, look) {
    await player.press("Result", "#notice");
    await player.press("Review", "#result");
    await player.expectText("#accuracy", /\S/);
    await player.waitFor("#viewer svg");
    await look("review");
    await player.press("Done", "#viewer");
  },

  async "Today and My mistakes"(player, look) {
    await player.press("Today", "header");
    await player.waitFor("#daily[open]");
    await look("today");
    await player.press("Play My mistakes", "#daily");
    await player.expectText("#notice-text", /Find a better play/);
    const [{ better }] = JSON.parse(savedMistakes()["canfield.mistakes"]).data.in_hand;
    await player.play(better.split(" "));
    await player.expectText("#notice-text", /Next try/);
    await look("mistake");
  },

  async "Learn, Insights and a puzzle"(player, look) {
    await player.press("Learn", "header");
    await player.waitFor("#learn[open] #insights li");
    await look("learn");
    await player.press("Practise this habit", "#learn");
    await player.expectText("#deal-kind", "Puzzle");
    await look("puzzle");
    const stored = await player.browser.evaluate(() => localStorage["canfield.exercises"]);
    const { solution } = puzzles().find(({ name }) => stored.includes(`"${name}"`));
    await player.play(solution.split(" "));
    await player.expectText("#offers", /Next puzzle/);
  },

  async "a real deck"(player, look) {
    const cards = tableOf({ deal: 1 });
    const fields = { deck: { tapped: cards.slice(0, 46) } };
    await player.browser.evaluate(rewriteStored, { key: "canfield.drafts", fields, version: FORMAT });
    await player.press("Deals", "header");
    await player.press("A deck from a real table", "#deals");
    await player.waitFor("#deck[open]");
    await look("deck");
    for (const card of cards.slice(46, 51)) await player.tap(`.deck-grid [data-key="${card}"]`);
    await player.expectText(".deck-status", /The deck is complete/);
    await player.press("Play this deck", "#deck");
    await player.waitFor(`[data-pile=column-4][data-card="${cards[4]}"]`);
    await player.play(["QC-4"]);
  },
};

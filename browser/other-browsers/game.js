// One whole game, in terms of the few things that every driver can do.

import { expect } from "@playwright/test";

import { after, ask, fewWinningMoves, savedMistakes } from "../support/games.js";
import { whileUnpainted } from "../support/paint.js";

const GAME = { deal: 6 };
/** Without a GPU, drawing the motion is most of a game's cost. */
const GLIDING_MOVES = 5;
const MOVES_BEFORE_RELOAD = 30;

/** Plays to the middle of the game, reloads, takes a hint, opens Settings, and wins. Throws at any fault. */
export async function winGame(player, url, look) {
  const { browser } = player;
  const line = fewWinningMoves(GAME);
  const opening = line.slice(0, MOVES_BEFORE_RELOAD);
  await browser.open(`${url}?deal=${GAME.deal}`);
  await player.sitDown();
  await player.play(opening.slice(0, GLIDING_MOVES));
  await player.setSpeed("instant");
  await whileUnpainted(browser, () => player.play(opening.slice(GLIDING_MOVES)));

  // For the screens that follow the game.
  await browser.evaluate((stored) => void Object.assign(localStorage, stored), savedMistakes());
  await browser.reload();
  await player.sitDown();
  await player.expectText("[data-stat=moves]", String(opening.length));
  await player.press("Hint", "header");
  await player.expectText("#notice-text", ask("hint", after(GAME, opening)).reason);
  await player.waitFor("[data-pile^=column]");
  await expectCardsPainted(browser, await look("table"));

  await player.press("Settings", "header");
  await player.waitFor("#settings[open]");
  await look("settings");
  await player.press("Close", "#settings");
  await player.waitFor("body:not(:has(dialog[open]))");

  await whileUnpainted(browser, () => player.play(line.slice(MOVES_BEFORE_RELOAD, -1)));
  await player.setSpeed("fast");
  await player.play(line.slice(-1));
  await player.waitFor("#result[open]");
  await player.expectText("#result-title", "You won");
  await look("win");
  await player.setSpeed("instant");
}

/** A game can be won on a table whose artwork is missing, so this looks at the pixels. */
async function expectCardsPainted(browser, screenshot) {
  const png = Buffer.from(screenshot).toString("base64");
  expect(await browser.evaluate(unpaintedCards, png), "cards that are not ivory").toEqual([]);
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

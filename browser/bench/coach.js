// How soon the real worker answers, in positions from games that follow the hints.

import { canfield } from "../support/binary.js";
import { DEFAULT_MODE, modeOf } from "../support/games.js";
import { RELATIVES } from "../support/showcase.js";
import { atLeast, atMost, figure, heading, median, quantile } from "./report.js";

const DEALS = "1..50";
const EVERY_TENTH = Array.from({ length: 20 }, (_, index) => 10 * index);
const OUTLOOK_LIMIT_MS = 1000;

export async function coach(newTable) {
  heading(`The coach, in self-play games of deals ${DEALS}`);
  const games = canfield("selfplay", DEALS, "--json").trim().split("\n").map(JSON.parse);
  for (const game of games) game.deck = deckOf(game.deal);
  const table = await newTable();
  await table.open();
  const put = (question, cursors, limitMs) =>
    table.page.evaluate(askWorker, { requests: requests(games, question, cursors), limitMs });

  reportHints("A hint", await put("Hint", EVERY_TENTH, 60_000));

  const outlooks = await put("Outlook", [0, 5, 10, 15, 20, 25, 30], OUTLOOK_LIMIT_MS);
  const definite = outlooks.filter(({ answer }) => answer && answer.Outlook !== "Unknown");
  figure(`"Can I still win?", median of ${outlooks.length}`, median(outlooks.map(({ ms }) => ms)), "ms");
  figure("Answered definitely within 1 s", (100 * definite.length) / outlooks.length, "%", atLeast(95));

  await reviews(table, games);
  for (const { rules } of RELATIVES) await relative(table, modeOf({ rules }));
}

async function relative(table, mode) {
  const games = canfield("selfplay", "1..20", "--rules", mode.rules, "--json")
    .trim()
    .split("\n")
    .map(JSON.parse);
  for (const game of games) game.deck = deckOf(game.deal);
  const asked = requests(games, "Hint", EVERY_TENTH).map((request) => ({ ...request, mode }));
  reportHints(
    `A hint in ${mode.rules}`,
    await table.page.evaluate(askWorker, { requests: asked, limitMs: 60_000 }),
  );
}

/** The first reply has the move, and the last the plan and the chance. */
function reportHints(subject, hints) {
  const [moves, wholes] = [hints.map(({ firstMs }) => firstMs), hints.map(({ ms }) => ms)];
  figure(`${subject}: its move, median of ${hints.length}`, median(moves), "ms");
  figure(`${subject}: its move, 99th percentile`, quantile(moves, 0.99), "ms", atMost(300));
  figure(`${subject}: all of it, 99th percentile`, quantile(wholes, 0.99), "ms", atMost(1000));
}

/** The games of 100 to 200 moves. The page asks both questions at once, and the worker answers them in turn. */
async function reviews(table, games) {
  const typical = games.filter(({ line }) => Math.abs(line.split(" ").length - 150) <= 50);
  const ask = (question) =>
    typical.map(({ deck, line }) => ({ question, deck, mode: DEFAULT_MODE, moves: line.split(" ") }));
  const put = (question) => table.page.evaluate(askWorker, { requests: ask(question), limitMs: 60_000 });
  const [proofs, graphs] = [await put("Review"), await put("Appraisal")];
  const losses = proofs.filter(({ answer }) => answer.Review.blame);
  figure(
    `A review's losing move, median of ${losses.length}`,
    median(losses.map(({ firstMs }) => firstMs)),
    "ms",
    atMost(1000),
  );
  const whole = proofs.map(({ ms }, index) => ms + graphs[index].ms);
  figure(`A whole review, median of ${whole.length}`, median(whole), "ms", atMost(5000));
}

/** The cards of a deal in the order dealt, read back from its layout. */
function deckOf(deal) {
  const layout = JSON.parse(canfield("show", deal, "--autoplay", "off", "--json"));
  const suit = Object.keys(layout.foundations).find((suit) => layout.foundations[suit] === 1);
  return [layout.base + suit, ...layout.reserve, ...layout.tableau.flat().reverse(), ...layout.stock].join(
    " ",
  );
}

/** The worker remembers its proofs about the last deal, so the deals take turns and each question starts cold. */
function requests(games, question, cursors) {
  return cursors.flatMap((cursor) =>
    games.flatMap(({ deck, line }) => {
      const moves = line.split(" ");
      return cursor < moves.length
        ? { question, deck, mode: DEFAULT_MODE, moves: moves.slice(0, cursor) }
        : [];
    }),
  );
}

/** Runs in the page. The first question also waits for the worker to load. A late answer is left out. */
async function askWorker({ requests, limitMs }) {
  const script = new URL("coach.js", document.querySelector("script[src]").src);
  const worker = new Worker(script, { type: "module" });
  const results = [];
  for (const [id, request] of requests.entries()) {
    const start = performance.now();
    let firstMs;
    const answer = await new Promise((resolve, reject) => {
      setTimeout(resolve, limitMs);
      worker.onerror = () => reject(new Error("the worker failed"));
      worker.onmessage = ({ data }) => {
        const reply = JSON.parse(data);
        if (reply.id !== id) return;
        firstMs ??= performance.now() - start;
        if (reply.is_final) resolve(reply.answer);
      };
      worker.postMessage(JSON.stringify({ Ask: { id, ...request } }));
    });
    results.push({ answer, firstMs, ms: performance.now() - start });
  }
  worker.terminate();
  return results;
}

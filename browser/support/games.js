// Games for tests to play, and what the engine says of them.

import { readFileSync } from "node:fs";

import { canfield } from "./binary.js";

export const DEFAULT_MODE = { rules: "classic", draw: "3", autoplay: "safe" };

/** The version of the stored data that the game writes. */
export const FORMAT = 3;

const DRAWN_BY_ONES = ["storehouse", "rainbow", "chameleon", "casino"];

/** A game is `{ deal, moves }`, with any of `rules`, `draw` and `autoplay` that differ from the default. */
export function modeOf({ rules = DEFAULT_MODE.rules, draw, autoplay = DEFAULT_MODE.autoplay }) {
  return { rules, draw: draw ?? (DRAWN_BY_ONES.includes(rules) ? "1" : DEFAULT_MODE.draw), autoplay };
}

export function movesOf(game) {
  return (game.moves ?? "").split(" ").filter(Boolean);
}

/** So many turns of the stock, in notation. */
export const turns = (count) => Array(count).fill("D").join(" ");

/** The game after more moves. */
export function after(game, moves) {
  return { ...game, moves: [...movesOf(game), ...[moves].flat()].join(" ") };
}

/** The JSON that a command of the binary gives for the game. */
export function ask(command, game, ...flags) {
  const mode = Object.entries(modeOf(game)).flatMap(([name, value]) => [`--${name}`, value]);
  return JSON.parse(canfield(command, game.deal, ...mode, "--moves", game.moves ?? "", ...flags, "--json"));
}

export function winningMoves(game) {
  return ask("solve", game).line.split(" ");
}

/** For a test that plays them all. */
export function fewWinningMoves(game) {
  return ask("solve", game, "--short").line.split(" ");
}

/** The game one move short of a win, and that move. */
export function almostWon(game) {
  const moves = winningMoves(game);
  return { game: after(game, moves.slice(0, -1)), lastMove: moves.at(-1) };
}

/** What storage holds for a player who is in the middle of this game. */
export function savedGame(game, details = {}, version = FORMAT) {
  const cursor = movesOf(game).length;
  const data = {
    id: "00000000000000aa",
    deal: game.deal,
    mode: modeOf(game),
    origin: "link",
    practice: false,
    started: cursor > 0 ? 1_790_000_000_000 : null,
    utc_offset: cursor > 0 ? 0 : undefined,
    standing: "open",
    time_ms: cursor * 2000,
    used: { undo: false, restart: false, help: false },
    moves: game.moves ?? "",
    cursor,
    ...details,
  };
  return { "canfield.game": JSON.stringify({ version, data }) };
}

export function savedSettings(data) {
  return { "canfield.settings": JSON.stringify({ version: FORMAT, data }) };
}

/** The text of an export file with this many made-up records. The latest keep their moves. */
export function exportFile(count) {
  const records = Array.from({ length: count }, (_, index) => ({
    id: (index + 1000).toString(16).padStart(16, "0"),
    started: 1_790_000_000_000 + (index - count) * 300_000,
    deal: 100_000 + index,
    mode: DEFAULT_MODE,
    origin: ["easy", "medium", "hard", "shuffle"][index % 4],
    won: (index * 37) % 100 < 30 + (40 * index) / count,
    time_ms: 150_000 + ((index * 7919) % 300_000),
    moves: 90 + (index % 60),
    used: { undo: index % 3 === 0, restart: false, help: index % 5 === 0 },
    rating: index % 4 === 3 ? null : 500 + Math.round((800 * index) / count),
    practice: false,
  }));
  const lines = records.slice(-200).map(({ id, moves }) => ({ id, moves: turns(moves) }));
  const game = JSON.parse(savedGame({ deal: 1 }, { id: "00000000000000bb" })["canfield.game"]).data;
  return JSON.stringify({ format: "canfield", version: FORMAT, settings: {}, game, records, lines });
}

/** The text of an export file with wins of the daily deals on these dates, which have all three medals by turns. */
export function dailyWins(dates) {
  const file = JSON.parse(exportFile(dates.length));
  const records = file.records.map((record, index) => ({
    ...record,
    started: Date.parse(`${dates[index]}T12:00Z`),
    origin: `daily ${dates[index]}`,
    won: true,
  }));
  return JSON.stringify({ ...file, records, lines: [] });
}

/** The dates of a month, such as "2026-05", from its first to this one. */
export const datesUpTo = (month, last) =>
  Array.from({ length: last }, (_, index) => `${month}-${String(index + 1).padStart(2, "0")}`);

/** A row of `data/scenes.tsv`. */
export function scene(wanted) {
  const rows = readFileSync(new URL("../../data/scenes.tsv", import.meta.url), "utf8").split("\n");
  const [, deal, rules, draw, autoplay, moves] = rows
    .map((row) => row.split("\t"))
    .find(([name]) => name === wanted);
  return { deal: Number(deal), rules, draw, autoplay, moves };
}

/** The shipped puzzles, in playing order. */
export function puzzles() {
  const rows = readFileSync(new URL("../../site/puzzles/classic.tsv", import.meta.url), "utf8").trim();
  return rows.split("\n").map((row) => {
    const [name, level, , , goal, solution, , habit] = row.split("\t");
    return { name, level, goal, solution, habit };
  });
}

/** What storage holds for a player with fourteen games studied, who is improving, and has a mistake due. */
export function savedMistakes() {
  const habits = [...new Set(puzzles().map(({ habit }) => habit))];
  const games = [520, 410, 760, 0, 640, 480, 590, 130, 0, 240, 0, 110, 0, 0].map((cost, index) => ({
    id: (index + 1).toString(16),
    started: index,
    mode: DEFAULT_MODE,
    costs: { [habits[0]]: cost, [habits[1]]: index % 3 ? 0 : 400, [habits[2]]: index % 5 ? 0 : 250 },
  }));
  const mistake = {
    name: "1 1 4S-1",
    deal: 5,
    mode: DEFAULT_MODE,
    moves: "4S-1",
    better: `${turns(11)} 4S-1`,
  };
  const due = { habit: habits[0], cost: 100, since: "2026-01-01", tries: 0, right_in_a_row: 0 };
  const data = { in_hand: [{ ...mistake, ...due }], games };
  return { "canfield.mistakes": JSON.stringify({ version: FORMAT, data }) };
}

/** What storage held after play with the release that wrote this version. */
export function storageOfVersion(version) {
  const path = `../../crates/game/tests/player/version-${version}/storage.json`;
  return JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
}

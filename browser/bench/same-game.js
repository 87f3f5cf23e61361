import { savedGame } from "../support/games.js";

/** The second release leaves a later version's data unread, so both are given its own. */
const SECOND_FORMAT = 2;

export const resumeInEither = (table, game) => table.open("", savedGame(game, {}, SECOND_FORMAT));

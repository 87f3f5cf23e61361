// Games worth looking at, for the screenshots and the benchmark.

/** Long columns, cards on every pile, and a win still to be had. */
export const CROWDED = {
  deal: 279,
  moves:
    "TC-1 D D D D D 4S-F D D D D D D D D D D D D D D D D D 5D-F D TS-2 9H-2 D D D D 6D-F 7D-F 9C-4 D D D " +
    "D D D D D D D D D D D D 4C-F 8H-4 D D D D D D D 7S-4 5H-F D D D D D D D 6H-F 2C-3 D D D D AD-3 D KC-3 " +
    "D D D D D D D D D D D QH-3 D JS-3 TD-3 8C-2 D D D 7H-F D 2D-4 D D D D D D D 9D-1 D D 8S-1 D D D D D " +
    "D D AC-4 D KH-4 D D D D D QC-4",
};

/** A deal that could be won until move 81. */
export const THROWN_AWAY = {
  deal: 24,
  moves:
    "D D D D D D D D D D D D D D D D D D D D D 4H-F 4S-F D D D D D D TH-4 D D D D D D D D D D D D D D 5C-F " +
    "D D D D D D 6C-F D D D D D D D 4D-F D D D D 7C-F D 2H-1 D AS-1 KD-1 9S-4 D D D 8C-F 9C-F JS-2 D TC-F " +
    "D D D 8H-2 7S-2 AH-4 KC-4 QH-4",
};

/** A deal of each that can be won. */
export const RELATIVES = [
  { rules: "superior", deal: 1 },
  { rules: "storehouse", deal: 2 },
  { rules: "rainbow", deal: 2 },
  { rules: "chameleon", deal: 17 },
  { rules: "casino", deal: 65 },
];

/** The hint skips the 9♦, so that the 2♦ turns up in the next pass. */
export const SKIPPING = { deal: 6, moves: "D D D D D D D D D D D D D D D D KH-3 QC-3" };

/** Лена has won the deal of `THROWN_AWAY`. Her name has no Latin letter, which a test would take for English. */
export const CHALLENGE =
  "?challenge=A46nRTqSSeePYe4NK4jCRJe2aGACggCOiKFseqU5xv5eBWl51cbac3f&deal=24&rules=classic&draw=3&autoplay=safe";

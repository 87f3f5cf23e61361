import { expect, test } from "../support/fixtures.js";
import { LANGUAGES } from "../support/languages.js";
import { brotliSize, FIRST_MOVE_BUDGET, firstMoveFiles } from "../support/size.js";

for (const language of LANGUAGES) {
  test(`what comes before the first move is within its budget in ${language}`, async ({ table, files }) => {
    const paths = await firstMoveFiles(table, language);
    expect(paths).toContainEqual(expect.stringMatching(/web_bg\.wasm$/));
    const sizes = Object.fromEntries(paths.map((path) => [path, brotliSize(files.get(path))]));
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    expect(total, JSON.stringify(sizes, null, 2)).toBeLessThanOrEqual(FIRST_MOVE_BUDGET);
  });
}

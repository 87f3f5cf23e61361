// `fetchFile`, through which the game gets every data file.

import { expect, test } from "../support/fixtures.js";
import { frontPage, hanging, missing } from "../support/host.js";
import { folderOf } from "../support/versions.js";

const TABLE = "deals/relaxed-3-off.ratings";

test.beforeEach(async ({ page, host, files }) => {
  const blank = `<base href="/${folderOf(files)}"><link rel="icon" href="data:,">`;
  await page.goto(host.publish("/", new Map([...files, ["index.html", blank]])));
});

/** The file's bytes, or the name of the error. */
const fetchFile = (page, ...args) =>
  page.evaluate(async (args) => {
    const { fetchFile } = await import(new URL("files.js", document.baseURI));
    return fetchFile(...args).then(
      (bytes) => [...bytes],
      (error) => error.name,
    );
  }, args);

const contents = (files) => [...files.get(folderOf(files) + TABLE)];

for (const [fault, answer] of [
  ["is missing", () => missing],
  ["is the front page", frontPage],
  ["is cut short", (files) => (response) => response.end(Buffer.from(contents(files).slice(0, -1)))],
]) {
  test(`a file that ${fault} is refused, until the host is mended`, async ({ page, host, files }) => {
    const mend = host.misbehave(TABLE, answer(files));
    expect(await fetchFile(page, TABLE)).toBe("TypeError");
    mend();
    expect(await fetchFile(page, TABLE)).toEqual(contents(files));
  });
}

for (const [fault, answer] of [
  ["never begins", hanging],
  ["never ends", (response) => response.write("a")],
]) {
  test(`a file that ${fault} is given up`, async ({ page, host, files }) => {
    const mend = host.misbehave(TABLE, answer);
    expect(await fetchFile(page, TABLE, 200)).toBe("TimeoutError");
    mend();
    expect(await fetchFile(page, TABLE)).toEqual(contents(files));
  });
}

test("a file is fetched once, and one without a checksum never", async ({ page, host }) => {
  await Promise.all([fetchFile(page, TABLE), fetchFile(page, TABLE)]);
  expect(await fetchFile(page, "deals/unknown.ratings")).toBe("Error");
  expect(host.requests.filter((path) => /relaxed|unknown/.test(path))).toHaveLength(1);
});

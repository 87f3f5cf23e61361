import { expect, test } from "../support/fixtures.js";

test.use({ serviceWorkers: "allow" });

const PATH = "/games/canfield/";

test("the exported site starts under a sub-path, and asks for nothing outside it", async ({
  context,
  page,
  host,
  files,
}) => {
  const url = host.publish(PATH, files);
  const requested = [];
  const failed = [];
  context.on("request", (request) => requested.push(request.url()));
  context.on("response", (response) => response.ok() || failed.push(response.url()));
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect(page.locator("#cannot-start")).toBeHidden();
  expect(requested).toContainEqual(expect.stringMatching(/web_bg\.wasm$/));
  expect(requested.filter((address) => !address.startsWith(url))).toEqual([]);
  expect(failed).toEqual([]);
});

test("on a host that sends no headers, the page still refuses inline code and other origins", async ({
  page,
  host,
  files,
  site,
  faults,
}) => {
  await page.goto(host.publish(PATH, files));
  await page.evaluate((otherOrigin) => {
    window.refused = [];
    document.addEventListener("securitypolicyviolation", (event) =>
      window.refused.push(event.effectiveDirective),
    );
    document.body.append(Object.assign(document.createElement("script"), { text: "0" }));
    document.body.setAttribute("style", "color: red");
    fetch(otherOrigin).catch(() => {});
  }, site.url);
  await expect
    .poll(() => page.evaluate(() => window.refused.sort()))
    .toEqual(["connect-src", "script-src-elem", "style-src-attr"]);
  expect(faults.splice(0)).not.toEqual([]);
});

test("a browser without WebAssembly gets a message, not a blank page", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.locator("#cannot-start")).toBeVisible();
  await expect(page.locator("#cannot-start")).toContainText("WebAssembly");
});

test("a module that fails to arrive gets the same message", async ({ page }) => {
  await page.route("**/web_bg.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.locator("#cannot-start")).toBeVisible();
});

test("no file names the folders of whoever built it", ({ files }) => {
  const naming = [...files].filter(([, body]) =>
    /\/(home|root|Users)\/|\.cargo\//.test(body.toString("latin1")),
  );
  expect(naming.map(([path]) => path)).toEqual([]);
});

test("the page for wrong addresses needs no other file, at any depth", async ({ page, host, files }) => {
  await page.goto(host.publish("/some/deep/path/", new Map([["index.html", files.get("404.html")]])));
  await expect(page.getByRole("main")).toContainText("There is nothing at this address.");
  await expect(page.locator("[lang=de]")).toHaveText("Unter dieser Adresse gibt es nichts.");
  await expect(page.getByRole("main")).toHaveCSS("background-image", /gradient/);
  expect(host.requests).toEqual(["/some/deep/path/"]);
});

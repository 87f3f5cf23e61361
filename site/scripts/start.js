// Starts the game, and only then fetches what it needs for playing offline.

/** Long enough for the slowest link. The loading screen says much sooner that something is wrong. */
const LOAD_LIMIT_MS = 120_000;
const DEFAULT_TABLE = "deals/classic-3-safe.ratings";

const files = checked("files.js").then(() => import("./files.js"));
const offline = files.then(() => checked("offline.js")).then(() => import("./offline.js"));
const languages = files.then(() => checked("language.js")).then(() => import("./language.js"));
// These two import each other.
const bindings = files
  .then(() => Promise.all(["dialogs.js", "web.js"].map(checked)))
  .then(() => import("./web.js"));

async function startGame() {
  const [web, { assets, fetchFile }, { keepOffline, keepAlso, takeUpdate }, [module, artwork], words] =
    await Promise.all([
      bindings,
      files,
      offline,
      files.then(fetchFirstFiles),
      languages.then(({ fetchFirstWords }) => fetchFirstWords(LOAD_LIMIT_MS)),
      pageLoaded(),
    ]);
  const { linkedLanguage, languageFor, translatePage } = await languages;
  await web.default({ module_or_path: module });

  /** @param {string} tag */
  function takeLanguage(tag) {
    translatePage(tag);
    keepAlso(`words/${tag}.txt`);
  }

  show("loading", false);
  const host = { assets, artwork, fetchFile, addStyles, takeUpdate };
  const ownFiles = web.start({ ...host, ...words, linkedLanguage, languageFor, takeLanguage });
  keepOffline([...ownFiles, `words/${words.language}.txt`], web.update_is_ready);

  /** @type {(error: unknown, script?: string) => void} */
  const haltIfOurs = (error, script = "") => {
    // An extension's error, or a script that a host has added, does the game no harm.
    const trace = script + Object(error).stack;
    if (error instanceof WebAssembly.RuntimeError || trace.includes(assets)) halt(web);
  };
  addEventListener("error", ({ error, filename }) => haltIfOurs(error, filename));
  addEventListener("unhandledrejection", ({ reason }) => haltIfOurs(reason));
}

/** @param {Awaited<typeof files>} files */
function fetchFirstFiles({ fetchFile, fetchText }) {
  // A newcomer's first deal comes from this. Anyone else has it cached.
  fetchFile(DEFAULT_TABLE);
  return Promise.all([
    Promise.resolve(self.headStart).then(
      async (response) => response?.arrayBuffer() ?? fetchFile("web_bg.wasm", LOAD_LIMIT_MS),
    ),
    fetchText("deck.json", LOAD_LIMIT_MS).then((deck) => artworkOf(JSON.parse(deck))),
  ]);
}

/**
 * The build has cut the deck into parts, each a list of texts and of other parts' numbers.
 * @param {{ parts: (string | number)[][], pictures: Record<string, number> }} deck
 */
function artworkOf({ parts, pictures }) {
  /** @type {(piece: string | number) => string} */
  const joined = (piece) => (typeof piece === "string" ? piece : parts[piece].map(joined).join(""));
  const start = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='-100 -140 200 280'";
  return {
    /** @type {(name: string, ink: string) => string} */
    url: (name, ink) => `${start} color='${encodeURIComponent(ink)}'>${joined(pictures[name])}</svg>`,
  };
}

/** @param {string} css */
function addStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}

/**
 * Loads a script that the page preloads. After a preload has failed its check, `import` would fetch it unchecked.
 * @param {string} name
 */
function checked(name) {
  const { href, integrity } = /** @type {HTMLLinkElement} */ (
    document.querySelector(`link[href$="/${name}"]`)
  );
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${name} did not load`));
    const script = { type: "module", src: href, integrity, onload, onerror };
    document.head.append(Object.assign(document.createElement("script"), script));
  });
}

/** This script runs while the page is still arriving. */
async function pageLoaded() {
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
  if (!link.sheet?.cssRules.length) throw new Error("the style sheet did not load");
}

/**
 * Stops the game, and says so in front of any other dialog.
 * @param {Awaited<typeof bindings>} web
 */
function halt(web) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("halted"));
  if (dialog.open) return;
  dialog.showModal();
  // There is nothing to go back to.
  dialog.onclose = () => dialog.showModal();
  dialog.querySelector("button")?.addEventListener("click", () => location.reload());
  web.halt();
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  show("loading");
  show("cannot-start");
  Promise.allSettled([
    // There is no game to interrupt, and a newer version may be the cure.
    offline.then(({ keepOffline, takeUpdate }) => keepOffline([], takeUpdate)),
    // The next try must not meet a wrong answer that the browser has cached.
    ...[...document.querySelectorAll("link")]
      .filter(({ integrity }) => integrity)
      .map(({ href, integrity }) => fetch(href, { integrity, cache: "reload" }).then((file) => file.blob())),
  ]);
}

/** @param {string} id */
function show(id, shown = true) {
  document.getElementById(id)?.toggleAttribute("hidden", !shown);
}

startGame().catch((error) => {
  // A file can fail before the parser has reached the message.
  if (document.getElementById("halted")) giveUp(error);
  else addEventListener("DOMContentLoaded", () => giveUp(error));
});

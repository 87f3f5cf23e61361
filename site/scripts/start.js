// Starts the game, and only then fetches what it needs for playing offline.

const assets = new URL("./", import.meta.url).href;

async function startGame() {
  const web = await import("./web.js");
  await web.default();
  await web.start(assets);
  // After a panic the module answers nothing more, and the player should not be left guessing.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError)
      document.getElementById("halted")?.removeAttribute("hidden");
  });
}

startGame().then(
  async () => (await import("./offline.js")).keepOffline(assets),
  (error) => {
    document.getElementById("cannot-start")?.removeAttribute("hidden");
    console.error(error);
  },
);

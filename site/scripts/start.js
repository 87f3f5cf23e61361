// Starts the game, and only then fetches what it needs for playing offline.

const assets = new URL("./", import.meta.url).href;

async function startGame() {
  const web = await import("./web.js");
  await web.default();
  await web.start(assets);
}

startGame().then(
  async () => (await import("./offline.js")).keepOffline(assets),
  (error) => {
    document.getElementById("cannot-start")?.removeAttribute("hidden");
    console.error(error);
  },
);

// A phone with a slow CPU, and the least page that it could be asked to show.

export const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/** One square that follows a finger and counts taps. Its times are the machine's, not the game's. */
export function showBarePage(page) {
  return page.setContent(`
    <meta name="viewport" content="width=device-width">
    <body style="height: 100vh; touch-action: none">
    <div id="square" style="width: 80px; height: 80px; background: red; will-change: transform">0</div>
    <script>
      onpointermove = ({ x, y }) => (square.style.transform = "translate(" + x + "px," + y + "px)");
      onpointerup = () => square.textContent++;
    </script>`);
}

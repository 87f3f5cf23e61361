// The limit to approach: 24 bitmap cards and no game. A tap moves three of them, and a drag one.

/** Runs in the page. */
function layOutCards() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 84, height: 118 });
  const pen = canvas.getContext("2d");
  const translation = ({ x, y }) => `translate(${x}px,${y}px)`;
  const cards = Array.from({ length: 24 }, (_, index) => {
    pen.fillStyle = "ivory";
    pen.fillRect(0, 0, 84, 118);
    pen.fillStyle = "darkred";
    pen.fillText(String(index), 8, 16);
    const image = Object.assign(new Image(), { src: canvas.toDataURL(), draggable: false });
    const at = { x: 8 + 96 * (index % 4), y: 100 + 40 * Math.floor(index / 4) };
    Object.assign(image.style, { position: "absolute", left: 0, top: 0, transform: translation(at) });
    document.body.append(image);
    return { image, at };
  });
  const glide = (card, from, to) => {
    card.image.style.transform = translation((card.at = to));
    card.image.animate({ transform: [translation(from), translation(to)] }, 240);
  };

  let isDragging = false;
  addEventListener("pointermove", (pointer) => {
    isDragging = true;
    Object.assign(cards[23].image.style, { willChange: "transform", transform: translation(pointer) });
  });
  addEventListener("pointerup", (pointer) => {
    cards[23].image.style.willChange = "";
    if (isDragging) glide(cards[23], pointer, cards[23].at);
    else for (const card of cards.slice(-3)) glide(card, card.at, { ...card.at, y: 900 - card.at.y });
    isDragging = false;
  });
}

export async function showPlainPage(page) {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <body style="margin: 0; height: 100vh; touch-action: none; background: #14402f">`);
  await page.evaluate(layOutCards);
}

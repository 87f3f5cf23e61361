// Finds text and controls that a player could not see whole.

/** The parts of the page that hold words. */
export const WORDED = "header, #banners, #notice, #viewer, #mode-name, dialog[open]";

/** Runs in the page: what is cut off, spills out of its control or lies over other text, within `selector`. */
export function misfits(selector) {
  const found = new Set();
  // The losing move's pin stands on the timeline, and proud of it.
  const isShown = (element) =>
    element.checkVisibility() && !element.closest(".unseen, #view-loss, h1, .pair legend, textarea");
  const scrolls = (element) =>
    /auto|scroll/.test(getComputedStyle(element).overflowY) &&
    element.scrollHeight > element.clientHeight + 1;
  const fitsAcross = (box, frame) => box.left > frame.left - 1 && box.right < frame.right + 1;
  // A font's own box may stand a little proud of a tight line.
  const fitsDown = (box, frame) => box.top > frame.top - 2 && box.bottom < frame.bottom + 2;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 3;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  for (const root of [...document.querySelectorAll(selector)].filter(isShown)) {
    const elements = [root, ...root.querySelectorAll("*")].filter(isShown);
    const scrollers = elements.filter(scrolls);
    if (scrollers.some((outer) => scrollers.some((inner) => inner !== outer && outer.contains(inner))))
      found.add("one scrolling part inside another");
    const pieces = elements.flatMap(piecesOf);
    for (const piece of pieces) {
      const { name, element, box } = piece;
      const scroller = scrollers.find((scroller) => scroller.contains(element));
      piece.scroller = scroller;
      const control = element.closest("button, label");
      const frames = [screen, (element.closest(".callout") ?? root).getBoundingClientRect()];
      if (!frames.every((frame) => fitsAcross(box, frame) && (scroller || fitsDown(box, frame))))
        found.add(`${name} is cut off`);
      const frame = control?.getBoundingClientRect();
      if (frame && !(fitsAcross(box, frame) && fitsDown(box, frame))) found.add(`${name} spills out`);
    }
    for (const [index, a] of pieces.entries()) {
      const isApart = (b) => !a.element.contains(b.element) && !b.element.contains(a.element);
      const covered = pieces
        .slice(0, index)
        .find((b) => meet(a.box, b.box) && a.scroller === b.scroller && isApart(b));
      if (covered) found.add(`${a.name} lies over ${covered.name}`);
    }
  }
  return [...found];

  /** A control's box, an icon's, and one for each line of an element's own text. */
  function piecesOf(element) {
    const name = `"${(element.ariaLabel ?? (element.textContent || element.parentElement.textContent)).slice(0, 30)}"`;
    const lines = [...element.childNodes]
      .filter((node) => node instanceof Text && node.data.trim())
      .flatMap((text) => {
        const range = new Range();
        range.selectNode(text);
        return [...range.getClientRects()];
      });
    const isSolid = element.matches("button, input, .icon") && getComputedStyle(element).opacity !== "0";
    return [...lines, ...(isSolid ? [element.getBoundingClientRect()] : [])].map((box) => ({
      name,
      element,
      box,
    }));
  }
}

/** Runs in the page: the words within `selector` that are broken over two lines. Japanese may break anywhere. */
export function brokenWords(selector) {
  const [broken, range] = [[], new Range()];
  for (const root of document.querySelectorAll(selector)) {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{4,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [first, ...others] = range.getClientRects();
        if (others.some((box) => box.top > first.top + first.height / 2)) broken.push(word);
      }
    }
  }
  return broken;
}

/** Runs in the page: each element of the first selector that shares room with one of the second. */
export function overlaps(selectors) {
  const [these, those] = selectors.map((selector) => {
    const shown = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    if (shown.length === 0) throw new Error(`nothing shows for ${selector}`);
    return shown.map((element) => ({
      name: element.dataset.card ?? (element.id || element.textContent || element.className),
      box: element.getBoundingClientRect(),
    }));
  });
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return these.flatMap((a) =>
    those.filter((b) => meet(a.box, b.box)).map((b) => `${a.name} meets ${b.name}`),
  );
}

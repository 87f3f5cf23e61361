// Written into the page, so that the largest download begins with the page's first bytes. A preload link would
// do, but Safari does not hand its answer on to `fetch`.

{
  const { url = "", integrity } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  self.headStart = fetch(url, { integrity }).catch(() => undefined);
}

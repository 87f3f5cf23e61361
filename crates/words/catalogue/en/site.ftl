### What shows before the game has started, and the installed app's name. The build writes these into the site.

site-short-name = Canfield
site-description = Canfield Solitaire with winnable deals, fair hints and a review of every game. Free, offline, and without ads.
site-loading = Shuffling the cards…
site-overdue = Canfield has not loaded. The connection may be slow or down.
site-cannot-start = Canfield could not start. It needs a connection the first time, and a browser with WebAssembly turned on.
site-try-again = Try again
site-no-script = Canfield needs JavaScript. Turn it on for this page, and reload.
site-halted = Something went wrong, and the game has halted. Reload to go on from your last saved move.
site-reload = Reload
site-not-found-title = Not found · Canfield Solitaire
site-not-found = There is nothing at this address.

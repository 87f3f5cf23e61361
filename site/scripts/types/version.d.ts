// What the build writes into the scripts.

/** In files.js: the subresource integrity of each file that may be needed soon, by its path in the version's folder. */
declare const CHECKSUMS: Record<string, string | undefined>;

/** From head-start.js: the page's module, or nothing if it failed. A host's own policy may forbid that script. */
declare var headStart: Promise<Response | undefined> | undefined;

/** In the service worker. */
declare const VERSION: {
  /** As `v/<hash>/`. */
  folder: string;
  /** The files of the first move and of the coach. */
  first: string[];
  /** Of every file in the folder. */
  checksums: Record<string, string>;
};

/** In language.js: the tag of each language. */
declare const LANGUAGES: string[];

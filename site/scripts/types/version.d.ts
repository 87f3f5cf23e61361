/** The version's folder, as `v/<hash>/`, and the files in it. The build writes this into the service worker. */
declare const VERSION: { folder: string; files: string[] };

// What start.js needs from the bindings of crates/web.
export default function load(): Promise<unknown>;
export function start(assets: string): void | Promise<void>;

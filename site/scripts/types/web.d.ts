// What start.js needs from the bindings of crates/web.
export default function load(options: { module_or_path: BufferSource }): Promise<unknown>;
export function start(assets: string): void | Promise<void>;

// What coach.js needs from the bindings of crates/worker.
export default function load(options: { module_or_path: BufferSource }): Promise<unknown>;
export function start(): void;

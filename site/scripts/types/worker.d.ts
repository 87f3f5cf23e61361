// What coach.js needs from the bindings of crates/worker.
export default function load(): Promise<unknown>;
export function start(): void;

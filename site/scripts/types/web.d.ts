// What start.js needs from the bindings of crates/web.
export default function load(options: { module_or_path: BufferSource }): Promise<unknown>;
export function start(host: {
  assets: string;
  catalogue: string;
  artwork: Document;
  fetchFile(path: string): Promise<Uint8Array>;
  takeUpdate(): void;
}): string[];
export function update_is_ready(): void;

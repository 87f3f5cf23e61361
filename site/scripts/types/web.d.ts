// What start.js needs from the bindings of crates/web.
export default function load(options: { module_or_path: BufferSource }): Promise<unknown>;
export function start(host: {
  assets: string;
  language: string;
  catalogue: string;
  linkedLanguage: string | undefined;
  languageFor(chosen?: string): string;
  takeLanguage(tag: string): void;
  addStyles(css: string): void;
  artwork: { url(name: string, ink: string): string };
  fetchFile(path: string): Promise<Uint8Array>;
  takeUpdate(): void;
}): string[];
export function halt(): void;
export function update_is_ready(): void;

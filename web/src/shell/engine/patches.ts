/** Makes whole updates of what the bridge sends, which is what changed. See `bridge.py`. */

import type { Update, Write } from "../../generated/shell.ts";

type Splice = (string | [start: number, end: number])[];

interface Changes extends Omit<Update<unknown, unknown>, "writes"> {
  writes: (Omit<Write, "text"> & { text: Splice | null })[];
}

export class Patcher {
  #view: unknown = null;
  /** By key, what Python last wrote, or else what it was opened with. */
  readonly #texts: Map<string, string | null>;

  constructor(stored: Record<string, string>) {
    this.#texts = new Map(Object.entries(stored));
  }

  apply(changes: Changes): Update<unknown, unknown> {
    if (changes.view) this.#view = patched(this.#view, changes.view);
    const writes = changes.writes.map((write) => {
      const text = write.text && spliced(this.#texts.get(write.key) ?? "", write.text);
      this.#texts.set(write.key, text);
      return { ...write, text };
    });
    return { ...changes, view: changes.view && this.#view, writes };
  }
}

/** Whatever is unchanged is the same object as before, so a template can skip it. */
function patched(old: unknown, patch: unknown): unknown {
  if (patch === null || typeof patch !== "object") return patch;
  if (Array.isArray(patch)) return patch[0];
  const parts = old as Record<string, unknown>;
  const changed = Object.entries(patch).map(([key, part]) => [key, patched(parts[key], part)]);
  if (changed.length === 0) return old;
  const changes = Object.fromEntries(changed);
  return Array.isArray(old) ? Object.assign([...old], changes) : { ...parts, ...changes };
}

function spliced(old: string, splice: Splice): string {
  return splice.map((piece) => (typeof piece === "string" ? piece : old.slice(...piece))).join("");
}

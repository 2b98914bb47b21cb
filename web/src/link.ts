// The part of the address after `#`. Links are stored data: docs/web.md gives the format, and
// every later page must read version 1 as this does.

import type { Spec } from "./engine/types";

const VERSION = "1";
const SPEC_FIELDS = ["discs", "pegs", "from", "to", "rule", "cost"] as const;
const FIRST_LETTER = "a".charCodeAt(0);

export interface SavedGame {
  spec: Spec;
  /** Where the moves begin, if not at the puzzle's start. */
  origin?: Uint8Array | undefined;
  moves?: Uint8Array | undefined;
  /** What was wrong with a link whose puzzle could still be read. */
  damage?: string | undefined;
}

export function writeLink({ spec, origin, moves }: SavedGame): string {
  const fields = new URLSearchParams({ v: VERSION });
  for (const name of SPEC_FIELDS) {
    if (spec[name] !== undefined) fields.set(name, String(spec[name]));
  }
  if (origin) fields.set("origin", letters(origin));
  if (moves?.length) fields.set("moves", letters(moves));
  return `#${fields}`;
}

export function readLink(hash: string): SavedGame {
  const fields = new URLSearchParams(hash.slice(1));
  const version = fields.get("v") ?? "";
  if (!/^[1-9]\d*$/.test(version)) throw new Error("it does not begin with #v=1");
  if (version !== VERSION) throw new Error("it was made by a newer version of this page");

  const spec: Spec = {};
  for (const name of SPEC_FIELDS) {
    const value = fields.get(name);
    if (value !== null) spec[name] = value;
  }
  const origin = fields.get("origin");
  if (origin !== null && /[^a-z]/.test(origin)) {
    throw new Error("its origin is not a letter for each disc");
  }
  const moves = fields.get("moves") ?? "";
  const whole = Math.floor(`${moves}.`.search(/[^a-z]/) / 2);
  return {
    spec,
    origin: origin === null ? undefined : pegs(origin),
    moves: pegs(moves.slice(0, 2 * whole)),
    damage: 2 * whole < moves.length ? `move ${whole + 1} is not a pair of letters` : undefined,
  };
}

function letters(indices: Uint8Array): string {
  return new TextDecoder().decode(indices.map((peg) => FIRST_LETTER + peg));
}

function pegs(text: string): Uint8Array {
  return new TextEncoder().encode(text).map((letter) => letter - FIRST_LETTER);
}

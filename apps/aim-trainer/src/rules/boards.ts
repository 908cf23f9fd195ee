// The manifest lists the boards, so the hub loads this file. It must import only types from the other rules.
import type { Setup } from "./setup.ts";

/** The drills that are the same every day, and are always ranked. */
export const STANDARD_MODES = [
  "survival",
  "grid",
  "flick",
  "precision",
  "tracking",
  "reaction",
  "fitts",
] as const;
export const RANKED_MODES = [...STANDARD_MODES, "daily"] as const;
/** The ranked room drills, one for each skill. They need a mouse. */
export const SKILL_MODES = [
  "static-clicking",
  "moving-clicking",
  "smooth-tracking",
  "reactive-tracking",
  "fast-switching",
  "evasive-switching",
] as const;
export type Skill = (typeof SKILL_MODES)[number];
export const isSkill = (mode: string | undefined): mode is Skill =>
  SKILL_MODES.some((skill) => skill === mode);

export const DEVICES = ["mouse", "touch"] as const;

/** The id of a ranked drill's board. Only the daily's id holds the day. */
export function boardIdOf(mode: (typeof RANKED_MODES)[number], device: Setup["device"], day = ""): string {
  const name = mode === "daily" ? `daily-${day}` : mode;
  return device === "touch" ? `${name}-touch` : name;
}

/** The prefix that `isPersonalBoard` in @carom/scoring looks for. Such a board is never sent to the server. */
export const CUSTOM_BOARD_PREFIX = "personal-";

/** A name in characters that are safe in an address: a space becomes "-", and any other sign "_" and its code. */
export const escapeName = (name: string): string =>
  name.replace(/[^a-z\d]/gi, (sign) =>
    sign === " " ? "-" : `_${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** The name and device in the id of a named drill's board. */
export function parseCustomBoard(id: string): { name: string; device: string } | undefined {
  if (!id.startsWith(CUSTOM_BOARD_PREFIX)) return undefined;
  const [device, , ...words] = id.slice(CUSTOM_BOARD_PREFIX.length).split("-");
  const name = words
    .join(" ")
    .replace(/_([\da-f]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  return { name, device };
}

export const isTouchBoard = (id: string): boolean =>
  (parseCustomBoard(id)?.device ?? id.split("-").at(-1)) === "touch";

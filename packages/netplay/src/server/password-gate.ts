import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Refusal } from "../lobby-protocol.ts";

/** How many wrong passwords a player may try for one room within the window. */
const WRONG_TRIES_PER_PLAYER = 5;
const WINDOW_MS = 60_000;

/** Someone who asks for a place. `id` is the hash of their key. */
export interface Guest {
  id: string;
  address: string;
}

/** What is kept of a password, in hex. */
export interface PasswordDigest {
  salt: string;
  hash: string;
}

const hashOf = (password: string, salt: string): Buffer =>
  createHmac("sha256", salt).update(password).digest();

/** Undefined for the empty password, which is that of an open room. */
export function digestOf(password: string): PasswordDigest | undefined {
  if (password === "") return undefined;
  const salt = randomBytes(16).toString("hex");
  return { salt, hash: hashOf(password, salt).toString("hex") };
}

/** Checks one room's password, and limits guesses at it. */
export class PasswordGate {
  readonly digest: PasswordDigest | undefined;
  readonly #wrongTriesPerAddress: number;
  #wrongTries: (Guest & { at: number })[] = [];

  constructor(digest: PasswordDigest | undefined, wrongTriesPerAddress: number) {
    this.digest = digest;
    this.#wrongTriesPerAddress = wrongTriesPerAddress;
  }

  matches(password: string): boolean {
    if (!this.digest) return password === "";
    return timingSafeEqual(hashOf(password, this.digest.salt), Buffer.from(this.digest.hash, "hex"));
  }

  /** Says why a guest may not come in, if they may not. */
  check(guest: Guest, password: string, now: number): Refusal | undefined {
    if (!this.digest) return undefined;
    if (password === "") return "locked";
    this.#wrongTries = this.#wrongTries.filter(({ at }) => now - at < WINDOW_MS);
    const triesBy = (by: keyof Guest): number =>
      this.#wrongTries.filter((each) => each[by] === guest[by]).length;
    if (triesBy("id") >= WRONG_TRIES_PER_PLAYER) return "tries";
    if (triesBy("address") >= this.#wrongTriesPerAddress) return "guessing";
    if (this.matches(password)) return undefined;
    this.#wrongTries.push({ ...guest, at: now });
    return "password";
  }
}

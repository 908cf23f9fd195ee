import { PlayerNameError, parsePlayerName } from "@carom/scoring";
import { randomId } from "../random-id.ts";
import { nameErrorMessage } from "./name-error.ts";
import { identity } from "./player-identity.ts";

/** Normalises a name, or throws a `RangeError` in the page's language. */
export function parseName(typed: string): string {
  try {
    return parsePlayerName(typed);
  } catch (cause) {
    if (!(cause instanceof PlayerNameError)) throw cause;
    throw new RangeError(nameErrorMessage(cause.code, cause.params), { cause });
  }
}

/** Sets the player's name and consent, and creates a key if there is none. Throws if the name is not valid. */
export function setIdentity(name: string, agreed: boolean): void {
  identity.update((player) => ({ name: parseName(name), key: player?.key ?? randomId(), agreed }));
}

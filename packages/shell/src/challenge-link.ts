import { type Challenge, packChallenge } from "@carom/storage";
import { urlOf } from "./routes.ts";

export { unpackChallenge } from "@carom/storage";

/** The URL that offers a challenge. One with a setup too large for a link opens to an error. */
export const challengeLink = (game: string, challenge: Challenge): string =>
  urlOf({ name: "challenge", game, data: packChallenge(challenge) });

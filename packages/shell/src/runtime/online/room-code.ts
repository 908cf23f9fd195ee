import { parseRoute, pathOfUrl } from "../../routes.ts";

const CODE_LENGTH = 6;
const CODE = new RegExp(`^[A-Z\\d]{${CODE_LENGTH}}$`);

/** A room's code, with its game if it came in a link, or else why the text holds none. */
export type TypedCode = { code: string; game?: string } | { error: "hangul" | "not-a-code" };

/** Reads a code as people give it: in any case, with spaces or dashes, or in a link among other words. */
export function readRoomCode(typed: string): TypedCode {
  const text = typed.normalize("NFKC");
  for (const word of text.split(/\s+/)) {
    const route = parseRoute(pathOfUrl(word));
    if (route.name !== "room") continue;
    const code = codeInLink(route.code);
    return CODE.test(code) ? { code, game: route.game } : { error: "not-a-code" };
  }
  const code = text.replaceAll(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  if (CODE.test(code)) return { code };
  return { error: /\p{Script=Hangul}/u.test(text) ? "hangul" : "not-a-code" };
}

/** The code in a room's address, without any text that was joined to the link, such as a Korean particle. */
export const codeInLink = (parameter = ""): string => parameter.replace(/[^a-z\d].*/i, "").toUpperCase();

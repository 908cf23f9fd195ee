import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** The most characters of data in a link. Mail and chat programs cut longer ones. */
export const MAX_LINK_LENGTH = 8000;

/** Text that deflate could not bring under the limit. */
const HOPELESS = 200 * MAX_LINK_LENGTH;

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));
export const fromBase64 = (text: string): Uint8Array => strToU8(atob(text), true);

/**
 * The path in an address's hash, without what messengers and mail do to a link: an escaped `#` or `/`, tracking
 * parameters, a capital first letter, and the punctuation that followed the link in its sentence.
 */
export function pathIn(href: string): string {
  const unescaped = href.replaceAll(/%(25)?23/g, "#").replaceAll(/%(25)?2F/gi, "/");
  const [, path = ""] = /.*#\/(.*)/.exec(unescaped) ?? /#(.*)/.exec(unescaped) ?? [];
  const [game, ...rest] = path
    .replace(/([?&#]|%3F|%26|%20|%0[AD]).*/i, "")
    .replace(/([.,;:!'"*)\]}>/]|%(2[1279AC]|3[ABE]|[57]D|E2%80%(9[9D]|8B|A6)|E3%80%8[2D]))+$/i, "")
    .split("/");
  return ["", game.toLowerCase(), ...rest].join("/");
}

/** Compresses text into characters that are safe in an address. Undefined if that is too long to share. */
export function packLink(text: string): string | undefined {
  if (text.length > HOPELESS) return undefined;
  const base64 = toBase64(deflateSync(strToU8(text), { level: 9 }));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return data.length <= MAX_LINK_LENGTH ? data : undefined;
}

/** The reverse of `packLink`. It throws, saying why, if the data is too long or damaged. */
export function unpackLink(data: string): string {
  if (data.length > MAX_LINK_LENGTH)
    throw new RangeError(`The link is over ${MAX_LINK_LENGTH} characters long`);
  try {
    const base64 = decodeURIComponent(data).replaceAll("-", "+").replaceAll("_", "/");
    return strFromU8(inflateSync(fromBase64(base64)));
  } catch (cause) {
    throw new Error("The link is damaged or cut short", { cause });
  }
}

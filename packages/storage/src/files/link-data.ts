import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { m } from "#messages";
import { fromBase64, toBase64 } from "./base64.ts";

/** The most characters of data in a link. Mail and chat programs cut longer ones. */
export const MAX_LINK_LENGTH = 8000;

/** Deflate could not bring longer text under the limit, so it is not tried. */
const MAX_TEXT_LENGTH = 200 * MAX_LINK_LENGTH;

/** Compresses text into characters that are safe in an address. Undefined if that is too long to share. */
export function packLink(text: string): string | undefined {
  if (text.length > MAX_TEXT_LENGTH) return undefined;
  const base64 = toBase64(deflateSync(strToU8(text), { level: 9 }));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return data.length <= MAX_LINK_LENGTH ? data : undefined;
}

/** The reverse of `packLink`. Throws if the data is too long or damaged. */
export function unpackLink(data: string): string {
  if (data.length > MAX_LINK_LENGTH) throw new RangeError(m.link_too_long({ max: MAX_LINK_LENGTH }));
  try {
    const base64 = decodeURIComponent(data).replaceAll("-", "+").replaceAll("_", "/");
    return strFromU8(inflateSync(fromBase64(base64)));
  } catch (cause) {
    throw new Error(m.link_damaged(), { cause });
  }
}

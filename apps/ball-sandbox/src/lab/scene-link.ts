import { packLink, remember, unpackLink } from "@carom/shell";
import type { Layout } from "../rules/layout.ts";
import { readScene, writeScene } from "./scene-file.ts";

const HOME = "#/ball-sandbox";
const PREFIX = `${HOME}/scene/`;

/** An address that opens the scene. Undefined if the scene is too large for one. */
export function linkTo(layout: Layout): string | undefined {
  const data = packLink(writeScene(layout));
  return data && new URL(PREFIX + data, location.href).href;
}

/** The scene in the page's address, if there is one. It throws, saying why, if that is damaged. */
export function linkedScene(): Layout | undefined {
  const { hash } = location;
  return hash.startsWith(PREFIX) ? readScene(unpackLink(hash.slice(PREFIX.length))) : undefined;
}

/** Takes the scene out of the address, once another is open. */
export function forgetLink(): void {
  if (location.hash.startsWith(PREFIX)) remember({}, HOME);
}

import { m } from "#messages";
import type { Listing } from "../online/protocol.ts";

/** The title that a player gave a room, or else its default in the page's language. */
export function roomTitleOf({ code, title, defaultTitle }: Omit<Listing, "locked">): string {
  if (!defaultTitle) return title;
  return defaultTitle === "quick-match" ? m.quick_match() : m.room_default_title({ code });
}

import { hrefOf } from "@carom/shell";

export const TRICKS_HREF: string = hrefOf({ name: "game", game: "air-hockey", page: "tricks" });

export const trickHrefOf = (trick: number): string =>
  hrefOf({ name: "game", game: "air-hockey", page: "trick", data: String(trick) });

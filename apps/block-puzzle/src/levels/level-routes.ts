import { hrefOf } from "@carom/shell";

export const LEVELS_HREF: string = hrefOf({ name: "game", game: "block-puzzle", page: "levels" });

export const levelHrefOf = (level: number): string =>
  hrefOf({ name: "game", game: "block-puzzle", page: "level", data: String(level) });

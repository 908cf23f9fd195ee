import type { Manifest } from "@carom/shell";
import { formatCount } from "@carom/ui";
import { m } from "#messages";
import { modeLabels } from "./mode-labels.ts";
import { boardsOn, levelOfBoard } from "./rules/boards.ts";
import { defaultKeys } from "./view/bindings.ts";
import { themedCoverOf } from "./view/cover.ts";
import { FIRST_THEME } from "./view/paint.ts";

export const manifest: Manifest = {
  id: "block-puzzle",
  get title() {
    return m.title();
  },
  get tagline() {
    return m.tagline();
  },
  colour: FIRST_THEME.ground,
  dark: false,
  cover: themedCoverOf(FIRST_THEME),
  get modes() {
    return modeLabels();
  },
  boards: boardsOn,
  formatBoard: (id) =>
    levelOfBoard(id) === undefined ? id : m.level_name({ number: levelOfBoard(id) ?? 0 }),
  formatScore: (score, board, mode) =>
    mode === "level" || levelOfBoard(board) !== undefined
      ? m.level_pieces({ count: score })
      : formatCount(score),
  get daily() {
    return m.daily_title();
  },
  get keys() {
    return defaultKeys();
  },
  load: () => import("./game.tsx"),
};

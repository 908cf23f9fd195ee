import { Preference } from "@carom/storage";
import * as v from "valibot";
import { FIRST_THEME, type Theme } from "./paint.ts";

export const THEME_IDS = ["sunny", "mint", "candy", "night"] as const;
export type ThemeId = (typeof THEME_IDS)[number];

/** `stars` is how many open it. */
export const THEMES: Record<ThemeId, Theme & { stars: number; isDark: boolean }> = {
  sunny: { ...FIRST_THEME, stars: 0, isDark: false },
  mint: {
    stars: 20,
    isDark: false,
    ground: "#8fdcc2",
    slot: "#7bcdb1",
    board: "#fbfffd",
    cells: ["#eaf6f0", "#cfe8dc"],
    block: "#55706b",
    unplaceable: "#5da68e",
    pieces: ["#14607a", "#d9731a", "#5b4bb0", "#a8326b", "#3d7d2c"],
  },
  candy: {
    stars: 70,
    isDark: false,
    ground: "#ffb3cf",
    slot: "#f7a0c0",
    board: "#fffafc",
    cells: ["#fdeef4", "#f5d6e4"],
    block: "#8a6f84",
    unplaceable: "#cf7f9f",
    pieces: ["#8d3fd1", "#1e88d8", "#d62f8a", "#d98200", "#3f9d3a"],
  },
  night: {
    stars: 130,
    isDark: true,
    ground: "#1b1f3b",
    slot: "#282d52",
    board: "#12152b",
    cells: ["#232748", "#30365e"],
    block: "#8088b3",
    unplaceable: "#474e7d",
    pieces: ["#b28cff", "#58b6ff", "#ff7ac0", "#ffc247", "#8ddf5a"],
  },
};

export const themeId: Preference<ThemeId> = new Preference(
  "block-puzzle:theme",
  v.picklist(THEME_IDS),
  "sunny",
);

export const currentTheme = (): Theme => THEMES[themeId.get()];

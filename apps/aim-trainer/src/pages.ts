// The addresses of the pages that the aim trainer adds to the shell's.
import type { Route } from "@carom/shell";

/** `routine` and `edit-routine` take a routine's id, and `shared-routine` the routine itself. */
const PAGES = ["routines", "routine", "shared-routine", "edit-routine", "progress"] as const;
export type Page = (typeof PAGES)[number];

/** Without a page, it is the menu. */
export const routeOf = (page?: Page, data?: string): Route => ({
  name: "game",
  game: "aim-trainer",
  page,
  data,
});

export const pageOf = (route: Route): Page | undefined =>
  PAGES.find((page) => route.name === "game" && route.page?.toLowerCase() === page);

/** What follows the page in an address. */
export const dataOf = (route: Route): string => (route.name === "game" ? (route.data ?? "") : "");

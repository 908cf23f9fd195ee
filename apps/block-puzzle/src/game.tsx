// Shows what the address names, in the player's theme: the levels, one level, or else the shell's own screens.
import {
  defineGame,
  type GameScreenProps,
  type Manifest,
  type Route,
  useRoute,
  withPages,
} from "@carom/shell";
import { useObservable } from "@carom/ui";
import { type ReactNode, useEffect, useMemo } from "react";
import { savedLevelHrefOf } from "./levels/saved-level.ts";
import { game } from "./puzzle-game.tsx";
import { themedCoverOf } from "./view/cover.ts";
import { THEMES, themeId } from "./view/themes.ts";

const loadLevelsPage: Manifest["load"] = async () => ({
  default: (await import("./levels/LevelsPage.tsx")).LevelsPage,
});
const loadLevelScreen: Manifest["load"] = async () => ({
  default: (await import("./levels/LevelScreen.tsx")).LevelScreen,
});

function loaderOf(route: Route): Manifest["load"] | undefined {
  // The mode `level` has no place on the menu.
  if (route.name === "mode") return route.mode?.toLowerCase() === "level" ? loadLevelsPage : undefined;
  const page = route.name === "game" ? route.page?.toLowerCase() : undefined;
  return page === "levels" ? loadLevelsPage : page === "level" ? loadLevelScreen : undefined;
}

const Puzzle = withPages(defineGame(game), loaderOf);

export default function BlockPuzzle({ manifest, home }: GameScreenProps): ReactNode {
  const theme = THEMES[useObservable(themeId)];
  const redirect = savedLevelHrefOf(useRoute());
  useEffect(() => {
    if (redirect) location.replace(redirect);
  }, [redirect]);
  const themed = useMemo(
    () => ({ ...manifest, colour: theme.ground, dark: theme.isDark, cover: themedCoverOf(theme) }),
    [manifest, theme],
  );
  return redirect ? null : <Puzzle manifest={themed} home={home} />;
}

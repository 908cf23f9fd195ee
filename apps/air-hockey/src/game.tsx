// Shows what the address names: the trick shots, one of them, or else the shell's own screens.
import { defineGame, type Manifest, type Route, withPages } from "@carom/shell";
import { game } from "./hockey-game.tsx";

const loadTricks: Manifest["load"] = async () => ({ default: (await import("./tricks/Tricks.tsx")).Tricks });
const loadFullGame: Manifest["load"] = async () => ({
  default: (await import("./tricks/full-game.tsx")).FullGame,
});

function loaderOf(route: Route): Manifest["load"] | undefined {
  if (["replay", "challenge", "result"].includes(route.name)) return loadFullGame;
  // The mode `trick` has no place on the menu.
  const page = route.name === "game" ? route.page : route.name === "mode" ? route.mode : undefined;
  return /^tricks?$/i.test(page ?? "") ? loadTricks : undefined;
}

export default withPages(defineGame(game), loaderOf);

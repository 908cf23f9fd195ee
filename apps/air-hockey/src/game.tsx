// Shows what the address names: the trick shots, one of them, or else the shell's own screens.
import {
  defineGame,
  GamePage,
  type GameScreenProps,
  type Manifest,
  type Route,
  useHistoryPosition,
  useRoute,
} from "@carom/shell";
import type { ReactNode } from "react";
import { game } from "./hockey-game.tsx";

const Matches = defineGame(game);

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

export default function AirHockey(props: GameScreenProps): ReactNode {
  const [load, position] = [loaderOf(useRoute()), useHistoryPosition()];
  return load ? <GamePage key={position} {...props} load={load} /> : <Matches {...props} />;
}

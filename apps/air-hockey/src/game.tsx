// Shows what the address names: the trick shots, one of them, or else the shell's own screens.
import {
  defineGame,
  GamePage,
  type GameScreenProps,
  type Manifest,
  useHistoryPosition,
  useRoute,
} from "@carom/shell";
import type { ReactNode } from "react";
import { game } from "./hockey-game.tsx";

const Matches = defineGame(game);

const loadTricks: Manifest["load"] = async () => ({ default: (await import("./tricks/Tricks.tsx")).Tricks });

export default function AirHockey(props: GameScreenProps): ReactNode {
  const [route, position] = [useRoute(), useHistoryPosition()];
  // The mode `trick` has no place on the menu.
  const page = route.name === "game" ? route.page : route.name === "mode" ? route.mode : undefined;
  return /^tricks?$/i.test(page ?? "") ? (
    <GamePage key={position} {...props} load={loadTricks} />
  ) : (
    <Matches {...props} />
  );
}

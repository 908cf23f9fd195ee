// Shows what the address names: the routines, the progress page, or else the shell's own screens.
import {
  defineGame,
  GamePage,
  type GameScreenProps,
  type Manifest,
  useHistoryPosition,
  useRoute,
} from "@carom/shell";
import type { ReactNode } from "react";
import { game } from "./drill-game.tsx";
import { type Page, pageOf } from "./pages.ts";

const Drills = defineGame(game);

const loadRoutineScreen: Manifest["load"] = async () => ({
  default: (await import("./routines/RoutineScreen.tsx")).RoutineScreen,
});

const PAGE_LOADERS: Record<Page, Manifest["load"]> = {
  routines: async () => ({ default: (await import("./routines/RoutinesPage.tsx")).RoutinesPage }),
  routine: loadRoutineScreen,
  "shared-routine": loadRoutineScreen,
  "edit-routine": async () => ({ default: (await import("./routines/RoutineEditor.tsx")).RoutineEditor }),
  progress: async () => ({ default: (await import("./progress/ProgressPage.tsx")).ProgressPage }),
};

export default function AimTrainer(props: GameScreenProps): ReactNode {
  const [page, position] = [pageOf(useRoute()), useHistoryPosition()];
  return page ? <GamePage key={position} {...props} load={PAGE_LOADERS[page]} /> : <Drills {...props} />;
}

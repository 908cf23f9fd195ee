// Shows what the address names: the routines, the progress page, or else the shell's own screens.
import { defineGame, type Manifest, withPages } from "@carom/shell";
import { game } from "./drill-game.tsx";
import { type Page, pageOf } from "./pages.ts";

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

export default withPages(defineGame(game), (route) => {
  const page = pageOf(route);
  return page && PAGE_LOADERS[page];
});

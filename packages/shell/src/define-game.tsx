import type { ReactNode } from "react";
import type { Game } from "./game.ts";
import { useHistoryPosition, useRoute } from "./hooks.ts";
import type { GameScreen, GameScreenProps, Manifest } from "./manifest.ts";
import { GamePage } from "./screens/GamePage.tsx";
import { PlayScreen } from "./screens/PlayScreen.tsx";

/** Puts a game in the shell's frame: menu, top bar, countdown, pause, results and replays, and a lobby and rooms if it has `online`. */
export function defineGame<Setup, State, Command, Event, Hud extends object>(
  game: Game<Setup, State, Command, Event, Hud>,
): GameScreen {
  // The code that stores a result is downloaded at once, so that a lost network can't lose a run.
  if (game.summary) import("./runtime/finished-runs.ts").catch(() => {});

  const loadReplayScreen: Manifest["load"] = async () => ({
    default: (await import("./screens/ReplayScreen.tsx")).createReplayScreen(game),
  });

  const loadToyScreen: Manifest["load"] = async () => ({
    default: (await import("./screens/ToyScreen.tsx")).defineToy(game),
  });

  const { online } = game;
  const loadOnlineScreen: Manifest["load"] | undefined =
    online &&
    (async () => {
      const [screen, parts] = await Promise.all([
        import("./screens/online/OnlineScreen.tsx"),
        game.loadOnlineParts?.(),
      ]);
      return { default: screen.createOnlineScreen({ ...game, ...parts, online }) };
    });

  return function GameRoutes({ manifest, home, homeLabel }: GameScreenProps): ReactNode {
    const [route, position] = [useRoute(), useHistoryPosition()];
    if (loadOnlineScreen && (route.name === "lobby" || route.name === "room"))
      return <GamePage key={position} {...{ manifest, home }} load={loadOnlineScreen} />;
    if (manifest.toy ?? !game.summary)
      return <GamePage key="toy" {...{ manifest, home }} load={loadToyScreen} />;
    if (route.name === "replay") return <GamePage {...{ manifest, home }} load={loadReplayScreen} />;
    // The key starts the game over after a navigation.
    return <PlayScreen key={position} {...{ game, manifest, home, homeLabel, route }} />;
  };
}

import { lazyComponent, useObservable } from "@carom/ui";
import { type ComponentType, type ReactNode, useEffect, useMemo, useState } from "react";
import { m } from "#messages";
import type { Game } from "../game.ts";
import type { GameScreenProps } from "../manifest.ts";
import type { Route } from "../routes.ts";
import { GameController } from "../runtime/game-controller.ts";
import { GameLayout } from "./GameLayout.tsx";
import styles from "./game-layout.module.css";
import { LiveHud } from "./LiveHud.tsx";
import { Menu } from "./Menu.tsx";
import { unrankedBanner } from "./menu-text.ts";
import { PauseMenu } from "./PauseMenu.tsx";
import type { ResultsProps } from "./Results.tsx";
import { ToolSheet } from "./Sheet.tsx";

const loadResults = async (): Promise<ComponentType<ResultsProps>> => (await import("./Results.tsx")).Results;
const Results = lazyComponent(loadResults);

interface PlayScreenProps<Setup, State, Command, Event, Hud extends object> extends GameScreenProps {
  game: Game<Setup, State, Command, Event, Hud>;
  /** The address that the screen was opened at. */
  route: Route;
}

/** A game that is played on this device: its menu, playfield, pause menu and results. */
export function PlayScreen<Setup, State, Command, Event, Hud extends object>(
  props: PlayScreenProps<Setup, State, Command, Event, Hud>,
): ReactNode {
  const { game, manifest, home, homeLabel, route } = props;
  const { Hud, SetupForm, Settings, title = manifest.title } = game;
  const [controller] = useState(() => new GameController(game, manifest, route));
  const screen = useObservable(controller.screen);
  const { phase, setup, challenge, device, notice, summary, startState, practice = false } = screen;
  const cover = useMemo(
    () => (startState === undefined ? undefined : game.picture?.(startState)) ?? game.coverOf?.(setup),
    [game, startState, setup],
  );
  // The results are downloaded once a run is under way, since the network may be gone by its end.
  useEffect(() => {
    if (screen.isWorthKeeping) void Promise.allSettled([loadResults(), game.preloadSummary?.()]);
  }, [game, screen.isWorthKeeping]);
  // Rethrown, so that the page's error boundary also shows a crash in the frame loop.
  if (screen.crash) throw screen.crash.error;

  const howTo = game.howTo(setup, device, phase === "menu" && !challenge);
  const settings = Settings && <Settings device={device} />;
  const isPaused = phase === "paused";
  const togglePause = isPaused ? controller.resume : controller.pause;
  const pauseMenu = (
    <PauseMenu
      howTo={howTo}
      onResume={controller.resume}
      onRestart={controller.restart}
      onMenu={controller.leaveRun}
    >
      {settings}
    </PauseMenu>
  );

  return (
    <GameLayout
      {...{ manifest, title, cover, home, homeLabel, phase, howTo, notice }}
      count={screen.countdownSeconds}
      attach={controller.attach}
      onPause={phase === "menu" || phase === "over" ? undefined : togglePause}
      confirmLeave={screen.leavingLosesRun ? controller.confirmLeave : undefined}
      hud={<LiveHud values={controller.screen.hud} {...{ Hud, practice }} />}
      overlay={isPaused && pauseMenu}
    >
      <div className={styles.banner}>
        {practice && !summary && <p>{unrankedBanner(manifest, screen)}</p>}
        {screen.unsaved && <p role="alert">{m.cannot_save()}</p>}
      </div>
      {phase === "menu" && (
        <Menu
          {...{ manifest, title, howTo, settings }}
          next={screen}
          unplayable={game.whyUnplayable?.(setup, device)}
          form={SetupForm && <SetupForm setup={setup} change={controller.changeSetup} />}
          links={game.menuLinks}
          hasLobby={game.online !== undefined}
          onPlay={controller.play}
          onNewGame={controller.restart}
        />
      )}
      {screen.tools && !summary && <ToolSheet>{screen.tools}</ToolSheet>}
      {screen.footer && !summary && (
        <div className={styles.footer} inert={phase !== "playing" && phase !== "over"}>
          {screen.footer}
        </div>
      )}
      {summary && (
        <Results
          {...{ manifest, summary, challenge, practice }}
          result={screen.result}
          onAgain={(changes) => {
            if (changes) controller.changeSetup(changes);
            controller.play();
          }}
          onMenu={controller.leaveRun}
        />
      )}
    </GameLayout>
  );
}

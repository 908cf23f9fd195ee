import { Icon, useObservable } from "@carom/ui";
import { Play } from "lucide";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import type { Toy } from "../game.ts";
import type { GameScreen, GameScreenProps } from "../manifest.ts";
import { currentRoute } from "../navigation.ts";
import { ToyController } from "../runtime/toy-controller.ts";
import { GameLayout } from "./GameLayout.tsx";
import styles from "./game-layout.module.css";
import { LiveHud } from "./LiveHud.tsx";
import { ToolSheet } from "./Sheet.tsx";

/**
 * Puts a toy in the shell's frame: the top bar, a pause, and its tools. It downloads less than `defineGame` does.
 * The toy keeps running when the address changes, and reads any address that it needs itself.
 */
export function defineToy<Setup, State, Command, Event, Hud extends object>(
  toy: Toy<Setup, State, Command, Event, Hud>,
): GameScreen {
  return function ToyScreen({ manifest, home }: GameScreenProps): ReactNode {
    const { Hud } = toy;
    const [controller] = useState(() => new ToyController(toy, currentRoute()));
    const { phase, setup, device, notice, tools, footer, crash } = useObservable(controller.screen);
    // Rethrown, so that the page's error boundary also shows a crash in the frame loop.
    if (crash) throw crash.error;

    const isPaused = phase === "paused";
    const resumeButton = (
      <button type="button" className={styles.resumeButton} onClick={controller.resume}>
        <Icon icon={Play} size={16} /> {m.toy_paused()}
      </button>
    );
    return (
      <GameLayout
        {...{ manifest, home, phase, notice }}
        howTo={toy.howTo(setup, device)}
        attach={controller.attach}
        onPause={isPaused ? controller.resume : controller.pause}
        hud={<LiveHud values={controller.screen.hud} Hud={Hud} />}
        overlay={isPaused && !toy.opensPaused && resumeButton}
      >
        {tools && <ToolSheet>{tools}</ToolSheet>}
        {footer && (
          <div className={styles.footer} inert={isPaused}>
            {footer}
          </div>
        )}
      </GameLayout>
    );
  };
}

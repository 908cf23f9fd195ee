import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount } from "../format.ts";
import type { Game } from "../game.ts";
import type { GameScreen, Manifest } from "../manifest.ts";
import { useObserved } from "../observable.ts";
import { Director } from "../run/director.ts";
import { Cabinet } from "./Cabinet.tsx";
import styles from "./frame.module.css";
import { Results } from "./Results.tsx";
import { Menu, Pause, ToolSheet } from "./sheets.tsx";

/** Puts a game in the shell's frame: menu, top bar, countdown, pause and results. */
export function defineGame<Setup, State, Command, Event, Hud extends object>(
  game: Game<Setup, State, Command, Event, Hud>,
): GameScreen {
  const { Hud, SetupForm, Settings } = game;
  const isToy = !game.summary;

  return function GameFrame({ manifest, home }: { manifest: Manifest; home?: string }): ReactNode {
    const [director] = useState(() => new Director(game));
    const { phase, setup, device, hud, tools, count, notice, summary, outcome, crash } = useObserved(
      director.scene,
    );
    // The page's error boundary shows a crash in the loop just as one in a component.
    if (crash) throw crash.error;

    const howTo = game.howTo(setup, device);
    const settings = Settings && <Settings device={device} />;
    const paused = phase === "paused";
    const onPause =
      phase === "menu" || phase === "over" ? undefined : paused ? director.resume : director.pause;
    const pause = isToy ? (
      <button type="button" className={styles.frozen} onClick={director.resume}>
        <Play size={16} /> Paused: play on
      </button>
    ) : (
      <Pause howTo={howTo} onResume={director.resume} onRestart={director.start} onMenu={director.openMenu}>
        {settings}
      </Pause>
    );

    return (
      <Cabinet {...{ manifest, home, phase, onPause, howTo, count, notice }} attach={director.attach} hud={hud && <Hud hud={hud} />} overlay={paused && pause}>
        {phase === "menu" && (
          <Menu title={manifest.title} howTo={howTo} onPlay={director.start} more={game.menuLinks}>
            {SetupForm && <SetupForm setup={setup} change={director.choose} />}
            {settings}
          </Menu>
        )}
        {tools && !summary && <ToolSheet>{tools}</ToolSheet>}
        {summary && (
          <Results
            summary={summary}
            outcome={outcome}
            formatScore={manifest.formatScore ?? formatCount}
            onAgain={director.start}
            onMenu={director.openMenu}
          />
        )}
      </Cabinet>
    );
  };
}

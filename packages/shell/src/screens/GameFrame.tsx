import { type ReactNode, useState } from "react";
import { formatCount } from "../format.ts";
import type { Game } from "../game.ts";
import type { GameScreen, Manifest } from "../manifest.ts";
import { useObserved } from "../observable.ts";
import { Director } from "../run/director.ts";
import { Bar } from "./Bar.tsx";
import { Cover } from "./Cover.tsx";
import styles from "./frame.module.css";
import { useHost } from "./host.ts";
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
    const host = useHost(director.attach);
    // The page's error boundary shows a crash in the loop just as one in a component.
    if (crash) throw crash.error;

    const howTo = game.howTo(setup, device);
    const settings = Settings && <Settings device={device} />;
    const paused = phase === "paused";
    const onPause =
      phase === "menu" || phase === "over" ? undefined : paused ? director.resume : director.pause;
    const colours = { "--ground": manifest.colour, color: manifest.dark ? "var(--light)" : "var(--dark)" };

    return (
      <main className={styles.frame} data-phase={phase} style={colours}>
        <title>{`${manifest.title} · Carom`}</title>
        <Bar home={home} paused={paused} onPause={onPause}>
          {hud && <Hud hud={hud} />}
        </Bar>

        <div className={styles.stage}>
          <div
            ref={host}
            className={styles.layer}
            role="application"
            aria-label={manifest.title}
            aria-description={howTo}
          />
          {phase === "menu" && <Cover manifest={manifest} className={styles.layer} />}
          {phase === "countdown" && (
            <div key={count} className={styles.count} role="timer">
              {count}
            </div>
          )}
          {paused && isToy && <div className={styles.frozen}>Paused</div>}
          {paused && !isToy && (
            <Pause
              howTo={howTo}
              onResume={director.resume}
              onRestart={director.start}
              onMenu={director.openMenu}
            >
              {settings}
            </Pause>
          )}
          <div role="status" className={styles.notice}>
            {notice && <p key={notice.id}>{notice.message}</p>}
          </div>
        </div>

        {phase === "menu" && (
          <Menu title={manifest.title} howTo={howTo} onPlay={director.start}>
            {SetupForm && <SetupForm setup={setup} change={director.choose} />}
            {settings}
          </Menu>
        )}
        {tools && !summary && <ToolSheet>{tools}</ToolSheet>}
        {summary && (
          <Results
            summary={summary}
            outcome={outcome}
            formatScore={(score) => game.formatScore?.(score, setup) ?? formatCount(score)}
            onAgain={director.start}
            onMenu={director.openMenu}
          />
        )}
      </main>
    );
  };
}

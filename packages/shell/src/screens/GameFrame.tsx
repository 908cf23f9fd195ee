import { dayOf } from "@carom/engine";
import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePath } from "../address.ts";
import { ButtonLink, DropButton } from "../controls/Button.tsx";
import type { Game } from "../game.ts";
import type { GameScreen, Manifest } from "../manifest.ts";
import { useObserved } from "../observable.ts";
import { Director } from "../run/director.ts";
import { scoreText } from "../score-words.ts";
import { Cabinet } from "./Cabinet.tsx";
import styles from "./frame.module.css";
import { GamePage } from "./GamePage.tsx";
import { Results } from "./Results.tsx";
import { Fault, Hint, Menu, Pause, ToolSheet } from "./sheets.tsx";

interface FrameProps {
  manifest: Manifest;
  home?: string;
  path: string[];
}

/** Puts a game in the shell's frame: menu, top bar, countdown, pause and results. */
export function defineGame<Setup, State, Command, Event, Hud extends object>(
  game: Game<Setup, State, Command, Event, Hud>,
): GameScreen {
  const { Hud, SetupForm, Settings } = game;
  const isToy = !game.summary;

  function GameFrame({ manifest, home, path }: FrameProps): ReactNode {
    const [director] = useState(() => new Director(game, path));
    const scene = useObserved(director.scene);
    const { phase, setup, challenge, save, device, hud, count, notice, summary, crash } = scene;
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
      <Pause
        howTo={howTo}
        saved={game.saveSlot !== undefined}
        onResume={director.resume}
        onRestart={director.start}
        onMenu={director.openMenu}
      >
        {settings}
      </Pause>
    );
    const toBeat =
      challenge?.score === undefined
        ? undefined
        : `The score to beat: ${scoreText(manifest, challenge.score, challenge.board)}`;
    const savedDay = dayOf(save?.recording.setup);
    const more = (
      <>
        {save && <DropButton onDrop={director.start}>New game</DropButton>}
        {challenge ? (
          <ButtonLink plain href={`#/${manifest.id}`}>
            Other modes
          </ButtonLink>
        ) : (
          game.menuLinks
        )}
      </>
    );

    return (
      <Cabinet
        {...{ manifest, home, phase, onPause, howTo, count, notice }}
        attach={director.attach}
        hud={hud && <Hud hud={hud} />}
        overlay={paused && pause}
      >
        {toBeat && phase !== "menu" && !summary && <p className={styles.tag}>{toBeat}</p>}
        {phase === "menu" && (
          <Menu title={manifest.title} howTo={howTo} onPlay={director.play} more={more}>
            <Fault>{scene.fault}</Fault>
            {challenge && <Hint>A game from a link is unranked. {toBeat && `${toBeat}.`}</Hint>}
            {SetupForm && !challenge && <SetupForm setup={setup} change={director.choose} />}
            {settings}
            {save && (
              <strong>
                Your game{savedDay && ` of ${savedDay}`} stands at {scoreText(manifest, save.score)}. Play
                goes on with it.
              </strong>
            )}
          </Menu>
        )}
        {scene.tools && !summary && <ToolSheet>{scene.tools}</ToolSheet>}
        {scene.footer && !summary && (
          <div className={styles.footer} inert={phase !== "playing"}>
            {scene.footer}
          </div>
        )}
        {summary && (
          <Results
            {...{ manifest, summary, challenge }}
            outcome={scene.outcome}
            onAgain={director.play}
            onMenu={director.openMenu}
          />
        )}
      </Cabinet>
    );
  }

  const loadReplays: Manifest["load"] = async () => ({
    default: (await import("../replay/ReplayPage.tsx")).replayScreen(game),
  });

  return function GameRoutes({ manifest, home }: Omit<FrameProps, "path">): ReactNode {
    const path = usePath();
    if (path[0] === "replay" && !isToy)
      return <GamePage manifest={{ ...manifest, load: loadReplays }} home={home} />;
    // A toy reads its address itself, and goes on through a change of it.
    return <GameFrame key={isToy ? "" : path.join("/")} {...{ manifest, home, path }} />;
  };
}

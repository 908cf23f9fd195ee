import { Play } from "lucide-react";
import { type ComponentType, type ReactNode, useMemo, useState } from "react";
import { useHistoryPosition, usePath } from "../address.ts";
import { Button, ButtonLink } from "../controls/Button.tsx";
import type { Game } from "../game.ts";
import { later } from "../later.tsx";
import type { GameScreen, Manifest } from "../manifest.ts";
import { useObserved } from "../observable.ts";
import { Director } from "../run/director.ts";
import { Cabinet } from "./Cabinet.tsx";
import styles from "./frame.module.css";
import { GamePage } from "./GamePage.tsx";
import { offerNotes, savedText, tagText } from "./offer-words.ts";
import type { ResultsProps } from "./Results.tsx";
import { Fault, Hint, Menu, Pause, ToolSheet } from "./sheets.tsx";

interface FrameProps {
  manifest: Manifest;
  home?: string;
  path: string[];
}

const loadResults = async (): Promise<ComponentType<ResultsProps>> => (await import("./Results.tsx")).Results;
const Results = later(loadResults);

/** Puts a game in the shell's frame: menu, top bar, countdown, pause and results. */
export function defineGame<Setup, State, Command, Event, Hud extends object>(
  game: Game<Setup, State, Command, Event, Hud>,
): GameScreen {
  const { Hud, SetupForm, Settings } = game;
  const isToy = !game.summary;
  // A toy never needs these. A scored game gets them now, since the network may be gone by the end of a run.
  if (!isToy) void Promise.allSettled([loadResults(), import("../run/outcome.ts")]);

  function GameFrame({ manifest, home, path }: FrameProps): ReactNode {
    const [director] = useState(() => new Director(game, manifest, path));
    const scene = useObserved(director.scene);
    const {
      phase,
      setup,
      challenge,
      save,
      device,
      hud,
      count,
      notice,
      summary,
      crash,
      startState,
      practice = false,
    } = scene;
    const pictured = useMemo(
      () =>
        game.picture && startState !== undefined
          ? { ...manifest, cover: game.picture(startState) }
          : manifest,
      [manifest, startState],
    );
    // The page's error boundary shows a crash in the loop just as one in a component.
    if (crash) throw crash.error;

    const howTo = game.howTo(setup, device, phase === "menu" && !challenge);
    const settings = Settings && <Settings device={device} />;
    const paused = phase === "paused";
    const onPause =
      phase === "menu" || phase === "over" ? undefined : paused ? director.resume : director.pause;
    const pause = isToy ? (
      <button type="button" className={styles.frozen} onClick={director.resume}>
        <Play size={16} /> Paused: play on
      </button>
    ) : (
      <Pause howTo={howTo} onResume={director.resume} onRestart={director.restart} onMenu={director.leaveRun}>
        {settings}
      </Pause>
    );
    const tag = tagText(manifest, scene);
    const more = (
      <>
        {save && <Button onClick={director.restart}>New game</Button>}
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
        {...{ home, phase, onPause, howTo, count, notice }}
        manifest={pictured}
        attach={director.attach}
        confirmLeave={scene.leavingLosesRun ? director.confirmLeave : undefined}
        hud={hud && <Hud hud={hud} practice={practice} />}
        overlay={paused && pause}
      >
        <div className={styles.tag}>
          {tag && !summary && <p>{tag}</p>}
          {scene.unsaved && (
            <p role="alert">This game can't be saved: the browser's storage is full or blocked.</p>
          )}
        </div>
        {phase === "menu" && (
          <Menu title={manifest.title} howTo={howTo} onPlay={director.play} more={more}>
            <Fault>{scene.fault}</Fault>
            {SetupForm && !challenge && <SetupForm setup={setup} change={director.choose} />}
            {offerNotes(manifest, scene).map((note) => (
              <Hint key={note}>{note}</Hint>
            ))}
            {settings}
            {save && startState !== undefined && <strong>{savedText(manifest, save)}</strong>}
          </Menu>
        )}
        {scene.tools && !summary && <ToolSheet>{scene.tools}</ToolSheet>}
        {scene.footer && !summary && (
          <div className={styles.footer} inert={phase !== "playing" && phase !== "over"}>
            {scene.footer}
          </div>
        )}
        {summary && (
          <Results
            {...{ manifest, summary, challenge, practice }}
            outcome={scene.outcome}
            onAgain={director.play}
            onMenu={director.leaveRun}
          />
        )}
      </Cabinet>
    );
  }

  const loadReplays: Manifest["load"] = async () => ({
    default: (await import("../replay/ReplayPage.tsx")).replayScreen(game),
  });

  return function GameRoutes({ manifest, home }: Omit<FrameProps, "path">): ReactNode {
    const [path, position] = [usePath(), useHistoryPosition()];
    if (path[0] === "replay" && !isToy)
      return <GamePage manifest={{ ...manifest, load: loadReplays }} home={home} />;
    // A toy reads its address itself, and goes on through a change of it. A menu changes its own address.
    return <GameFrame key={isToy ? "" : position} {...{ manifest, home, path }} />;
  };
}

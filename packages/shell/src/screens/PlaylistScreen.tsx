import { Button, ButtonLink, ErrorText, Heading, Hint, useObservable } from "@carom/ui";
import { type ComponentType, type ReactNode, useState } from "react";
import { m } from "#messages";
import type { Game } from "../game.ts";
import type { Manifest } from "../manifest.ts";
import { PLAYLIST_BREAK_MS, PlaylistController } from "../runtime/playlist-controller.ts";
import { Cover } from "./Cover.tsx";
import { GameLayout } from "./GameLayout.tsx";
import layoutStyles from "./game-layout.module.css";
import { LiveHud } from "./LiveHud.tsx";
import { PauseMenu } from "./PauseMenu.tsx";
import styles from "./playlist.module.css";
import { ResultSummary } from "./ResultSummary.tsx";
import { rankText, STORAGE_ERRORS } from "./result-text.ts";
import { Sheet } from "./Sheet.tsx";

/** Runs that are played one after another, and what is said about them. */
export interface Playlist<Setup> {
  title: string;
  /** A line under the title. */
  description: string;
  /** One setup for each run, without `device` and `day`. There must be at least one. */
  setups: readonly object[];
  /** A run's name, for the banner and for the break before it. */
  nameOf: (setup: Setup) => string;
  /** What the menu shows under the title. `done` runs are finished. */
  Overview: ComponentType<{ done: number }>;
  /** What is shown at the end. */
  Summary: ComponentType<{ runIds: readonly string[] }>;
  /** The page that lists the playlists. */
  back: { href: string; label: string };
}

interface PlaylistScreenProps<Setup, State, Command, Event, Hud extends object> {
  game: Game<Setup, State, Command, Event, Hud>;
  manifest: Manifest;
  /** It is read once. Give the screen a `key` to change it. */
  playlist: Playlist<Setup>;
}

/** Plays a playlist. Each run is stored and ranked as usual, and the place in the list survives a reload. */
export function PlaylistScreen<Setup, State, Command, Event, Hud extends object>(
  props: PlaylistScreenProps<Setup, State, Command, Event, Hud>,
): ReactNode {
  const { game, manifest } = props;
  const { Hud, Settings } = game;
  const [{ title, description, setups, nameOf, Overview, Summary, back }] = useState(props.playlist);
  const [controller] = useState(() => new PlaylistController(game, manifest, setups));
  const { phase, setup, device, notice, summary, result, crash, countdownSeconds } = useObservable(
    controller.screen,
  );
  const { runIds, index, isPausedInBreak } = useObservable(controller.playlist);
  if (crash) throw crash.error;

  const { isFinished } = controller;
  const whyUnplayable = phase === "menu" ? controller.whyUnplayable(device) : undefined;
  const [count, done] = [setups.length, runIds.length];
  const isPaused = phase === "paused" || isPausedInBreak;
  const showsSummary = phase === "over" && isFinished && (summary !== undefined || result === undefined);
  const howTo = game.howTo(setup, device);
  const settings = Settings && <Settings device={device} />;
  const storageError = <ErrorText>{result?.storageError && STORAGE_ERRORS[result.storageError]()}</ErrorText>;

  function renderOverlay(): ReactNode {
    const next = index + 1 < count ? controller.setupAt(index + 1, device) : undefined;
    const nextText = next && m.playlist_next({ name: nameOf(next) });
    if (isPaused) {
      return (
        <PauseMenu
          howTo={isPausedInBreak && nextText ? nextText : howTo}
          onResume={controller.resume}
          onRestart={isPausedInBreak ? undefined : controller.restart}
          onMenu={controller.openMenu}
        >
          {settings}
        </PauseMenu>
      );
    }
    if (!summary || !next) return null;
    return (
      <section className={styles.break} aria-label={m.results()}>
        <ResultSummary summary={summary} badge={result?.standing?.newBest ? m.new_best() : undefined} />
        {result?.standing && <Hint>{rankText(result.standing)}</Hint>}
        {storageError}
        <output className={styles.next}>
          {nextText}
          <i style={{ animationDuration: `${PLAYLIST_BREAK_MS}ms` }} />
        </output>
      </section>
    );
  }

  return (
    <GameLayout
      {...{ manifest, title, phase, howTo, notice }}
      home={back.href}
      homeLabel={back.label}
      count={countdownSeconds}
      attach={controller.attach}
      onPause={phase === "menu" || isFinished ? undefined : isPaused ? controller.resume : controller.pause}
      hud={!showsSummary && <LiveHud values={controller.screen.hud} Hud={Hud} />}
      overlay={renderOverlay()}
    >
      {phase !== "menu" && !isFinished && (
        <div className={layoutStyles.banner}>
          <p>{m.playlist_position({ number: index + 1, count, name: nameOf(setup) })}</p>
        </div>
      )}
      {phase === "countdown" && <p className={styles.howTo}>{howTo}</p>}
      {showsSummary && !summary && <Cover manifest={manifest} className={styles.cover} />}
      {phase === "menu" && (
        <Sheet
          label={m.menu()}
          actions={
            <>
              <Button primary autoFocus aria-disabled={whyUnplayable !== undefined} onClick={controller.play}>
                {m.play()}
              </Button>
              {done > 0 && <Button onClick={controller.startOver}>{m.playlist_start_over()}</Button>}
            </>
          }
        >
          <Heading title={title}>{description}</Heading>
          <ErrorText>{whyUnplayable}</ErrorText>
          {done > 0 && <strong>{m.playlist_continues({ done, count })}</strong>}
          <Overview done={done} />
          {settings}
        </Sheet>
      )}
      {showsSummary && (
        <Sheet
          label={m.results()}
          actions={
            <>
              <ButtonLink autoFocus href={back.href}>
                {back.label}
              </ButtonLink>
              <Button onClick={controller.startOver}>{m.play_again()}</Button>
            </>
          }
        >
          <Summary runIds={runIds} />
          {storageError}
        </Sheet>
      )}
    </GameLayout>
  );
}

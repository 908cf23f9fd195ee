import { modeOf, type Recording, type Status } from "@carom/engine";
import { download, errorMessageOf, type Replay, serializeReplay } from "@carom/storage";
import {
  Button,
  ButtonLink,
  ButtonRow,
  ErrorPage,
  ErrorText,
  formatClock,
  Hint,
  RadioGroup,
  ShareLink,
  useAsync,
  useObservable,
} from "@carom/ui";
import { Pause, Play, X } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { m } from "#messages";
import { challengeLink } from "../challenge-link.ts";
import type { Game } from "../game.ts";
import { useHistoryPosition, useRoute } from "../hooks.ts";
import type { GameScreen, GameScreenProps, Manifest } from "../manifest.ts";
import { hrefOf } from "../routes.ts";
import { ReplayController } from "../runtime/replay-controller.ts";
import { findReplay, replayUrl } from "../runtime/replay-sources.ts";
import { describeScore, fileNameOf, runName, type Scored } from "../scores/score-text.ts";
import { GameLayout } from "./GameLayout.tsx";
import styles from "./replay.module.css";
import { Sheet } from "./Sheet.tsx";

const SPEEDS = [0.25, 0.5, 1, 2, 4].map((value) => ({ value, label: `${value}×` }));

interface ViewerProps<Setup, State, Command, Event, Hud extends object> extends GameScreenProps {
  game: Game<Setup, State, Command, Event, Hud>;
  replay: Replay;
  controller: ReplayController<Setup, State, Command, Event, Hud>;
}

/** What a replay shows as its result. */
type Result = Scored & Pick<Replay, "name"> & Pick<Status, "winner">;

/** A file or a link can be edited, so the result is worked out from the recording. It is ranked only if both say so. */
function resultOf({ recording, board, name, run }: Replay, status: Status): Result {
  if (run?.score === status.score) return { ...run, mode: modeOf(recording.setup) };
  const { score, over, incomplete, winner } = status;
  const mode = modeOf(recording.setup);
  return {
    score,
    winner,
    name,
    mode,
    board: board && status.board,
    incomplete: incomplete === true || !over,
  };
}

function titleOf(manifest: Manifest, result: Result): string {
  const [run, score] = [runName(manifest, result), describeScore(manifest, result).text];
  return result.name === undefined
    ? m.replay_title({ run, score })
    : m.replay_title_with_player({ player: result.name, run, score });
}

function ShareButtons({
  manifest,
  recording,
  result,
}: {
  manifest: Manifest;
  recording: Recording;
  result: Result;
}): ReactNode {
  const [link, setLink] = useState<{ href: string | undefined }>();
  const { score, board, name, incomplete, winner } = result;
  const replay = { recording, score, board, name };
  const { game, setup, seed } = recording;
  // A match between two people sets no score to beat.
  const toBeat = incomplete || (winner !== undefined && board === undefined) ? {} : { score, board };
  return (
    <>
      <ButtonRow>
        <ButtonLink href={challengeLink(game, { setup, seed, ...toBeat })}>{m.play_same_deal()}</ButtonLink>
        <Button
          title={m.save_as_file()}
          onClick={() =>
            download(`${fileNameOf(manifest, result)}.json`, serializeReplay(replay), "application/json")
          }
        >
          {m.file()}
        </Button>
        <Button title={m.share_as_link()} onClick={() => setLink({ href: replayUrl(replay) })}>
          {m.link()}
        </Button>
      </ButtonRow>
      {link && (link.href ? <ShareLink href={link.href} /> : <ErrorText>{m.too_long_for_link()}</ErrorText>)}
    </>
  );
}

function ReplayViewer<Setup, State, Command, Event, Hud extends object>(
  props: ViewerProps<Setup, State, Command, Event, Hud>,
): ReactNode {
  const { game, manifest, home, replay, controller } = props;
  const { ms, isPlaying, speed, hud, crash } = useObservable(controller.screen);
  const cameFromArcade = useHistoryPosition() > 0;
  if (crash) throw crash.error;
  const { lengthMs, finalStatus } = controller.driver.playback;
  const result = resultOf(replay, finalStatus);
  return (
    <GameLayout
      {...{ manifest, home }}
      phase={isPlaying ? "playing" : "paused"}
      attach={controller.attach}
      hud={<game.Hud hud={hud} />}
    >
      <Sheet label={m.replay()}>
        <div className={styles.head}>
          <h2>{titleOf(manifest, result)}</h2>
          {cameFromArcade && (
            <Button aria-label={m.close()} title={m.close()} onClick={() => history.back()}>
              <X size={18} />
            </Button>
          )}
        </div>
        <div className={styles.transport}>
          <Button
            primary
            autoFocus
            aria-label={isPlaying ? m.pause() : m.replay_play()}
            onClick={() => controller.toggle()}
          >
            {isPlaying ? <Pause size={18} /> : <Play size={18} />}
          </Button>
          <input
            type="range"
            aria-label={m.replay_time()}
            aria-valuetext={formatClock(ms)}
            max={lengthMs}
            step="any"
            value={ms}
            onChange={({ target }) => controller.seek(target.valueAsNumber)}
          />
          <Hint>
            {formatClock(ms)} / {formatClock(lengthMs)}
          </Hint>
        </div>
        <RadioGroup
          label={m.replay_speed()}
          inRow
          options={SPEEDS}
          value={speed}
          onChange={(to) => controller.setSpeed(to)}
        />
        <ShareButtons {...{ manifest, result }} recording={replay.recording} />
      </Sheet>
    </GameLayout>
  );
}

/** A game's screen that finds the replay that the address names, and shows it or says why not. */
export function createReplayScreen<Setup, State, Command, Event, Hud extends object>(
  game: Game<Setup, State, Command, Event, Hud>,
): GameScreen {
  return function ReplayScreen({ manifest, home = hrefOf({ name: "game", game: manifest.id }) }): ReactNode {
    const route = useRoute();
    const { source, data } = route.name === "replay" ? route : {};
    const open = useCallback(async () => {
      const replay = await findReplay(manifest.id, source, data);
      try {
        return { replay, controller: new ReplayController(game, replay.recording) };
      } catch (cause) {
        const claimed = titleOf(manifest, { ...replay, mode: modeOf(replay.recording.setup) });
        throw new Error(m.replay_claimed_result({ reason: errorMessageOf(cause), claimed }), { cause });
      }
    }, [manifest, source, data]);
    const { value, error } = useAsync(open);
    if (value) return <ReplayViewer {...{ game, manifest, home }} {...value} />;
    if (error === undefined) return <GameLayout {...{ manifest, home }} phase="waiting" />;
    return (
      <ErrorPage title={m.replay_failed()} text={`${errorMessageOf(error)}.`}>
        <ButtonLink href={home}>{m.back()}</ButtonLink>
      </ErrorPage>
    );
  };
}

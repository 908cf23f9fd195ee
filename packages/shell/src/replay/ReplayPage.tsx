import { modeOf, type Recording, type Status } from "@carom/engine";
import { Pause, Play, X } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { useHistoryPosition, usePath } from "../address.ts";
import { useAnswer } from "../answer.ts";
import { Button, ButtonLink, ButtonRow } from "../controls/Button.tsx";
import { Choice } from "../controls/Choice.tsx";
import { ShareLink } from "../controls/ShareLink.tsx";
import { reasonOf } from "../document.ts";
import { download } from "../download.ts";
import { formatClock } from "../format.ts";
import type { Game } from "../game.ts";
import type { GameScreen, Manifest } from "../manifest.ts";
import { useObserved } from "../observable.ts";
import { challengeLink } from "../run/challenge.ts";
import { describeScore, fileNameOf, runName, type Scored } from "../score-words.ts";
import { Cabinet } from "../screens/Cabinet.tsx";
import { Message } from "../screens/Message.tsx";
import { Fault, Hint, Sheet } from "../screens/sheets.tsx";
import { Projector } from "./projector.ts";
import styles from "./replay.module.css";
import { findReplay, type Replay, replayLink, writeReplay } from "./replay.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4].map((value) => ({ value, label: `${value}×` }));

interface PageProps<Setup, State, Command, Event, Hud extends object> {
  game: Game<Setup, State, Command, Event, Hud>;
  manifest: Manifest;
  home?: string;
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
  const player = result.name === undefined ? "" : `${result.name}, `;
  return `${player}${runName(manifest, result)}: ${describeScore(manifest, result).text}`;
}

function Sharing({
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
        <ButtonLink href={challengeLink(game, { setup, seed, ...toBeat })}>Try this seed</ButtonLink>
        <Button
          title="Save as a file"
          onClick={() =>
            download(`${fileNameOf(manifest, result)}.json`, writeReplay(replay), "application/json")
          }
        >
          File
        </Button>
        <Button title="Share as a link" onClick={() => setLink({ href: replayLink(replay) })}>
          Link
        </Button>
      </ButtonRow>
      {link &&
        (link.href ? (
          <ShareLink href={link.href} />
        ) : (
          <Fault>This run is too long for a link. Save it as a file.</Fault>
        ))}
    </>
  );
}

function Viewer<Setup, State, Command, Event, Hud extends object>(
  props: PageProps<Setup, State, Command, Event, Hud> & {
    replay: Replay;
    projector: Projector<Setup, State, Command, Event, Hud>;
  },
): ReactNode {
  const { game, manifest, home, replay, projector } = props;
  const { ms, playing, speed, hud, crash } = useObserved(projector.showing);
  const cameFromArcade = useHistoryPosition() > 0;
  if (crash) throw crash.error;
  const { lengthMs, finalStatus } = projector.playback;
  const result = resultOf(replay, finalStatus);
  return (
    <Cabinet
      {...{ manifest, home }}
      phase={playing ? "playing" : "paused"}
      attach={projector.attach}
      hud={<game.Hud hud={hud} />}
    >
      <Sheet label="Replay">
        <div className={styles.head}>
          <h2>{titleOf(manifest, result)}</h2>
          {cameFromArcade && (
            <Button aria-label="Close" title="Close" onClick={() => history.back()}>
              <X size={18} />
            </Button>
          )}
        </div>
        <div className={styles.transport}>
          <Button
            primary
            autoFocus
            aria-label={playing ? "Pause" : "Play"}
            onClick={() => projector.toggle()}
          >
            {playing ? <Pause size={18} /> : <Play size={18} />}
          </Button>
          <input
            type="range"
            aria-label="Time"
            aria-valuetext={formatClock(ms)}
            max={lengthMs}
            step="any"
            value={ms}
            onChange={({ target }) => projector.seek(target.valueAsNumber)}
          />
          <Hint>
            {formatClock(ms)} / {formatClock(lengthMs)}
          </Hint>
        </div>
        <Choice
          label="Speed"
          inRow
          options={SPEEDS}
          value={speed}
          onChange={(to) => projector.change({ speed: to })}
        />
        <Sharing {...{ manifest, result }} recording={replay.recording} />
      </Sheet>
    </Cabinet>
  );
}

/** A game's screen that finds the replay that the address names, and shows it or says why not. */
export function replayScreen<Setup, State, Command, Event, Hud extends object>(
  game: Game<Setup, State, Command, Event, Hud>,
): GameScreen {
  return function ReplayPage({ manifest, home = `#/${manifest.id}` }): ReactNode {
    const [, kind, data] = usePath();
    const open = useCallback(async () => {
      const replay = await findReplay(manifest.id, kind, data);
      try {
        return { replay, projector: new Projector(game, replay.recording) };
      } catch (cause) {
        const claimed = titleOf(manifest, { ...replay, mode: modeOf(replay.recording.setup) });
        throw new Error(`${reasonOf(cause)}. It gives its result as ${claimed}`, { cause });
      }
    }, [manifest, kind, data]);
    const { value, fault } = useAnswer(open);
    if (value) return <Viewer {...{ game, manifest, home }} {...value} />;
    if (fault === undefined) return <Cabinet {...{ manifest, home }} phase="waiting" />;
    return (
      <Message title="This replay can't be played" text={`${fault}.`}>
        <ButtonLink href={home}>Back</ButtonLink>
      </Message>
    );
  };
}

import { modeOf } from "@carom/engine";
import type { MatchSummary } from "@carom/scoring";
import { errorMessageOf, type Replay } from "@carom/storage";
import {
  Button,
  ButtonLink,
  ErrorPage,
  formatClock,
  Hint,
  Icon,
  RadioGroup,
  useAsync,
  useObservable,
} from "@carom/ui";
import { Pause, Play, X } from "lucide";
import { type ReactNode, useCallback, useState } from "react";
import { m } from "#messages";
import type { Game } from "../game.ts";
import { useHistoryPosition, useRoute } from "../hooks.ts";
import type { GameScreen, GameScreenProps, Manifest } from "../manifest.ts";
import { hrefOf } from "../routes.ts";
import { ReplayController } from "../runtime/replay-controller.ts";
import { type ReplayResult, resultOf } from "../runtime/replay-result.ts";
import { findReplay } from "../runtime/replay-sources.ts";
import { describeMatch, placeOf, playerNamesOf } from "../scores/match-text.ts";
import { describeScore, runName } from "../scores/score-text.ts";
import { GameLayout } from "./GameLayout.tsx";
import { MarkList, SliderMarks, useReplayMarks } from "./ReplayMarks.tsx";
import { ReplayShare } from "./ReplayShare.tsx";
import styles from "./replay.module.css";
import { Sheet } from "./Sheet.tsx";

const SPEEDS = [0.25, 0.5, 1, 2, 4].map((value) => ({ value, label: `${value}×` }));

interface ViewerProps<Setup, State, Command, Event, Hud extends object> extends GameScreenProps {
  game: Game<Setup, State, Command, Event, Hud>;
  replay: Replay;
  result: ReplayResult;
  /** One for the replay's own run, and in a race one more for the rival's. */
  controllers: ReplayController<Setup, State, Command, Event, Hud>[];
}

/** A replay's title, and for an online match a line on how it ended. */
function headingOf(
  manifest: Manifest,
  result: ReplayResult,
  isShared: boolean,
): { title: string; note?: string } {
  const { match, name } = result;
  if (match) {
    const text = describeMatch(manifest, { ...result, match }, isShared);
    // No-break spaces keep "2nd of 5" on one line.
    const score = text.result.replaceAll(" ", "\u00A0");
    return { title: m.replay_title({ run: text.title, score }), note: text.details.join(" · ") };
  }
  const [run, score] = [runName(manifest, result), describeScore(manifest, result).text];
  return {
    title:
      name === undefined
        ? m.replay_title({ run, score })
        : m.replay_title_with_player({ player: name, run, score }),
  };
}

/** The labels of a race's two runs: the replay's own, and the rival's. */
function runLabelsOf(match: MatchSummary, isShared: boolean): string[] {
  const { ranks, seat, rivalSeat } = match;
  if (!ranks || rivalSeat === undefined) return [];
  return [seat, rivalSeat].map((each) =>
    m.replay_racer({
      player: each === seat && !isShared ? m.match_you() : playerNamesOf(match)[each],
      place: placeOf(ranks, each),
    }),
  );
}

/** Throws if a recording can't be played. */
function openReplay<Setup, State, Command, Event, Hud extends object>(
  game: Game<Setup, State, Command, Event, Hud>,
  replay: Replay,
): Pick<ViewerProps<Setup, State, Command, Event, Hud>, "replay" | "result" | "controllers"> {
  const { recording, rivalRecording, match } = replay;
  // Each player of a race is alone in a session of their own.
  const seat = match?.ranks ? 0 : match?.seat;
  const controllers = [new ReplayController(game, recording, seat)];
  const result = resultOf(game, replay, controllers[0].driver.playback.finalStatus);
  if (result.match && rivalRecording) controllers.push(new ReplayController(game, rivalRecording, seat));
  return { replay, result, controllers };
}

function ReplayViewer<Setup, State, Command, Event, Hud extends object>(
  props: ViewerProps<Setup, State, Command, Event, Hud>,
): ReactNode {
  const { game, manifest, home, replay, result, controllers } = props;
  const [shownRun, setShownRun] = useState(0);
  const controller = controllers[shownRun];
  const { ms, isPlaying, speed, hud, crash } = useObservable(controller.screen);
  const marks = useReplayMarks(
    game,
    (shownRun > 0 && replay.rivalRecording) || replay.recording,
    controller.driver.playback,
  );
  const cameFromArcade = useHistoryPosition() > 0;
  if (crash) throw crash.error;
  const { lengthMs } = controller.driver.playback;
  const isShared = !replay.run;
  const { title, note } = headingOf(manifest, result, isShared);
  const runLabels = result.match && controllers.length > 1 ? runLabelsOf(result.match, isShared) : [];
  function showRun(index: number): void {
    controllers[index].continueFrom(controller.screen.get());
    setShownRun(index);
  }
  return (
    <GameLayout
      {...{ manifest, home }}
      phase={isPlaying ? "playing" : "paused"}
      attach={controller.attach}
      hud={<game.Hud hud={hud} seat={controller.driver.seat} />}
    >
      <Sheet label={m.replay()}>
        <div className={styles.head}>
          <div>
            <h2>{title}</h2>
            {note && <Hint>{note}</Hint>}
          </div>
          {cameFromArcade && (
            <Button aria-label={m.close()} title={m.close()} onClick={() => history.back()}>
              <Icon icon={X} size={18} />
            </Button>
          )}
        </div>
        {runLabels.length > 0 && (
          <RadioGroup
            label={m.replay_whose_run()}
            options={runLabels.map((label, value) => ({ value, label }))}
            value={shownRun}
            onChange={showRun}
          />
        )}
        <div className={styles.transport}>
          <Button
            primary
            autoFocus
            aria-label={isPlaying ? m.pause() : m.replay_play()}
            onClick={() => controller.toggle()}
          >
            {isPlaying ? <Icon icon={Pause} size={18} /> : <Icon icon={Play} size={18} />}
          </Button>
          <div className={styles.slider}>
            <SliderMarks marks={marks?.value?.marks ?? []} lengthMs={lengthMs} />
            <input
              type="range"
              aria-label={m.replay_time()}
              aria-valuetext={formatClock(ms)}
              max={lengthMs}
              step="any"
              value={ms}
              onChange={({ target }) => controller.seek(target.valueAsNumber)}
            />
          </div>
          <Hint>
            {formatClock(ms)} / {formatClock(lengthMs)}
          </Hint>
        </div>
        <MarkList
          found={marks}
          onChoose={({ ms: markMs, fromMs }) =>
            controller.continueFrom({ ms: fromMs ?? markMs, speed, isPlaying: fromMs !== undefined })
          }
        />
        <RadioGroup
          label={m.replay_speed()}
          inRow
          options={SPEEDS}
          value={speed}
          onChange={(to) => controller.setSpeed(to)}
        />
        <ReplayShare {...{ manifest, replay, result }} />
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
        return openReplay(game, replay);
      } catch (cause) {
        const claimed = headingOf(
          manifest,
          { ...replay, mode: modeOf(replay.recording.setup) },
          !replay.run,
        ).title;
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

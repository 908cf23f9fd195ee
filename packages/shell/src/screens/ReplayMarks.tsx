import type { Recording } from "@carom/engine";
import { errorMessageOf } from "@carom/storage";
import { type AsyncResult, ErrorText, Hint } from "@carom/ui";
import { type ReactNode, useEffect, useRef, useState } from "react";
import * as v from "valibot";
import { m } from "#messages";
import type { Game, ReplayMark } from "../game.ts";
import { readHistoryState, writeHistoryState } from "../navigation.ts";
import styles from "./replay.module.css";

type FindMarks = Game<unknown, unknown, unknown, unknown, object>["replayMarks"];
type Marks = AsyncResult<Awaited<ReturnType<NonNullable<FindMarks>>>>;

/** The marks of a recording. Undefined while the game is still looking for them. */
export function useReplayMarks(
  game: { replayMarks?: FindMarks },
  recording: Recording,
  playback: { timeOfInput(index: number): number },
): Marks | undefined {
  const [found, setFound] = useState<Marks & { recording: Recording }>();
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    game.replayMarks?.(recording, { signal, timeOfInput: (index) => playback.timeOfInput(index) }).then(
      (value) => signal.aborted || setFound({ recording, value }),
      (error: unknown) => signal.aborted || setFound({ recording, error }),
    );
    return () => lifetime.abort();
  }, [game, recording, playback]);
  if (!game.replayMarks) return {};
  return found?.recording === recording ? found : undefined;
}

/** The marks over the slider's track. */
export function SliderMarks({
  marks,
  lengthMs,
}: {
  marks: readonly ReplayMark[];
  lengthMs: number;
}): ReactNode {
  return (
    <div className={styles.ticks} aria-hidden>
      {marks.map(({ ms, colour }, k) => (
        <i key={k} style={{ left: `${(100 * ms) / (lengthMs || 1)}%`, background: colour }} />
      ))}
    </div>
  );
}

/** A button for each mark, and the details of the one that is chosen. */
export function MarkList({
  found,
  onChoose,
}: {
  found: Marks | undefined;
  onChoose: (mark: ReplayMark) => void;
}): ReactNode {
  // The choice is kept in the history entry, so that a reload or Back returns to that moment.
  const [chosenMs, setChosenMs] = useState(() => readHistoryState("markMs", v.number()));
  const chosen = found?.value?.marks.find(({ ms }) => ms === chosenMs);
  const mustReturn = useRef(true);
  useEffect(() => {
    if (!chosen || !mustReturn.current) return;
    mustReturn.current = false;
    onChoose(chosen);
  });
  function choose(mark: ReplayMark): void {
    mustReturn.current = false;
    const markMs = mark === chosen ? undefined : mark.ms;
    setChosenMs(markMs);
    writeHistoryState({ markMs });
    onChoose(mark);
  }
  if (!found) return <Hint>{m.replay_marks_pending()}</Hint>;
  if (found.error !== undefined)
    return <ErrorText>{m.replay_marks_failed({ reason: errorMessageOf(found.error) })}</ErrorText>;
  if (!found.value) return null;
  const { title, marks } = found.value;
  return (
    <>
      <fieldset className={styles.marks}>
        <legend>{title}</legend>
        {marks.map((mark, k) => (
          <button key={k} type="button" aria-pressed={mark === chosen} onClick={() => choose(mark)}>
            <i style={{ background: mark.colour }} /> {mark.label}
          </button>
        ))}
      </fieldset>
      {chosen?.details}
    </>
  );
}

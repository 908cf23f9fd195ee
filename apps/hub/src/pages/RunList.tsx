import type { Run } from "@carom/scoring";
import { describeScore, readHistoryState, replayAddress, runName, writeHistoryState } from "@carom/shell";
import { Button, formatSeconds } from "@carom/ui";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { GAMES } from "../games.ts";
import styles from "./pages.module.css";

const AT_A_TIME = 25;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

interface RunListProps {
  runs: readonly Run[];
  /** The ids of those that can be watched. */
  recorded: ReadonlySet<string>;
  /** Whether they are of several games and boards. */
  mixed?: boolean;
}

/** Runs, the latest first and a few at a time. */
export function RunList({ runs, recorded, mixed }: RunListProps): ReactNode {
  const [count, setCount] = useState(() => readHistoryState("runsShown", v.number()) ?? AT_A_TIME);
  function showMore(): void {
    writeHistoryState({ runsShown: 4 * count });
    setCount(4 * count);
  }
  return (
    <>
      <ul className={styles.list} aria-label="Your runs">
        {runs
          .slice(-count)
          .toReversed()
          .map((run) => {
            const { id, game, board, durationMs, finishedAt } = run;
            const manifest = GAMES.find((each) => each.id === game) ?? GAMES[0];
            return (
              <li key={id}>
                <div>
                  {mixed && <b>{`${manifest.title} · ${runName(manifest, run)}`}</b>}
                  {!mixed && board === undefined && <b>{runName(manifest, run)}</b>}
                  <small>
                    {WHEN.format(finishedAt)} · <span>{formatSeconds(durationMs)}</span>
                  </small>
                </div>
                <strong>{describeScore(manifest, run).text}</strong>
                {recorded.has(id) ? <a href={replayAddress(game, "run", id)}>Watch</a> : <span />}
              </li>
            );
          })}
      </ul>
      {runs.length > count && <Button onClick={showMore}>Show more</Button>}
    </>
  );
}

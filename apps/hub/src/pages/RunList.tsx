import type { Run } from "@carom/scoring";
import { Button, boardName, formatSeconds, replayAddress, scoreText } from "@carom/shell";
import { type ReactNode, useState } from "react";
import { GAMES } from "../games.ts";
import styles from "./pages.module.css";

const AT_A_TIME = 25;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

interface RunListProps {
  runs: readonly Run[];
  /** The ids of those that can be watched. */
  recorded: ReadonlySet<string> | undefined;
  /** Whether they are of several games and boards. */
  mixed?: boolean;
}

/** Runs, the latest first and a few at a time. */
export function RunList({ runs, recorded, mixed }: RunListProps): ReactNode {
  const [count, setCount] = useState(AT_A_TIME);
  return (
    <>
      <ul className={styles.list} aria-label="Your runs">
        {runs
          .slice(-count)
          .toReversed()
          .map(({ id, game, board, score, durationMs, finishedAt }) => {
            const manifest = GAMES.find((each) => each.id === game) ?? GAMES[0];
            return (
              <li key={id}>
                <div>
                  {mixed && <b>{`${manifest.title} · ${boardName(manifest, board)}`}</b>}
                  <small>
                    {WHEN.format(finishedAt)} · <span>{formatSeconds(durationMs)}</span>
                  </small>
                </div>
                <strong>{scoreText(manifest, score, board)}</strong>
                {recorded?.has(id) ? <a href={replayAddress(game, "run", id)}>Watch</a> : <span />}
              </li>
            );
          })}
      </ul>
      {runs.length > count && <Button onClick={() => setCount(4 * count)}>Show more</Button>}
    </>
  );
}

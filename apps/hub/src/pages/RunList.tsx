import { describeScore, hrefOf, readHistoryState, runName, writeHistoryState } from "@carom/shell";
import { Button, formatLocale, formatSeconds } from "@carom/ui";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { m } from "#messages";
import { findGame, GAMES } from "../games.ts";
import type { RunHistory } from "../run-history.ts";
import styles from "./pages.module.css";

const INITIAL_COUNT = 25;

interface RunListProps extends RunHistory {
  /** Whether each row names its game and board. */
  showsGame?: boolean;
}

/** Runs, the latest first. "Show more" makes the list four times as long. */
export function RunList({ runs, replayIds, showsGame }: RunListProps): ReactNode {
  const [count, setCount] = useState(() => readHistoryState("runsShown", v.number()) ?? INITIAL_COUNT);
  const dateFormat = new Intl.DateTimeFormat(formatLocale(), { dateStyle: "medium", timeStyle: "short" });
  function showMore(): void {
    writeHistoryState({ runsShown: 4 * count });
    setCount(4 * count);
  }
  return (
    <>
      <ul className={styles.list} aria-label={m.runs_title()}>
        {runs
          .slice(-count)
          .toReversed()
          .map((run) => {
            const { id, game, board, durationMs, finishedAt } = run;
            const manifest = findGame(game) ?? GAMES[0];
            return (
              <li key={id}>
                <div>
                  {showsGame && <b>{`${manifest.title} · ${runName(manifest, run)}`}</b>}
                  {!showsGame && board === undefined && <b>{runName(manifest, run)}</b>}
                  <small>
                    {dateFormat.format(finishedAt)} · <span>{formatSeconds(durationMs)}</span>
                  </small>
                </div>
                <strong>{describeScore(manifest, run).text}</strong>
                {replayIds.has(id) ? (
                  <a href={hrefOf({ name: "replay", game, source: "run", data: id })}>{m.watch()}</a>
                ) : (
                  <span />
                )}
              </li>
            );
          })}
      </ul>
      {runs.length > count && <Button onClick={showMore}>{m.runs_show_more()}</Button>}
    </>
  );
}

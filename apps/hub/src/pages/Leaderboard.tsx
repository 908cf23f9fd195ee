import { callServer, Hint, type Manifest, replayAddress, scoreText, useAnswer } from "@carom/shell";
import { type ReactNode, useCallback } from "react";
import * as v from "valibot";
import styles from "./pages.module.css";

const entriesSchema = v.array(v.object({ id: v.string(), name: v.string(), score: v.number() }));

export function Leaderboard({ manifest, board }: { manifest: Manifest; board: string }): ReactNode {
  const path = `boards/${manifest.id}/${encodeURIComponent(board)}`;
  const { value: entries, fault } = useAnswer(
    useCallback(async () => v.parse(entriesSchema, await callServer(path)), [path]),
  );
  if (!entries?.length) return <Hint>{fault ? `${fault}.` : entries && "Nobody is on it yet."}</Hint>;
  return (
    <ol className={styles.list} aria-label="Leaderboard">
      {entries.map(({ id, name, score }, k) => (
        <li key={id}>
          <div>
            <b>
              {k + 1}. <bdi>{name}</bdi>
            </b>
          </div>
          <strong>{scoreText(manifest, score, board)}</strong>
          <a href={replayAddress(manifest.id, "entry", id)}>Watch</a>
        </li>
      ))}
    </ol>
  );
}

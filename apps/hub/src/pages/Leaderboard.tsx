import { bestRunOf, type Run, sortKeyOf } from "@carom/scoring";
import { type Manifest, replayAddress, SendRunButton, scoreText, useSendStatus } from "@carom/shell";
import {
  callServer,
  canSendRun,
  clearSendStatus,
  errorMessageOf,
  isKnownToServer,
  publishedName,
} from "@carom/storage";
import { Button, confirm, ErrorText, Hint, useAsync, useObservable } from "@carom/ui";
import { type ReactNode, useCallback, useState } from "react";
import * as v from "valibot";
import styles from "./pages.module.css";
import { useScrollMemory } from "./scroll.ts";

const entrySchema = v.object({ id: v.string(), name: v.string(), score: v.number() });
type Entry = v.InferOutput<typeof entrySchema>;

/** Says that the server is being asked, or why it has not answered. */
export function Pending({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactNode {
  if (error === undefined) return <Hint>Loading…</Hint>;
  return (
    <>
      <Hint>The leaderboard can't be shown. {errorMessageOf(error)}.</Hint>
      <Button onClick={onRetry}>Try again</Button>
    </>
  );
}

function Row({
  manifest,
  board,
  entry,
  rank,
  own,
}: BoardProps & { entry: Entry; rank?: number; own: boolean }): ReactNode {
  return (
    <li aria-current={own || undefined}>
      <div>
        <b>
          {rank && `${rank}. `}
          <bdi>{entry.name}</bdi> {own && <mark>You</mark>}
        </b>
      </div>
      <strong>{scoreText(manifest, entry.score, board)}</strong>
      <a href={replayAddress(manifest.id, "entry", entry.id)}>Watch</a>
    </li>
  );
}

interface BoardProps {
  manifest: Manifest;
  board: string;
}

/** The run that belongs on the board: a daily's first, or else the best. */
function entrantOf(runs: readonly Run[]): Run | undefined {
  const latest = runs.at(-1);
  return latest?.day ? runs[0] : latest && bestRunOf(latest, runs);
}

/** A board's top, with the player's own entry. `runs` are their runs on it. */
export function Leaderboard({ manifest, board, runs }: BoardProps & { runs: readonly Run[] }): ReactNode {
  const entrant = entrantOf(runs.filter(canSendRun));
  const [receipt, name] = [useSendStatus(entrant?.id ?? ""), useObservable(publishedName)];
  const [asked, setAsked] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const path = `boards/${manifest.id}/${encodeURIComponent(board)}`;
  const { value, error: loadError } = useAsync(
    useCallback(
      async () => ({
        top: v.parse(v.array(entrySchema), await callServer(path)),
        own: isKnownToServer() ? v.parse(v.nullable(entrySchema), await callServer(`${path}/mine`)) : null,
      }),
      [path],
    ),
    // Each of these may have changed the board.
    [asked, receipt, name].join(),
  );
  useScrollMemory(value !== undefined);
  if (!value) return <Pending error={loadError} onRetry={() => setAsked(asked + 1)} />;
  const { top, own } = value;

  async function remove({ id }: Entry): Promise<void> {
    const text =
      "It leaves this leaderboard, and its Watch link stops working. The run stays among your own.";
    if (!(await confirm({ title: "Remove your entry?", text, confirm: "Remove" }))) return;
    await callServer(`runs/${id}`, { method: "DELETE" });
    setRefusal(undefined);
    clearSendStatus(entrant?.id ?? "");
    setAsked(asked + 1);
  }

  const isBetter =
    entrant && (!own || (!entrant.day && sortKeyOf(entrant) > sortKeyOf({ ...entrant, score: own.score })));
  const rows = own && !top.some(({ id }) => id === own.id) ? [...top, own] : top;
  return (
    <>
      {isBetter && !receipt && (
        <SendRunButton
          run={entrant}
          label={`Send your ${scoreText(manifest, entrant.score, board)} to the leaderboard`}
        />
      )}
      {isBetter && receipt && <Hint>{receipt}</Hint>}
      {rows.length === 0 && <Hint>Nobody is on it yet.</Hint>}
      {rows.length > 0 && (
        <ol className={styles.list} aria-label="Leaderboard">
          {rows.map((entry, k) => (
            <Row
              key={entry.id}
              {...{ manifest, board, entry }}
              rank={k < top.length ? k + 1 : undefined}
              own={entry.id === own?.id}
            />
          ))}
        </ol>
      )}
      {own && (
        <Button
          onClick={() =>
            void remove(own).catch((error: unknown) =>
              setRefusal(`It isn't removed. ${errorMessageOf(error)}.`),
            )
          }
        >
          Remove your entry
        </Button>
      )}
      <ErrorText>{refusal}</ErrorText>
    </>
  );
}

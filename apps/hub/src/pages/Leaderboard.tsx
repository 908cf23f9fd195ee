import { bestRunOf, type Run, sortKeyOf } from "@carom/scoring";
import {
  hrefOf,
  type Manifest,
  SendRunButton,
  scoreText,
  useScrollRestoration,
  useSendStatus,
} from "@carom/shell";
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
import { m } from "#messages";
import styles from "./pages.module.css";

const entrySchema = v.object({ id: v.string(), name: v.string(), score: v.number() });
type Entry = v.InferOutput<typeof entrySchema>;

interface BoardProps {
  manifest: Manifest;
  board: string;
}

/** Says that a leaderboard is loading, or why it failed to. */
export function LoadStatus({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactNode {
  if (error === undefined) return <Hint>{m.loading()}</Hint>;
  return (
    <>
      <Hint>{m.leaderboard_failed({ reason: errorMessageOf(error) })}</Hint>
      <Button onClick={onRetry}>{m.leaderboard_retry()}</Button>
    </>
  );
}

function EntryRow({
  manifest,
  board,
  entry,
  rank,
  isOwn,
}: BoardProps & { entry: Entry; rank?: number; isOwn: boolean }): ReactNode {
  return (
    <li aria-current={isOwn || undefined}>
      <div>
        <b>
          {rank && `${rank}. `}
          <bdi>{entry.name}</bdi> {isOwn && <mark>{m.leaderboard_you()}</mark>}
        </b>
      </div>
      <strong>{scoreText(manifest, entry.score, board)}</strong>
      <a href={hrefOf({ name: "replay", game: manifest.id, source: "entry", data: entry.id })}>{m.watch()}</a>
    </li>
  );
}

/** The run that would count on the leaderboard: a daily's first, or else the best. */
function findCandidate(runs: readonly Run[]): Run | undefined {
  const latest = runs.at(-1);
  return latest?.day ? runs[0] : latest && bestRunOf(latest, runs);
}

/** A board's top entries and the player's own. `runs` are the player's runs on that board. */
export function Leaderboard({ manifest, board, runs }: BoardProps & { runs: readonly Run[] }): ReactNode {
  const candidate = findCandidate(runs.filter(canSendRun));
  const [sendStatus, name] = [useSendStatus(candidate?.id ?? ""), useObservable(publishedName)];
  const [reloads, setReloads] = useState(0);
  const [removeError, setRemoveError] = useState<unknown>();
  const path = `boards/${manifest.id}/${encodeURIComponent(board)}`;
  const { value, error } = useAsync(
    useCallback(
      async () => ({
        top: v.parse(v.array(entrySchema), await callServer(path)),
        own: isKnownToServer() ? v.parse(v.nullable(entrySchema), await callServer(`${path}/mine`)) : null,
      }),
      [path],
    ),
    // A sent run or a new name may have changed the entries, so they are loaded again.
    [reloads, sendStatus, name].join(),
  );
  useScrollRestoration(value !== undefined);
  if (!value) return <LoadStatus error={error} onRetry={() => setReloads(reloads + 1)} />;
  const { top, own } = value;

  async function removeEntry({ id }: Entry): Promise<void> {
    const question = {
      title: m.leaderboard_remove_title(),
      text: m.leaderboard_remove_text(),
      confirm: m.leaderboard_remove_confirm(),
    };
    if (!(await confirm(question))) return;
    await callServer(`runs/${id}`, { method: "DELETE" });
    setRemoveError(undefined);
    clearSendStatus(candidate?.id ?? "");
    setReloads(reloads + 1);
  }

  const isWorthSending =
    candidate &&
    (!own || (!candidate.day && sortKeyOf(candidate) > sortKeyOf({ ...candidate, score: own.score })));
  const entries = own && !top.some(({ id }) => id === own.id) ? [...top, own] : top;
  return (
    <>
      {isWorthSending && !sendStatus && (
        <SendRunButton
          run={candidate}
          label={m.leaderboard_send({ score: scoreText(manifest, candidate.score, board) })}
        />
      )}
      {isWorthSending && sendStatus && <Hint>{sendStatus}</Hint>}
      {entries.length === 0 && <Hint>{m.leaderboard_empty()}</Hint>}
      {entries.length > 0 && (
        <ol className={styles.list} aria-label={m.leaderboard_title()}>
          {entries.map((entry, k) => (
            <EntryRow
              key={entry.id}
              {...{ manifest, board, entry }}
              rank={k < top.length ? k + 1 : undefined}
              isOwn={entry.id === own?.id}
            />
          ))}
        </ol>
      )}
      {own && (
        <Button onClick={() => void removeEntry(own).catch(setRemoveError)}>{m.leaderboard_remove()}</Button>
      )}
      <ErrorText>
        {removeError === undefined
          ? undefined
          : m.leaderboard_remove_failed({ reason: errorMessageOf(removeError) })}
      </ErrorText>
    </>
  );
}

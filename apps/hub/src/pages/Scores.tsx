import { bestRunOf, type Run, sortKeyOf } from "@carom/scoring";
import { boardName, describeScore, exportHistory, type Manifest, useServerState } from "@carom/shell";
import { callServer } from "@carom/storage";
import { Button, ButtonLink, formatCount, Hint, Select, Sparkline, StatList, useAsync } from "@carom/ui";
import { Download } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import * as v from "valibot";
import { GAMES } from "../games.ts";
import { type History, useHistory } from "../runs.ts";
import { Leaderboard, Pending } from "./Leaderboard.tsx";
import styles from "./pages.module.css";
import { RunList } from "./RunList.tsx";
import { useScrollMemory } from "./scroll.ts";

const SCORED = GAMES.filter(({ toy }) => !toy);
const UNRANKED = "unranked";
/** All days' dailies, as one line in the history. */
const withoutDay = (board: string): string => board.replace(/-\d{4}-\d\d-\d\d/, "");
const boardOf = ({ board }: Run): string => board ?? UNRANKED;

function OwnRuns({ manifest, runs, recorded }: History & { manifest: Manifest }): ReactNode {
  const latest = runs.at(-1);
  if (!latest) {
    return (
      <>
        <Hint>You have finished no run here yet.</Hint>
        <p>
          <ButtonLink href={`#/${manifest.id}`}>Play {manifest.title.toLowerCase()}</ButtonLink>
        </p>
      </>
    );
  }
  // Scores under older rules are listed, and don't compete.
  const rivals = runs.filter(({ version }) => version === latest.version);
  const best = bestRunOf(
    latest,
    rivals.map((run) => ({ ...run, board: latest.board })),
  );
  const shown = (run: Run): string => describeScore(manifest, run).text;
  return (
    <>
      {best && (
        <StatList
          figures={[
            { value: shown(best), label: "best" },
            { value: shown(latest), label: "latest" },
            { value: formatCount(runs.length), label: runs.length === 1 ? "run" : "runs" },
          ]}
        />
      )}
      {best && <Sparkline label="The trend of your scores" values={rivals.map(sortKeyOf)} />}
      <RunList key={latest.id} runs={runs} recorded={recorded} />
    </>
  );
}

export function Scores({ game, board: asked }: { game?: string; board?: string }): ReactNode {
  const history = useHistory();
  const all = history?.runs ?? [];
  const server = useServerState();
  const manifest = SCORED.find(({ id }) => id === (game ?? all.at(-1)?.game)) ?? SCORED[0];
  const runs = all.filter((run) => run.game === manifest.id);
  const [tries, setTries] = useState(0);
  const loadBoards = useCallback(
    async () =>
      server === "here" || server === "unreachable"
        ? v.parse(v.nullable(v.array(v.string())), await callServer(`boards/${manifest.id}`))
        : undefined,
    [server, manifest],
  );
  const { value: served, error: loadError } = useAsync(loadBoards, tries);
  useScrollMemory(history !== undefined);

  const own = runs.slice(-1).concat(runs).map(boardOf);
  const board = asked ?? own.at(0) ?? served?.at(0);
  // Of the player's own dailies, only the latest days get a line each.
  const boards = [
    ...new Set([
      ...(board ? [board] : []),
      ...own.filter((each) => each === withoutDay(each)),
      ...own.slice(-7),
      ...(served ?? []),
    ]),
  ].toSorted();
  function leaderboard(): ReactNode {
    if (server === "none")
      return <Hint>Leaderboards need the arcade's server, and this copy runs without one.</Hint>;
    if (served === null) return <Hint>{manifest.title} has none: your runs rank among your own.</Hint>;
    if (!served || !history) return <Pending error={loadError} onRetry={() => setTries(tries + 1)} />;
    if (!board) return <Hint>Nobody is on it yet.</Hint>;
    if (board === UNRANKED) return <Hint>Only ranked runs go on one.</Hint>;
    return (
      <Leaderboard key={board} {...{ manifest, board }} runs={runs.filter((run) => run.board === board)} />
    );
  }
  const go = (...parts: string[]): void => location.assign(`#/scores/${parts.join("/")}`);

  return (
    <div className={styles.wide}>
      <header className={styles.head}>
        <h1>Scores</h1>
        <Button disabled={runs.length === 0} onClick={() => void exportHistory(manifest)}>
          <Download size={18} /> CSV
        </Button>
      </header>
      <div className={styles.pair}>
        <Select
          label="Game"
          options={SCORED.map(({ id, title }) => ({ value: id, label: title }))}
          value={manifest.id}
          onChange={go}
        />
        {board && (
          <Select
            label="Mode"
            options={boards.map((value) => ({ value, label: boardName(manifest, value) }))}
            value={board}
            onChange={(to) => go(manifest.id, to)}
          />
        )}
      </div>
      <div className={styles.columns}>
        <section>
          <h2>Your runs</h2>
          {history ? (
            <OwnRuns
              manifest={manifest}
              recorded={history.recorded}
              runs={runs.filter((run) => withoutDay(boardOf(run)) === withoutDay(board ?? ""))}
            />
          ) : (
            <Hint>Loading…</Hint>
          )}
        </section>
        <section>
          <h2>Leaderboard</h2>
          {leaderboard()}
        </section>
      </div>
    </div>
  );
}

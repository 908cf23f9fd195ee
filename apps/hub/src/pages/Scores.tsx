import { findBoard, isPersonalBoard } from "@carom/scoring";
import {
  boardName,
  exportHistory,
  hrefOf,
  navigate,
  useScrollRestoration,
  useServerState,
} from "@carom/shell";
import { callServer } from "@carom/storage";
import { Button, ButtonLink, Hint, Icon, Select, useAsync } from "@carom/ui";
import { Download } from "lucide";
import { type ReactNode, useCallback, useState } from "react";
import * as v from "valibot";
import { m } from "#messages";
import { dailyGames, loadedGames } from "../games.ts";
import { useRunHistory } from "../use-run-history.ts";
import {
  firstBoardOf,
  listBoards,
  ONLINE,
  optionsOf,
  runsInSeries,
  selectBoard,
  UNRANKED,
} from "./board-list.ts";
import { HeadToHead } from "./HeadToHead.tsx";
import { Leaderboard, LoadStatus } from "./Leaderboard.tsx";
import { PersonalScores } from "./PersonalScores.tsx";
import styles from "./pages.module.css";

/** The player's runs beside the leaderboard. Without `game` or `board`, it opens on those of the latest run, or else on today's daily. */
export function Scores({ game, board: requestedBoard }: { game?: string; board?: string }): ReactNode {
  const history = useRunHistory();
  const allRuns = history?.runs ?? [];
  const server = useServerState();
  const [scoredGames] = useState(() => loadedGames().filter(({ toy }) => !toy));
  const manifest =
    scoredGames.find(({ id }) => id === (game ?? allRuns.at(-1)?.game)) ??
    dailyGames().at(0) ??
    scoredGames[0];
  const runs = allRuns.filter((run) => run.game === manifest.id);
  const [retries, setRetries] = useState(0);
  // The server answers null for a game that has no leaderboards.
  const loadBoards = useCallback(
    async () =>
      server === "here" || server === "unreachable"
        ? v.parse(v.nullable(v.array(v.string())), await callServer(`boards/${manifest.id}`))
        : undefined,
    [server, manifest],
  );
  const { value: serverBoards, error } = useAsync(loadBoards, retries);
  useScrollRestoration(history !== undefined);

  const board = selectBoard(manifest, requestedBoard, runs, serverBoards ?? []);
  const nameOf = (id: string): string =>
    id === ONLINE ? m.scores_online() : boardName(manifest, id === UNRANKED ? undefined : id);

  function renderLeaderboard(): ReactNode {
    if (server === "none") return <Hint>{m.leaderboard_no_server()}</Hint>;
    if (serverBoards === null) return <Hint>{m.leaderboard_none({ title: manifest.title })}</Hint>;
    if (isPersonalBoard(board) || findBoard(manifest, board)?.personal)
      return <Hint>{m.leaderboard_personal()}</Hint>;
    if (!serverBoards || !history)
      return <LoadStatus error={error} onRetry={() => setRetries(retries + 1)} />;
    if (!board) return <Hint>{m.leaderboard_empty()}</Hint>;
    if (board === UNRANKED) return <Hint>{m.leaderboard_unranked()}</Hint>;
    return (
      <Leaderboard key={board} {...{ manifest, board }} runs={runs.filter((run) => run.board === board)} />
    );
  }

  return (
    <div className={styles.content}>
      <header className={styles.titleRow}>
        <h1>{m.scores_title()}</h1>
        <Button disabled={runs.length === 0} onClick={() => void exportHistory(manifest)}>
          <Icon icon={Download} size={18} /> {m.scores_csv()}
        </Button>
      </header>
      <nav className={styles.today} aria-label={m.scores_today()}>
        <span aria-hidden>{m.scores_today()}</span>
        {dailyGames().map((each) => {
          const id = firstBoardOf(each);
          return (
            <ButtonLink
              key={each.id}
              plain={each !== manifest || id !== board}
              href={hrefOf({ name: "scores", game: each.id, board: id })}
            >
              {each.daily}
            </ButtonLink>
          );
        })}
      </nav>
      <div className={styles.filters}>
        <Select
          label={m.scores_game()}
          options={scoredGames.map(({ id, title }) => ({ value: id, label: title }))}
          value={manifest.id}
          onChange={(id) => navigate({ name: "scores", game: id })}
        />
        {board && (
          <Select
            label={m.scores_mode()}
            options={optionsOf(listBoards(manifest, runs, [board, ...(serverBoards ?? [])]), nameOf)}
            value={board}
            onChange={(id) => navigate({ name: "scores", game: manifest.id, board: id })}
          />
        )}
      </div>
      <div className={styles.columns}>
        {board === ONLINE && (
          <section>
            <h2>{m.rivals_title()}</h2>
            <HeadToHead key={manifest.id} runs={runs} />
          </section>
        )}
        <section>
          <h2>{m.runs_title()}</h2>
          {history ? (
            <PersonalScores
              manifest={manifest}
              mode={findBoard(manifest, board)?.mode}
              replayIds={history.replayIds}
              runs={runsInSeries(manifest, runs, board)}
            />
          ) : (
            <Hint>{m.loading()}</Hint>
          )}
        </section>
        {board !== ONLINE && (
          <section>
            <h2>{m.leaderboard_title()}</h2>
            {renderLeaderboard()}
          </section>
        )}
      </div>
    </div>
  );
}

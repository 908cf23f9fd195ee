// Reads a leaderboard over HTTP, from a small database and a large one in turn.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "libsql";
import { launchArcade } from "../../e2e/server.ts";
import { ROOT } from "./bundle.ts";
import { percentile, type ResultTable, roundFigure } from "./suite.ts";

/** The worst case: every run is by another player, and on the board that is read. */
function seedDatabase(folder: string, runs: number): void {
  const db = new Sqlite(join(folder, "carom.db"));
  db.exec(`
    with recursive n(k) as (select 1 union all select k + 1 from n where k < ${runs})
    insert into entries (game, version, board, player, id, name, score, merit, received, removed)
    select 'block-puzzle', 1, 'classic', printf('%032d', k), printf('%032d', k), 'Player', k * 7919 % 99991, k * 7919 % 99991, k, 0 from n;
    insert into runs (id, player, game, version, board, score, removed, recording)
    select id, player, game, version, board, score, 0, hex(zeroblob(150)) from entries;
    pragma wal_checkpoint(truncate)`);
  db.close();
}

export async function measureLeaderboards(): Promise<ResultTable> {
  const servers = [];
  for (const runs of [10_000, 1_000_000]) {
    const folder = mkdtempSync(join(tmpdir(), "carom-"));
    servers.push({
      runs,
      folder,
      times: new Array<number>(),
      ...(await launchArcade(ROOT, { DATA_DIR: folder })),
    });
    seedDatabase(folder, runs);
  }
  for (let round = 0; round < 500; round++) {
    for (const { base, times } of servers) {
      const start = performance.now();
      const text = await (await fetch(`${base}api/boards/block-puzzle/classic`)).text();
      times.push(performance.now() - start);
      if (text.split("Player").length !== 101) throw new Error(`Expected a top 100: ${text}`);
    }
  }
  const table: ResultTable = {};
  for (const { runs, folder, child, times } of servers) {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true });
    const ms = percentile(times, 0.5);
    table[`${runs} runs`] = {
      "ms a read": roundFigure(ms),
      "× the first": roundFigure(ms / percentile(servers[0].times, 0.5)),
    };
  }
  return table;
}

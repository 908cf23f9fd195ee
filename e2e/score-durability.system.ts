// On SQLite, or on PostgreSQL if TEST_DATABASE_URL names an empty database.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { finishedRun } from "./runs.ts";
import { launchArcade } from "./server.ts";

test("a score that was acknowledged survives kill -9, until the host removes it", async ({ request }) => {
  const env = { DATA_DIR: test.info().outputPath(), DATABASE_URL: process.env.TEST_DATABASE_URL };
  const first = await launchArcade("..", env);
  const answer = await request.post(`${first.base}api/runs`, {
    data: { recording: finishedRun(1).recording, name: "Zoë", key: "a".repeat(32) },
  });
  first.child.kill("SIGKILL");
  await once(first.child, "exit");
  const id = /"id":"(\w+)"/.exec(await answer.text())![1];

  const { child, base } = await launchArcade("..", env);
  const board = async () => (await request.get(`${base}api/boards/block-puzzle/compact`)).text();
  try {
    expect(await board()).toContain(id);
    const link = `${base}#/block-puzzle/replay/entry/${id}`;
    execFileSync(process.execPath, ["../apps/server/dist/main.js", "--remove", link], {
      env: { ...process.env, ...env },
    });
    expect(await board()).toBe("[]");
  } finally {
    child.kill();
  }
});

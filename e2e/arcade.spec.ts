import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import backup from "./formats/backup-v1.json" with { type: "json" };
import links from "./formats/links-v1.json" with { type: "json" };
import { link, offer, runsOn, save } from "./hub.ts";
import { Player, test } from "./player.ts";
import { losePuzzle } from "./runs.ts";

test.skip(({ hasTouch }) => hasTouch, "Nothing here depends on the screen");

test("a run is watched, scrubbed, shared as a file and a link, and its seed tried", async ({
  player,
  page,
}) => {
  await page.goto("/#/block-puzzle/mode/compact");
  const score = await losePuzzle(player);
  await link(page, "Watch").click();
  await page.getByRole("slider", { name: "Time" }).press("End");
  await expect(player.score).toHaveText(score);
  await page.getByRole("slider", { name: "Time" }).press("Home");
  await page.getByLabel("4×").click();
  if (await page.getByRole("button", { name: "Play" }).isVisible()) await player.press("Play");
  await expect(player.score).toHaveText(score);

  const file = await save(player, "File");
  await player.press("Link");
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(page.getByRole("heading", { name: `Compact: ${score}` })).toBeVisible();
  await page.goto("/#/replays");
  await offer(
    page,
    Buffer.from(
      String(file).replace('"game":"block-puzzle","version":1', '"game":"block-puzzle","version":0'),
    ),
  );
  await expect(page.getByRole("alert")).toContainText(
    new RegExp(`version 0 of the rules.*Compact: ${score}`),
  );
  await page.goBack();
  await offer(page, file);
  await link(page, "Play the same deal").click();
  expect(await losePuzzle(player)).toBe(score);
  await expect(player.results).toContainText(`Unranked. You matched ${score}`);
});

test("nothing is sent until the player agrees, and a run made offline is sent later", async ({
  player,
  page,
}) => {
  const posts: string[] = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await page.goto("/#/block-puzzle/mode/daily");
  const score = await losePuzzle(player);
  await page.getByText("Put it on the leaderboard").click();
  await page.getByLabel("Your name").fill(" <i>Zoë</i> ");
  expect(posts).toEqual([]);
  await page.context().setOffline(true);
  await player.press("Agree and send");
  await expect.poll(() => player.errors.splice(0)).toEqual([expect.stringContaining("DISCONNECTED")]);
  await page.context().setOffline(false);
  await expect(player.results).toContainText("number 1 on the leaderboard");

  await link(page, "See it").click();
  await page.getByRole("list", { name: "Leaderboard" }).getByRole("link").click();
  await expect(page.getByRole("heading", { name: "<i>Zoë</i>" })).toContainText(score);
  await link(page, "Back to the hub").click();
  await expect(page.getByText("1 day in a row")).toBeVisible();
});

test("a backup of format 1 merges once, a damaged one not at all, and an export holds it all", async ({
  player,
  page,
  browser,
}) => {
  const fixture = readFileSync("formats/backup-v1.json");
  await page.goto("/#/settings");
  await offer(
    page,
    Buffer.from(String(fixture).replace(/("recording": "AQ|"recording": "A.)..../, "$1////")),
  );
  await expect(page.getByRole("alert")).toContainText("is damaged");
  expect(JSON.parse(String(await save(player, "Export")))).toMatchObject({ runs: [], preferences: {} });
  await offer(page, fixture);
  await expect(page.getByText(/^Imported \d+ items/)).toBeVisible();
  const exported = await save(player, "Export");
  const { runs, preferences, belongings } = backup;
  const { identity, theme, "saved:block-puzzle:compact": saved } = preferences;
  expect(JSON.parse(String(exported))).toMatchObject({
    runs,
    saves: [saved.value],
    preferences: { identity, theme },
    belongings,
  });

  const other = await Player.at(await browser.newPage(), false);
  for (const answer of [/^Imported/, /here already/]) {
    await other.page.goto("/#/settings");
    await offer(other.page, exported);
    await expect(other.page.getByText(answer)).toBeVisible();
  }
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await link(other.page, "Replays").click();
  await link(other.page, "Watch").click();
  await expect(other.page.getByRole("region", { name: "Replay" })).toBeVisible();
  await link(other.page, "Back to the hub").click();
  await other.page.getByRole("link", { name: "Continue your game" }).click();
  await expect(other.page.getByText("Play goes on with it")).toBeVisible();
});

test("a replay file and the links of format 1 open", async ({ player: { page } }) => {
  await page.goto("/#/replays");
  await offer(page, readFileSync("formats/replay-v1.json"));
  await expect(page.getByText("Compact: 118")).toBeVisible();
  for (const [address, sign] of [
    [links.challenge, "The score to beat: 118"],
    [links.replay, "Compact: 118"],
    [links.scene, "5 balls"],
  ]) {
    await page.goto(`/${address}`);
    await expect(page.getByText(sign)).toBeVisible();
  }
});

test("the scores page shows 10,000 runs a few at a time", async ({ player: { page } }) => {
  const runs = Array.from({ length: 10_000 }, (_, k) => ({
    id: `run-${k}`,
    game: "aim-trainer",
    version: 1,
    board: "grid",
    score: k % 977,
    durationMs: 60_000,
    finishedAt: k,
  }));
  await page.goto("/#/settings");
  await offer(
    page,
    Buffer.from(
      JSON.stringify({ format: "carom-backup", version: 1, runs, preferences: {}, belongings: {} }),
    ),
  );
  await expect(page.getByText("Imported 10,000 items")).toBeVisible();
  await link(page, "Scores").click();
  await expect(page.getByRole("definition")).toHaveText(["976", "229", "10,000"]);
  await expect(runsOn(page)).toHaveCount(25);
});

test("a key is bound anew", async ({ player, page }) => {
  await page.goto("/#/settings");
  await page.getByText("Block puzzle").click();
  await page.getByRole("button", { name: "Hint" }).press("Enter");
  await page.keyboard.press("j");
  await page.goto("/#/block-puzzle");
  await player.press("Play");
  await player.expectPhase("playing");
  await page.keyboard.press("j");
  await expect(player.dialog).toContainText("A hint makes this run unranked");
});

test("50 changes of game leave one canvas and one frame loop", async ({ player, page }) => {
  await page.goto("/");
  for (let k = 0; k < 50; k++) {
    const [game, title] = k % 2 ? ["air-hockey", "Air hockey"] : ["block-puzzle", "Block puzzle"];
    await page.evaluate((hash) => void (location.hash = hash), `#/${game}`);
    await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("canvas")).toHaveCount(1);
  await player.expectPhase("countdown");
  const loops = await page.evaluate(async () => {
    const request = requestAnimationFrame;
    let requests = 0;
    await new Promise(request);
    window.requestAnimationFrame = (callback) => (requests++, request(callback));
    await new Promise(request);
    return requests;
  });
  expect(loops).toBe(1);
});

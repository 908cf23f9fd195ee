import { expect } from "@playwright/test";
import { importRuns } from "./backups.ts";
import { type Player, test } from "./player.ts";
import { losePuzzle, placePiece } from "./runs.ts";

test.use({ timezoneId: "Asia/Seoul" });

/** 07:30 on 25 December in Seoul, when it is still the 24th in UTC. */
const NOW = "2026-12-24T22:30Z";

const follow = (player: Player, name: string | RegExp) =>
  player.activate(player.page.getByRole("link", { name }).first());

/** Puzzle dailies from when they changed at midnight UTC, each played in Seoul's next morning. */
const OLD_DAILIES = [
  ["2026-12-22", 1600],
  ["2026-12-23", 350],
].map(([day, score]) => ({
  id: `old-${day}`,
  game: "block-puzzle",
  version: 1,
  mode: "daily",
  day,
  board: `daily-${day}`,
  score,
  durationMs: 1,
  finishedAt: Date.parse(`${day}T23:00Z`),
}));

test("a daily is of the player's own date, keeps an older streak going, and its result can be seen again", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(NOW);
  await importRuns(page, OLD_DAILIES);
  await page.goto("/");
  await expect(page.getByText("2 days in a row")).toBeVisible();
  await expect(page.getByText("Best 1,600 in Daily", { exact: true })).toBeVisible();
  await follow(player, "Daily puzzle");
  await expect(page.getByRole("region", { name: "Menu" })).toContainText(/25 December 2026.*300.*700.*1,500/);
  const score = await losePuzzle(player);
  await expect(player.results).toContainText(/3-day streak.*Next daily in 16 h 30 min/);

  await page.goto("/");
  await follow(player, "Daily puzzle");
  await expect(player.results.getByRole("heading")).toHaveText(score);
  await player.press("Menu");
  await follow(player, `See your result: ${score}`);
  await expect(player.results).toContainText("25 December 2026");

  await page.clock.setFixedTime("2026-12-25T15:00Z");
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Daily puzzle" })).toHaveAttribute("href", /mode\/daily$/);
  await follow(player, "3 days in a row");

  // An old result doesn't start today's one ranked try.
  await follow(player, /^25/);
  await follow(player, /Your result/);
  await player.press("Play today's daily");
  const menu = page.getByRole("region", { name: "Menu" });
  await expect(menu).toContainText("26 December 2026");

  // A menu that stays open follows the date, and the best of the earlier dailies is there to beat.
  await page.clock.setFixedTime("2026-12-26T15:00Z");
  await expect(menu).toContainText("27 December 2026");
  await player.press("Play");
  await expect(page.locator("header [data-passed]")).toHaveText("1,600");

  // A reload after midnight still finds the daily that was being played.
  await placePiece(player);
  await page.clock.setFixedTime("2026-12-27T15:01Z");
  await page.reload();
  await expect(menu).toContainText("You have a saved game from 2026-12-27");
});

test("a link to a daily that has not begun here is no practice for it", async ({ player, page }) => {
  await page.clock.setFixedTime(NOW);
  await page.goto("/#/dailies/2026-12-24");
  const link = await page.getByRole("link", { name: "Play", exact: true }).first().getAttribute("href");
  await page.clock.setFixedTime("2026-12-23T03:00Z");
  await page.goto(link!);
  await expect(page.getByText("Its daily hasn't begun where you are")).toBeVisible();
  await player.expectPhase("menu");
});

test("the calendar shows the medals, and a past day is played unranked", async ({ player, page }) => {
  await page.clock.setFixedTime(NOW);
  await importRuns(page, OLD_DAILIES);
  await page.goto("/");
  await follow(player, "2 days in a row");
  for (const name of ["22 Gold medal", "23 Bronze medal"])
    await expect(page.getByRole("link", { name })).toBeVisible();
  await expect(page.getByRole("link", { name: "26", exact: true })).toHaveCount(0);
  await player.activate(page.getByRole("link", { name: "20", exact: true }));
  await expect(page.getByRole("heading", { name: "20 December 2026" })).toBeVisible();
  await follow(player, /^Play$/);
  await expect(page.getByRole("region", { name: "Menu" })).toContainText("20 December 2026");
  await losePuzzle(player);
  await expect(player.results).toContainText("Unranked");
  await page.goto("/#/dailies");
  await expect(page.getByRole("link", { name: "20", exact: true })).toBeVisible();
});

test("Continue and the dailies are on the first screen, with the first games", async ({ player, page }) => {
  await page.goto("/#/block-puzzle/mode/compact");
  await player.press("Play");
  await placePiece(player);
  await page.goto("/");
  for (const name of [/^Continue/, "Daily puzzle", "Daily aim run", "Daily carrom", "Air hockey"])
    await expect(page.getByRole("link", { name })).toBeInViewport({ ratio: 1 });
});

test("a newcomer's Scores opens on today's daily, and leads to playing it", async ({ player, page }) => {
  await page.goto("/#/scores");
  await expect(page.getByLabel("Mode")).toHaveValue(/^Daily/);
  await follow(player, "Daily aim run");
  await expect(page.getByLabel("Mode")).toHaveValue(player.touch ? /^Daily.*touch$/ : /^Daily [\d-]+$/);
  await follow(player, "Play Aim trainer");
  await expect(page.getByRole("radio", { name: "Daily" })).toBeChecked();
});

test("a result goes to the share sheet as a picture and a link, and is shown where there is no sheet", async ({
  player,
  page,
}) => {
  if (player.touch) {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files, text, url }: ShareData = {}) => {
        const [file] = files!;
        const { width } = await createImageBitmap(file);
        document.documentElement.dataset.shared = `${file.type} ${width} ${text} ${url}`;
      };
    });
  }
  await page.goto("/#/block-puzzle/mode/compact");
  const score = await losePuzzle(player);
  await player.press("Share result");
  const text = `Carom Block puzzle · .* · ${score} http.*/block-puzzle/with/`;
  if (player.touch)
    await expect(page.locator("html")).toHaveAttribute("data-shared", new RegExp(`^image/png 1080 ${text}`));
  else {
    await expect(page.getByRole("textbox", { name: "Result and link" })).toHaveValue(new RegExp(text));
    await expect(page.getByRole("link", { name: "Save the picture" })).toBeVisible();
  }
});

test("the hub names a preview picture by its full URL, which is served", async ({ request }) => {
  const [, url] = /og:image" content="([^"]+)"/.exec(await (await request.get("/")).text())!;
  expect(url).toMatch(/^http:\/\/127/);
  expect((await request.get(url)).headers()["content-type"]).toBe("image/png");
});

import { expect } from "@playwright/test";
import { downloadVia, link, runsOn, uploadFile } from "./hub.ts";
import { Player, test } from "./player.ts";
import { losePuzzle } from "./runs.ts";

test.skip(({ hasTouch }) => hasTouch, "Nothing here depends on the screen");

test("a run is sent from Scores later, is marked as one's own, follows a new name, and can be removed", async ({
  player,
  page,
}) => {
  await page.goto("/#/block-puzzle/mode/compact");
  const score = await losePuzzle(player);
  await link(page, "Back to the hub").click();
  await expect(page.getByRole("link", { name: "Block puzzle" })).toContainText(`Best ${score} in Compact`);
  await link(page, "Scores").click();
  await page.getByText(`Send your ${score} to the leaderboard`).click();
  await page.getByLabel("Your name").fill("김");
  await player.press("Agree and send");
  const own = page
    .getByRole("list", { name: "Leaderboard" })
    .getByRole("listitem")
    .filter({ hasText: "You" });
  await expect(own).toContainText("김");

  await link(page, "Settings").click();
  await page.getByLabel("Your name").fill("Kim");
  await player.press("Save");
  await link(page, "Scores").click();
  await expect(own).toContainText("Kim");
  await player.press("Remove your entry");
  await player.press("Remove");
  const sendAgain = page.getByRole("button", { name: `Send your ${score}` });
  await expect(sendAgain).toBeVisible();
  await expect(own).toHaveCount(0);
  await sendAgain.click();
  await expect(own).toContainText(score);
});

test("Scores says whether it is loading, offline or refused, and tries again", async ({ player, page }) => {
  const board = page.locator("section").filter({ hasText: "Leaderboard" });
  let answer: "never" | "offline" | "refused" | "well" = "never";
  await page.route("**/api/boards/**", (route) => {
    if (answer === "offline") return route.abort();
    if (answer === "refused")
      return route.fulfill({
        status: 429,
        headers: { "carom-api": "1" },
        json: { error: "Too many requests" },
      });
    return answer === "well" ? route.continue() : undefined;
  });
  await page.goto("/#/scores/aim-trainer/flick-touch");
  await expect(board).toContainText("Loading");
  answer = "offline";
  await page.reload();
  await expect(board).toContainText("can't be reached");
  answer = "refused";
  await player.press("Try again");
  await expect(board).toContainText("Too many requests");
  answer = "well";
  await player.press("Try again");
  await expect(board).toContainText("Nobody is on it yet");
  player.errors.length = 0;
});

test("an import says which settings differ, and takes them if asked", async ({ player, page, browser }) => {
  const other = await Player.at(await browser.newPage(), false);
  await other.page.goto("/#/settings");
  await other.page.getByLabel("Dark").click();
  await page.goto("/#/settings");
  await page.getByLabel("Light").click();
  await uploadFile(page, await downloadVia(other, "Export"));
  await expect(page.getByText("The backup differs from this device in: theme.")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await player.press("Use the backup's settings");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await other.page.close();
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
  await uploadFile(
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

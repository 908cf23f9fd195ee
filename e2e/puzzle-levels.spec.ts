import { expect } from "@playwright/test";
import { importRuns } from "./backups.ts";
import { waitForColour } from "./find-by-colour.ts";
import { type Player, test } from "./player.ts";
import { losePuzzle, placePiece } from "./runs.ts";

const [BOARD_COLOUR, SLOT_COLOUR, GUIDE_COLOUR] = ["#fdfbf6", "#e5a91c", "#b9a6d6"];

const follow = (player: Player, name: string) =>
  player.activate(player.page.getByRole("link", { name, exact: true }).first());

test("the first level is solved by dragging as its guide shows, and its stars reach the list", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.vibrate = (pattern) =>
      Boolean((document.documentElement.dataset.vibration = JSON.stringify(pattern)));
  });
  await player.open("Block puzzle");
  await expect(page.getByRole("radio", { name: player.touch ? "Compact" : "Classic" })).toBeChecked();
  await follow(player, "Levels");
  await expect(page.locator("ol a")).toHaveCount(60);
  await follow(player, "Play level 1");
  await expect(page).toHaveURL(/block-puzzle\/level\/1$/);
  await player.press("Play");
  await player.expectPhase("playing");
  const [board, tray] = [await waitForColour(player, BOARD_COLOUR), await waitForColour(player, SLOT_COLOUR)];
  const cell = (board.width * 40) / 374;
  for (const [slot, rows] of [1, 3, 2].entries()) {
    await player.wait(700);
    const [across, down] = player.touch ? [(slot + 0.5) / 3, 0.5] : [0.5, (slot + 0.5) / 3];
    await player.down({ x: tray.x + across * tray.width, y: tray.y + down * tray.height });
    await player.wait(17);
    const guide = await waitForColour(player, GUIDE_COLOUR);
    // A finger holds the piece above itself.
    const lift = player.touch ? (1.05 + rows / 2) * cell : 0;
    await player.move({ x: guide.x + guide.width / 2, y: guide.y + guide.height / 2 + lift });
    await player.up();
  }
  await player.wait(2200);
  await expect(player.results.getByRole("heading")).toHaveText("3 pieces");
  await expect(page.locator("html")).toHaveAttribute("data-vibration", "[40,50,40,50,120]");
  await expect(player.results).toContainText("Your first run");
  await page.reload();
  await expect(player.results.getByRole("img", { name: "3 of 3 stars" }).first()).toBeVisible();
  await follow(player, "Next level");
  await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();
  await follow(player, "All levels");
  await expect(page.getByText("3 of 180 stars")).toBeVisible();
  await expect(page.getByRole("radio", { name: /Mint/ })).toBeDisabled();
  await follow(player, "Block puzzle");
  await expect(page.getByRole("radio", { name: player.touch ? "Compact" : "Classic" })).toBeChecked();
});

test("stars from a backup open a theme, which colours the game", async ({ player, page }) => {
  const runs = [1, 2, 3, 4, 5, 6, 7].map((level) => ({
    id: `level-${level}`,
    game: "block-puzzle",
    version: 1,
    mode: "level",
    board: `personal-level-00${level}`,
    score: 3,
    lowerIsBetter: true,
    durationMs: 1,
    finishedAt: level,
  }));
  await importRuns(page, runs);
  await page.goto("/#/block-puzzle/levels");
  await expect(page.getByText("21 of 180 stars")).toBeVisible();
  await player.activate(page.getByRole("radio", { name: "Mint" }));
  const last = page.getByRole("link", { name: /^60/ });
  await player.activate(last);
  await expect(page.getByRole("heading", { name: "Level 60" })).toBeVisible();
  await page.goBack();
  await expect(last).toBeInViewport();
  await follow(player, "Play level 8");
  await expect(page.locator("[data-phase]")).toHaveCSS("background-color", "rgb(143, 220, 194)");
  await page.goto("/#/block-puzzle/level/61");
  await expect(page.getByText("The levels are 1 to 60.")).toBeVisible();
});

test("the best score is in view until it is passed", async ({ player, page }) => {
  await importRuns(page, [
    {
      id: "old",
      game: "block-puzzle",
      version: 1,
      mode: "compact",
      board: "compact",
      score: 6,
      durationMs: 1,
      finishedAt: 1,
    },
  ]);
  await page.goto("/#/block-puzzle/mode/compact");
  await player.press("Play");
  const best = page.locator("header [data-passed]");
  await expect(best).toHaveText("6");
  for (const piece of "123123") await placePiece(player, piece);
  await expect(best).toHaveText("New best");
});

test("a review marks three moves, goes to each, and offers an unranked retry from there", async ({
  player,
  page,
}) => {
  await page.goto("/#/block-puzzle/mode/compact");
  await losePuzzle(player);
  await follow(player, "Review your costliest moves");
  const moves = page.getByRole("group", { name: "The moves that cost most" }).getByRole("button");
  await expect(moves).toHaveCount(3);
  await player.activate(moves.last());
  await player.expectPhase("paused");
  await expect(page.getByRole("img", { name: /^Better: row \d/ })).toBeVisible();
  // Moves by keys are quick, and a replay gives each at least 300 ms.
  const number = Number((await moves.last().innerText()).replace(/\D/g, ""));
  expect(Number(await page.getByRole("slider").inputValue())).toBeGreaterThanOrEqual(300 * number - 1);
  await follow(player, "Retry from here");
  await player.expectPhase("menu");
  await page.goBack();
  await expect(moves.last()).toHaveAttribute("aria-pressed", "true");
  await player.expectPhase("paused");
  await follow(player, "Retry from here");
  await player.press("Play");
  await expect(page.getByText("Unranked", { exact: true })).toBeVisible();
  await expect(page.getByRole("cell", { name: "filled" }).first()).toBeAttached();
});

test("a level that was left is continued from the hub, on its own page", async ({ player, page }) => {
  await page.goto("/#/block-puzzle/level/16");
  await player.press("Play");
  await placePiece(player);
  await page.goto("/");
  await player.activate(page.getByRole("link", { name: /^Continue/ }));
  await expect(page).toHaveURL(/level\/16$/);
  await player.press("Play");
  await expect(page.getByText(/^1 of \d+ pieces for$/)).toBeVisible();
});

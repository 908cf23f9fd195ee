import { createComputer, rules, SKILLS } from "@carom/air-hockey/rules";
import { packRecording, Session } from "@carom/engine";
import { expect } from "@playwright/test";
import { importRuns } from "./backups.ts";
import { findTable } from "./hockey-table.ts";
import { Player, test } from "./player.ts";

/** A stored match in which Ace played red against Rookie. */
function winAgainstRookie() {
  const session = new Session(rules, { mode: "computer", level: 1 }, 1, {
    bots: [createComputer(0, 1, SKILLS[4]), createComputer(1, 1, SKILLS[1])],
  });
  session.advanceTo(600_000);
  const { score, board, winner } = session.status;
  const recording = Buffer.from(packRecording(session.recording())).toString("base64");
  const run = {
    id: "win",
    game: rules.id,
    version: 1,
    mode: "computer",
    score,
    board,
    winner,
    durationMs: session.now,
    finishedAt: 1,
    recording,
  };
  return { run, goals: session.state.goals };
}

test("a win maps its goals, marks them in the replay, earns stars and offers the next opponent", async ({
  player,
  page,
}) => {
  const { run, goals } = winAgainstRookie();
  await importRuns(page, [run]);
  await page.goto("/#/air-hockey/result/win");
  await expect(player.results.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(player.results.getByRole("img", { name: /map of the table/ }).locator("circle")).toHaveCount(
    goals[0] + goals[1],
  );

  await player.activate(page.getByRole("link", { name: "Watch" }));
  await player.activate(page.getByRole("group", { name: "Goals" }).getByRole("button", { name: /^5:/ }));
  await expect(player.score).toHaveText(/^5:/);
  await page.goBack();
  await player.press("Next: play Slugger");
  await player.expectPhase("countdown");
  await page.keyboard.press("Escape");
  await player.press("Menu");
  await expect(page.getByRole("radio", { name: "Slugger 0 of 3 stars" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Rookie 3 of 3 stars" })).toBeVisible();
});

test("a trick shot counts its tries, and is listed as made", async ({ player, page }) => {
  await player.open("Air hockey");
  await player.activate(page.getByRole("link", { name: "Trick shots" }));
  await player.activate(page.getByRole("link", { name: "Straight shot" }));
  await player.press("Play");
  await player.wait(100);
  const { at } = await findTable(player);
  await player.down(at(0, 800));
  await player.wait(9500);
  await expect(page.locator("header")).toContainText("Try 2 of 10");
  await player.wait(1000);
  await player.move(at(0, 200));
  await player.wait(4500);
  await player.up();
  await expect(player.results.getByRole("heading")).toHaveText("2 tries");
  await expect(player.results).toContainText("Your first run");
  await expect(page.getByRole("button", { name: "Share result" })).toBeVisible();
  await expect(player.results).not.toContainText("leaderboard");
  await player.activate(page.getByRole("link", { name: "Next trick shot" }));
  await player.activate(page.getByRole("link", { name: "All trick shots" }).first());
  await expect(page.getByRole("link", { name: "Straight shot" })).toContainText("2 tries");
});

test("a room plays with two pucks, both players see a goal, and the results map it", async ({
  player: red,
  page,
  browser,
}) => {
  test.skip(red.touch, "This test opens two desktops");
  await page.goto("/#/air-hockey/online");
  await red.press("Create room");
  await page.getByText("Options").click();
  await page.getByRole("combobox").first().selectOption("Two pucks, first to 7");
  const blue = await Player.at(await browser.newPage({ viewport: { width: 800, height: 500 } }), false);
  await blue.page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  for (const each of [red, blue]) await each.press("Ready");
  await red.expectPhase("playing");
  const { at } = await findTable(red);
  await expect(async () => {
    for (const y of [700, 150]) {
      await page.mouse.move(at(110, y).x, at(110, y).y, { steps: 4 });
      await page.waitForTimeout(400);
    }
    await expect(red.score).not.toHaveText("0:0", { timeout: 800 });
  }).toPass({ timeout: 90_000 });
  await expect(blue.score).not.toHaveText("0:0");
  await blue.leaveMatch();
  await expect(
    red.results
      .getByRole("img", { name: /map of the table/ })
      .locator("circle")
      .first(),
  ).toBeAttached();
  expect(blue.errors).toEqual([]);
  await blue.page.close();
});

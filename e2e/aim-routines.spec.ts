import { expect, type Page } from "@playwright/test";
import { importAimHistory } from "./aim-history.ts";
import { type Player, test } from "./player.ts";

const follow = (player: Player, name: string | RegExp) =>
  player.activate(player.page.getByRole("link", { name }).first());

/** Saves a custom drill of 5 s, and a routine that plays it three times. */
async function makeRoutine(player: Player) {
  const { page } = player;
  await player.open("Aim trainer");
  await player.activate(page.getByRole("radio", { name: "Custom" }));
  await page.getByRole("textbox", { name: "Length (s)" }).fill("5");
  await page.getByRole("textbox", { name: "Name" }).fill(" Quick <b>one ");
  await player.press("Save");
  await follow(player, "Routines");
  await follow(player, "New routine");
  await player.press("Save");
  await expect(page.getByRole("alert")).toHaveText("Give the routine a name.");
  await page.getByRole("textbox", { name: "Name" }).fill("Mine");
  await page.getByLabel("Drill 1", { exact: true }).selectOption("Custom: Quick <b>one");
  await page.getByLabel("Repeats").selectOption("3");
  await page.reload();
  await expect(page.getByLabel("Repeats")).toHaveValue("3");
  await player.press("Save");
  await player.expectPhase("menu");
}

/** Waits out the countdown, fires once, and waits for the drill's end. */
async function playDrill(player: Player, position: string) {
  const { page } = player;
  await player.expectPhase("countdown");
  await expect(page.getByText(`${position} · Quick <b>one`)).toBeVisible();
  await player.wait(3300);
  await (player.touch ? player.down({ x: 180, y: 400 }) : page.mouse.down());
  await player.up();
  await player.wait(5600);
  // Storing the run takes real time, and the routine looks at it in a frame.
  await expect(async () => {
    await player.wait(17);
    await expect(player.results).toContainText(/Your (first|.*best)|Done/, { timeout: 200 });
  }).toPass();
  await player.wait(17);
}

const countUnlocks = (page: Page) =>
  page.evaluateHandle(() => {
    const unlocks = { count: 0 };
    document.addEventListener(
      "pointerlockchange",
      () => (unlocks.count += Number(!document.pointerLockElement)),
    );
    return unlocks;
  });

test("a routine goes on by itself with the pointer locked, survives a reload, and ends in a summary", async ({
  player,
  page,
}) => {
  await makeRoutine(player);
  const unlocks = await countUnlocks(page);
  await player.press("Play");
  await playDrill(player, "1 of 3");
  await expect(player.results).toContainText("Your first run");
  await expect(player.results).toContainText("Next: Quick <b>one");
  await player.wait(3200);
  await playDrill(player, "2 of 3");
  await expect(player.results).toContainText("best of 2");
  await player.wait(200);
  expect(await unlocks.jsonValue()).toEqual({ count: 0 });
  expect(await page.evaluate(() => document.pointerLockElement !== null)).toBe(!player.touch);

  await page.reload();
  await expect(page.getByText("You have done 2 of 3")).toBeVisible();
  await player.press("Play");
  await playDrill(player, "3 of 3");
  const row = player.results.getByRole("row", { name: /Quick <b>one/ });
  await expect(row).toBeVisible();
  expect(await page.evaluate(() => document.pointerLockElement)).toBeNull();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  await expect(row).toBeVisible();

  await page.goto("/#/scores/aim-trainer");
  await expect(page.getByRole("combobox").last()).toContainText("Custom: Quick <b>one");
  await expect(page.getByText("This mode has no leaderboard")).toBeVisible();
});

test("a pause between two drills holds the routine, and the list's link continues it", async ({
  player,
  page,
}) => {
  await makeRoutine(player);
  await player.press("Play");
  await playDrill(player, "1 of 3");
  await expect(player.results).toContainText("Your first run");
  await (player.touch ? player.press("Pause") : page.evaluate(() => document.exitPointerLock()));
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await player.wait(5000);
  await player.press("Resume");
  await expect(page.getByText("2 of 3 ·")).toBeVisible();
  await page.goto("/#/aim-trainer/routines");
  await follow(player, /^Mine/);
  await expect(page.getByText("You have done 1 of 3")).toBeVisible();
});

test("a shared routine opens for someone who lacks its drill, and a cut link says why it doesn't", async ({
  player,
  page,
}) => {
  await makeRoutine(player);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.evaluate(() => localStorage.clear());
  for (let times = 0; times < 2; times++) {
    await page.goto(link);
    await expect(page.getByRole("listitem")).toHaveText("Quick <b>one× 3");
    await player.press("Save to my routines");
    await expect(page).toHaveURL(/\/routine\/\w+$/);
  }
  await follow(player, "Routines");
  await expect(page.getByRole("link", { name: /^Mine/ })).toHaveCount(1);
  await page.goto(link.slice(0, -12));
  await expect(page.getByRole("main")).toContainText("damaged");
});

test("on a phone, the first routine plays and the others say that they need a mouse", async ({
  player,
  page,
}) => {
  test.skip(!player.touch, "It needs a phone");
  await player.open("Aim trainer");
  await player.activate(page.getByRole("radio", { name: "Six skills" }));
  await expect(page.getByRole("alert")).toHaveText("“Static clicking” needs a mouse.");
  await page.getByRole("button", { name: "Play" }).tap({ force: true });
  await player.expectPhase("menu");
  await follow(player, "Routines");
  await follow(player, /All-round.*10 min · needs a mouse/);
  await expect(page.getByRole("alert")).toContainText("needs a mouse");
  await page.goBack();
  await follow(player, /Warm-up.*5 min/);
  await player.press("Play");
  await player.expectPhase("countdown");
});

test("the progress page ranks each skill, tells a trend from noise, and suggests the weakest", async ({
  player,
  page,
}) => {
  await importAimHistory(page);
  await page.goto("/#/aim-trainer/progress");
  const cardOf = (name: string) =>
    page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });
  await expect(cardOf("Static clicking")).toContainText(
    /Sharp.*Best: 1,0\d\d.*Improving by about 1[34]\d a week/,
  );
  await expect(cardOf("Static clicking")).toContainText("Sensitivity changed: 34.5 cm/360 on");
  await expect(cardOf("Moving clicking")).toContainText("No clear trend");
  await expect(cardOf("Reactive tracking")).toContainText(/Starter.*Slipping/);
  await follow(player, /Suggested next/);
  await expect(page.getByRole("listitem").first()).toHaveText(
    player.touch ? "Grid× 1" : "Reactive tracking× 4",
  );
});

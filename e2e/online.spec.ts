import { expect } from "@playwright/test";
import { middleOf, waitForColour } from "./find-by-colour.ts";
import { findTable, KNOB_COLOURS } from "./hockey-table.ts";
import { Player, test } from "./player.ts";

/** The score as the rival sees it: each player's own goals come first. */
const reverseScore = (score: string) => score.split(":").toReversed().join(":");

// It runs in real time, since the server has a clock of its own.
test("a desktop and a phone play a match, through a wrong password and a reload", async ({
  player: red,
  page,
  browser,
}) => {
  test.skip(red.touch, "This test opens both a desktop and a phone");
  await page.goto("/#/air-hockey");
  await page.getByRole("link", { name: "Online" }).click();
  await page.getByLabel("Title").fill("Locked & <loaded>");
  await page.getByLabel("Password").fill("sesame");
  await red.press("Create room");
  await red.expectPhase("waiting");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/air-hockey\/room\/\w{6}$/);

  const phone = await browser.newPage({
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
  });
  const blue = await Player.at(phone, true);
  await phone.goto("/#/air-hockey/online");
  await phone.getByRole("link", { name: "Locked & <loaded>" }).tap();
  const knock = async (password: string) => {
    await phone.getByRole("textbox", { name: "Password" }).fill(password);
    await blue.press("Join");
  };
  await knock("open");
  await expect(phone.getByRole("alert")).toHaveText("That is not the password.");
  await knock("sesame");
  await expect(phone.getByText(/You are blue · ping \d+ ms/)).toBeVisible();

  // Blue sees its own goal nearest, and its mallet follows its finger.
  await expect(page.getByRole("region", { name: "Invitation" })).toBeHidden();
  const spot = (await findTable(blue)).at(300, 700);
  await blue.down(spot);
  await expect
    .poll(async () => Math.abs(middleOf(await waitForColour(blue, KNOB_COLOURS[1])).y - spot.y))
    .toBeLessThan(4);
  await blue.up();

  // Red pushes every serve into its own goal.
  const { at } = await findTable(red);
  async function concede(until: RegExp) {
    await expect(async () => {
      await red.move(at(0, 100));
      await page.waitForTimeout(250);
      if (await page.locator("[data-phase=playing]").isVisible()) await red.move(at(0, 500));
      await expect(red.score).toHaveText(until, { timeout: 500 });
    }).toPass({ intervals: [0], timeout: 120_000 });
  }
  await concede(/:[1-7]/);
  const invitation = phone.url();
  await phone.goto("about:blank");
  await red.expectPhase("paused");
  await expect(page.getByRole("alert")).toContainText("to return");
  const score = await red.score.innerText();
  await phone.goto(invitation);
  await expect(blue.score).toHaveText(reverseScore(score));
  await phone.reload();
  await expect(phone.getByText("You are blue")).toBeVisible();
  await concede(/7/);

  await expect(red.results).toContainText("You lose");
  await expect(blue.results).toContainText("You win");
  await expect(blue.score).toHaveText(reverseScore(await red.score.innerText()));
  for (const each of [red, blue]) await each.press("Rematch");
  await expect(blue.score).toHaveText("0:0");
  await phone.getByRole("link", { name: "Leave the room" }).tap();
  await blue.press("Play on");
  await expect(red.results).toBeHidden();
  await phone.getByRole("link", { name: "Leave the room" }).tap();
  await blue.press("Leave");
  await expect(red.results).toContainText("You win by forfeit");
  expect(blue.errors).toEqual([]);
});

test("a room is joined by its code, as people type it", async ({ player, page, browser }) => {
  await page.goto("/#/air-hockey/online");
  await page.getByLabel("Title").fill("Friday");
  await player.press("Create room");
  const code = await page.getByText(/^[A-Z2-9]{6}$/).innerText();
  const friend = await browser.newPage();
  await friend.goto("/#/air-hockey/online");
  await friend.getByLabel("Code").fill(` ${code.slice(0, 3)} ${code.slice(3)} `.toLowerCase());
  await friend.getByLabel("Code").press("Enter");
  await expect(friend.getByText("You are blue")).toBeVisible();
  await friend.close();
});

test("on a static host the lobby says why it is off", async ({ player, page }) => {
  await page.route("**/server.json", (route) => route.fulfill({ path: "../apps/hub/dist/server.json" }));
  await page.goto("/#/air-hockey/online");
  await expect(page.getByText("static host")).toBeVisible();
  await player.activate(page.getByRole("link", { name: "Play on this device" }));
  await player.press("Play");
  await player.expectPhase("countdown");
});

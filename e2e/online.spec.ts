import { type Browser, expect } from "@playwright/test";
import { middleOf, waitForColour } from "./find-by-colour.ts";
import { findTable, KNOB_COLOURS } from "./hockey-table.ts";
import { Player, test } from "./player.ts";

/** The score as the rival sees it: each player's own goals come first. */
const reverseScore = (score: string) => score.split(":").toReversed().join(":");

async function openPhone(browser: Browser) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
  });
  return Player.at(page, true);
}

// These run in real time, since the server has a clock of its own. A stalled page may pause a match at any moment.
test("a desktop and a phone play a match, through a wrong password and a reload", async ({
  player: red,
  page,
  browser,
}) => {
  test.skip(red.touch, "This test opens both a desktop and a phone");
  await page.goto("/#/air-hockey");
  await page.getByRole("link", { name: "Online" }).click();
  await page.getByLabel("Title").fill("Locked & <loaded>");
  await page.getByRole("textbox", { name: "Password" }).fill("sesame");
  await red.press("Create room");
  await red.expectPhase("waiting");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/air-hockey\/room\/\w{6}$/);
  await page.getByLabel("Your name").fill("Ann");
  await red.press("Ready");

  const blue = await openPhone(browser);
  const phone = blue.page;
  await phone.goto("/#/air-hockey/online");
  await phone.getByRole("link", { name: "Locked & <loaded>" }).tap();
  const knock = async (password: string) => {
    await phone.getByRole("textbox", { name: "Password" }).fill(password);
    await blue.press("Join");
  };
  await knock("open");
  await expect(phone.getByRole("alert")).toHaveText("That is not the password.");
  await knock("sesame");
  await expect(phone.getByRole("listitem").filter({ hasText: "Ann" })).toContainText("Ready");
  await blue.press("Ready");
  await expect(phone.getByText(/You are blue · ping \d+ ms/)).toBeVisible();

  // Blue sees its own goal nearest, and its mallet follows its finger.
  await expect(async () => {
    const spot = (await findTable(blue)).at(300, 700);
    await blue.down(spot);
    await blue.up();
    await expect
      .poll(async () => Math.abs(middleOf(await waitForColour(blue, KNOB_COLOURS[1])).y - spot.y), {
        timeout: 1000,
      })
      .toBeLessThan(4);
  }).toPass({ timeout: 60_000 });

  // Red pushes every serve into its own goal.
  await expect(page.getByText("You are red")).toBeVisible();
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
  await expect(page.getByRole("alert")).toHaveText("Waiting for Player 2");
  await phone.goto(invitation);
  await expect(blue.score).toHaveText(/[1-7]:/);
  await concede(/7/);

  await expect(red.results).toContainText("You lose");
  await phone.reload();
  await expect(blue.results).toContainText("You win");
  await expect(blue.results).toContainText(/Against .Ann.: 1 won, 0 lost/);
  await expect(blue.score).toHaveText(reverseScore(await red.score.innerText()));
  for (const each of [red, blue]) await each.press("Ready");
  await expect(red.results).toBeHidden();
  await page.keyboard.press("Escape");
  await red.waitForDialog();
  await page.keyboard.press("Escape");
  await expect(red.dialog).toBeHidden();
  await page.evaluate(() => history.back());
  await red.waitForDialog();
  await red.press("Play on");
  await expect(page).toHaveURL(invitation);
  await blue.leaveMatch();
  await expect(red.results).toContainText(/You win.*Player 2 left/);
  expect(blue.errors).toEqual([]);
  await phone.close();
});

test("two players race on one deal, and a second tab goes on with the run", async ({
  player: host,
  page,
  browser,
}) => {
  test.skip(host.touch, "This test opens both a desktop and a phone");
  await page.goto("/#/block-puzzle/online");
  await host.press("Create room");
  await host.press("Ready");
  const guest = await openPhone(browser);
  await guest.page.goto(page.url());
  await guest.press("Ready");
  await host.expectPhase("playing");

  const trayOf = (player: Player) => player.page.getByRole("list", { name: /tray/i }).getByRole("listitem");
  await expect(trayOf(host)).toHaveCount(4);
  await expect(trayOf(guest)).toHaveText(await trayOf(host).allTextContents());
  await expect(guest.page.getByRole("list", { name: "Standings" }).getByRole("listitem")).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Undo" })).toHaveCount(0);
  for (const key of ["1", "Enter"]) await page.keyboard.press(key);
  await expect(trayOf(host)).toHaveCount(3);
  await guest.press("Emotes");
  await guest.press("Nice!");
  await expect(page.getByRole("log")).toContainText("Nice!");

  const tab = await Player.at(await page.context().newPage(), false);
  await tab.page.goto(page.url());
  await expect(trayOf(tab)).toHaveCount(3);
  await expect(page.getByRole("alert")).toHaveText("Another tab has your seat.");
  await tab.page.close();
  await host.press("Play here");
  await host.expectPhase("playing");
  await guest.leaveMatch();
  await expect(host.results).toContainText(/You win.*Player 2 left/);
  await expect(host.results.getByRole("link", { name: "Watch" })).toBeVisible();
  expect(guest.errors).toEqual([]);
  await guest.page.close();
});

test("a room is joined by its code, as people type it", async ({ player, page, browser }) => {
  test.skip(player.touch, "Typing is the same on a phone");
  await page.goto("/#/air-hockey/online");
  await page.getByLabel("Title").fill("Friday");
  await player.press("Create room");
  const code = await page.getByText(/^[A-Z2-9]{6}$/).innerText();
  const friend = await browser.newPage();
  await friend.goto("/#/air-hockey/online");
  await friend.getByLabel("Code").fill(` ${code.slice(0, 3)} ${code.slice(3)} `.toLowerCase());
  await friend.getByLabel("Code").press("Enter");
  await expect(friend.getByRole("heading", { name: "Friday" })).toBeVisible();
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

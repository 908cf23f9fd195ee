import { expect, test } from "@playwright/test";

test("the page gets its room, and its seat after a reload, from a server that is busy at first", async ({
  page,
}) => {
  let refusals = [429, 503];
  await page.route("**/api/rooms", (route) => {
    const status = route.request().method() === "POST" ? refusals.shift() : undefined;
    return status ? route.fulfill({ status, json: { error: "Wait a little" } }) : route.continue();
  });
  const invitation = page.getByRole("region", { name: "Invitation" });
  await page.goto("/#/air-hockey/online");
  await page.getByRole("textbox", { name: "Password" }).fill("sesame");
  await page.getByRole("button", { name: "Create room" }).click();
  await expect(invitation).toBeVisible();
  expect(refusals).toEqual([]);

  refusals = [429, 503];
  await page.reload();
  await expect(invitation).toBeVisible();
  expect(refusals).toEqual([]);
});

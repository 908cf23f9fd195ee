import { expect, type Page } from "@playwright/test";
import { importAimHistory } from "./aim-history.ts";
import { test } from "./player.ts";
import { placePiece } from "./runs.ts";

test.use({ locale: "ko-KR" });

/** Names, keys and units that Korean writes in Latin letters too. */
const LATIN_IN_KOREAN =
  /^(Carom|English|Enter|Esc|Shift|Ctrl|Tab|Backspace|Start|bit|Raw|Input|host|Valorant|Overwatch|Apex|Legends|Counter|Strike)$/;

/** Runs in the page: keeps all text that is drawn on a canvas. */
function recordCanvasText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, maxWidth) {
    document.documentElement.dataset.canvasText += ` ${text}`;
    fillText.call(this, text, x, y, maxWidth);
  };
}

/** The English words that a page shows, draws or gives to a screen reader, and whatever sticks out at its side. */
async function findProblems(page: Page) {
  const { text, tooWide } = await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    const attributes = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
    const labels = [...document.querySelectorAll("body *")].flatMap((element) =>
      attributes.map((name) => element.getAttribute(name)),
    );
    const drawn = document.documentElement.dataset.canvasText?.replace("undefined", "");
    return {
      text: [document.title, document.body.innerText, drawn, ...labels].join(" "),
      tooWide: [document.documentElement, ...document.querySelectorAll("section, button, nav")]
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map(({ tagName, textContent }) => `too wide: ${tagName} ${textContent.slice(0, 20)}`),
    };
  });
  const english = (text.match(/\b[A-Za-z][a-z]{2,}\b/g) ?? []).filter((word) => !LATIN_IN_KOREAN.test(word));
  return [...new Set([...english, ...tooWide])].map(
    (problem) => `${new URL(page.url()).hash.slice(0, 30)} ${problem}`,
  );
}

test("every screen is in Korean, and fits", async ({ player, page }) => {
  await page.addInitScript(recordCanvasText);
  // Other tests put English names on the same server's leaderboards and in its lobby.
  await page.route("**/api/boards/*/*", (route) =>
    route.fulfill({ json: [{ id: "1", name: "김", score: 9 }] }),
  );
  await page.route("**/api/rooms", (route) =>
    route.request().method() === "GET" ? route.fulfill({ json: [] }) : route.fallback(),
  );
  const problems: string[] = [];
  async function check(text: string) {
    await page.getByText(text).or(page.getByLabel(text)).first().waitFor({ state: "attached" });
    problems.push(...(await findProblems(page)));
  }
  async function visit(address: string, text: string) {
    await page.goto(`/#/${address}`);
    await check(text);
  }

  await visit("block-puzzle/mode/compact", "플레이");
  await player.press("플레이");
  await placePiece(player);
  await check("되돌리기");
  await page.keyboard.press("Escape");
  await player.press("다시 시작");
  await check("게임을 포기할까요?");
  await player.waitForDialog();
  await player.press("취소");
  await page.getByRole("button", { name: "계속하기" }).press("Enter");
  while (!(await page.locator("[data-phase=over]").count()))
    for (const piece of ["1", "2", "3"]) await placePiece(player, piece);
  await check("랭킹에 등록하기");
  await visit("", "오늘의 도전");
  await visit("scores", "내 기록");
  await visit("settings", "언어");
  await visit("replays", "블록 퍼즐");
  await page.locator("a[href*='/replay/run/']").click();
  await check("같은 판 도전");
  await visit("block-puzzle/with/damaged", "링크가 손상되었거나");
  await visit("air-hockey", "온라인");
  await player.press("플레이");
  await check("일시정지");
  await visit("air-hockey/online", "빠른 대전");
  await player.press("방 만들기");
  await check("QR");
  await visit("aim-trainer/mode/custom", "플레이");
  await page.getByRole("textbox", { name: "시간" }).first().fill("5");
  await page.keyboard.press("Tab");
  await check("플레이");
  await player.press("플레이");
  await check("다시 하기");
  await check("CSV");
  await visit("aim-trainer/mode/sensitivity", "280");
  await visit("aim-trainer/routines", "워밍업");
  await visit("aim-trainer/routine/all-round", "복사해서 편집");
  await visit("aim-trainer/edit-routine", "훈련 추가");
  await importAimHistory(page);
  await visit("aim-trainer/progress", "감도 변경");
  await visit("block-puzzle/levels", "얼음 속 보석");
  await visit("block-puzzle/level/49", "새 요소");
  await visit("block-puzzle/mode/daily", "동메달");
  await visit("air-hockey/tricks", "더블 뱅크");
  await visit("dailies", "이전 달");
  await visit("carrom", "챔피언");
  await player.press("플레이");
  await check("내 차례");
  await visit("ball-sandbox", "던지기");
  await visit("ball-sandbox/mode/collision-2d", "운동량");
  await player.press("옵션");
  await check("테두리");
  await visit("ball-sandbox/mode/piston", "피스톤");
  await player.press("옵션");
  await check("입자 지름");
  expect(problems).toEqual([]);
});

test("the server's refusals are in Korean", async ({ player, page }) => {
  await page.goto("/#/block-puzzle/replay/entry/0");
  await expect(page.getByRole("alert")).toContainText("랭킹에 없는 기록입니다");
  await page.goto("/#/air-hockey/room/NOSUCH");
  await expect(page.getByRole("alert")).toContainText("방");
  expect(await findProblems(page)).toEqual([]);
  expect(player.errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
});

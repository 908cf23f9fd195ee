import { Session } from "@carom/engine";
import { boardName } from "@carom/shell";
import { expect, test, vi } from "vitest";
import { boardsOn, modes } from "./modes.ts";
import { DEVICES } from "./rules/boards.ts";
import { rules } from "./rules/index.ts";

const day = "2026-12-25";
const nameOf = (id: string) => boardName({ modes, boards: boardsOn }, id);

test("the declared boards are exactly those that the rules give", () => {
  const played = Object.keys(modes).flatMap((mode) =>
    DEVICES.map((device) => ({ mode, id: new Session(rules, { mode, device, day }, 1).status.board })),
  );
  expect(boardsOn(day)).toMatchObject(played.filter(({ id }) => id !== undefined));
});

test("a board is named by its drill, day and device, in the page's language", () => {
  const ids = ["grid", "fitts-touch", "daily-2026-12-25"];
  expect(ids.map(nameOf)).toEqual(["Grid", "Fitts test, touch", "Daily 2026-12-25"]);
  vi.stubGlobal("document", { documentElement: { lang: "ko" } });
  expect(ids.map(nameOf)).toEqual(["그리드", "피츠 테스트 (터치)", "2026년 12월 25일 데일리"]);
});

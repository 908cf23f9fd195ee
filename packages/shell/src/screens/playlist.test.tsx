// @vitest-environment happy-dom
import { fireEvent, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { readProgress, writeProgress } from "../runtime/playlist-progress.ts";
import { openGame, phase, press } from "./game.fixture.tsx";
import { PlaylistScreen } from "./PlaylistScreen.tsx";

const playlist = {
  title: "Two",
  description: "",
  setups: [{ mode: "short" }, { mode: "short" }],
  nameOf: () => "Short",
  Overview: () => null,
  Summary: ({ runIds }: { runIds: readonly string[] }) => <p>{runIds.length} runs done</p>,
  back: { href: "#/", label: "List" },
};

async function openPlaylist(changes: Parameters<typeof openGame>[0] = {}) {
  const disengage = vi.fn<() => void>();
  const game = await openGame(changes, { disengage }, {}, (clicker) => ({ manifest }) => (
    <PlaylistScreen game={clicker} {...{ manifest, playlist }} />
  ));
  /** Lets frames pass until a text is shown. Storing a run takes real time. */
  const waitFor = (text: string) =>
    vi.waitFor(
      async () => {
        await game.wait(100);
        screen.getByText(text);
      },
      { interval: 1, timeout: 10_000 },
    );
  await press("Play");
  return { ...game, disengage, waitFor };
}

test("the view stays engaged between two runs, and is released after the last", async () => {
  const { disengage, waitFor } = await openPlaylist();
  await waitFor("2 of 2 · Short");
  expect(disengage).not.toHaveBeenCalled();
  await waitFor("2 runs done");
  expect(disengage).toHaveBeenCalledOnce();
});

test("a pause just as the last run ends leaves the summary alone", async () => {
  const { wait, stage, waitFor } = await openPlaylist();
  await waitFor("2 of 2 · Short");
  while (phase() !== "over") await wait(20);
  stage().pause();
  await waitFor("2 runs done");
  stage().resume();
  expect([phase(), screen.queryByText("Paused")]).toEqual(["over", null]);
});

test("a stray touch doesn't change the device of the runs that follow", async () => {
  const { waitFor } = await openPlaylist({
    whyUnplayable: (_, device) => (device === "touch" ? "No" : undefined),
  });
  fireEvent.pointerDown(document.body, { pointerType: "touch" });
  await waitFor("2 of 2 · Short");
  expect(phase()).toBe("playing");
});

test("each playlist keeps its own place, for six hours", () => {
  const [first, second] = [playlist.setups, [...playlist.setups, { mode: "long" }]];
  writeProgress("game", first, ["a"]);
  writeProgress("game", second, ["b", "c"]);
  expect([readProgress("game", first), readProgress("game", second)]).toEqual([["a"], ["b", "c"]]);
  const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 6 * 3_600_000);
  expect(readProgress("game", first)).toEqual([]);
  later.mockRestore();
});

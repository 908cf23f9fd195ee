import "fake-indexeddb/auto";
import type { Rules } from "@carom/engine";
import { RadioGroup } from "@carom/ui";
import { act, cleanup, fireEvent, render, screen, within } from "@testing-library/react";
import { StrictMode } from "react";
import * as v from "valibot";
import { onTestFinished, vi } from "vitest";
import { defineGame } from "../define-game.tsx";
import type { Game, Stage, View } from "../game.ts";
import type { GameScreen, Manifest } from "../manifest.ts";
import { GamePage } from "./GamePage.tsx";

type Setup = { mode: "short" | "long" };
type State = { steps: number; points: number; lastStep: number };
type Clicker = Game<Setup, State, number, never, { points: number }>;

let games = 0;

/** Stands in for the frame loop, the canvas and the host, which the test's page has none of. */
function fakePage() {
  const requests = new Map<number, FrameRequestCallback>();
  let [nextId, nowMs] = [1, 0];
  vi.stubGlobal(
    "requestAnimationFrame",
    (callback: FrameRequestCallback) => requests.set(nextId, callback) && nextId++,
  );
  vi.stubGlobal("fetch", async () => Response.json({ server: false }));
  vi.stubGlobal("cancelAnimationFrame", (id: number) => requests.delete(id));
  Object.defineProperty(HTMLCanvasElement.prototype, "getContext", { value: () => ({}), configurable: true });
  Object.defineProperty(Element.prototype, "animate", {
    value: () => ({ playState: "finished" }),
    configurable: true,
  });
  history.replaceState(null, "", "#/");
  const wait = (ms: number) =>
    act(async () => {
      for (const end = nowMs + ms; nowMs < end; nowMs += 20) {
        const due = [...requests.values()];
        requests.clear();
        for (const callback of due) callback(nowMs);
      }
    });
  return { requests, wait };
}

/** A game of one or two seconds, in which each command is that many points, opened as the hub would. */
export async function openGame(
  changes: Partial<Clicker> = {},
  view: Partial<View<never>> = {},
  ruleChanges: Partial<Clicker["rules"]> = {},
  screenOf: (game: Clicker) => GameScreen = defineGame,
) {
  const id = `clicker-${++games}`;
  const stages: Stage<Setup, State, number>[] = [];
  const rules: Rules<Setup, State, number, never> = {
    id,
    version: 1,
    setup: v.object({ mode: v.picklist(["short", "long"]) }),
    command: v.number(),
    start: ({ mode }) => ({ steps: 0, points: 0, lastStep: mode === "short" ? 100 : 200 }),
    apply: (state, { command }) => (state.points += command) > 0,
    clock: { stepMs: 10, step: (state) => void state.steps++ },
    clone: (state) => ({ ...state }),
    status: ({ points, steps, lastStep }) => ({ score: points, over: steps >= lastStep, board: "all" }),
    ...ruleChanges,
  };
  const modes = (["short", "long"] as const).map((value) => ({ value, label: value }));
  const game: Clicker = {
    rules,
    defaultSetup: { mode: "short" },
    view(stage) {
      stages.push(stage);
      return { draw() {}, ...view };
    },
    hud: ({ points }) => ({ points }),
    Hud: ({ hud }) => `${hud.points} so far`,
    howTo: () => "Click for points.",
    SetupForm: ({ setup, change }) => (
      <RadioGroup label="Mode" options={modes} value={setup.mode} onChange={(mode) => change({ mode })} />
    ),
    summary: ({ points }) => ({ caption: "Done", headline: `${points} points`, figures: [] }),
    ...changes,
  };
  const manifest: Manifest = {
    id,
    title: "Clicker",
    tagline: "",
    colour: "red",
    dark: true,
    cover: { width: 1, height: 1, paint() {} },
    load: async () => ({ default: screenOf(game) }),
  };
  const visit = async () => {
    cleanup();
    await act(async () => void render(<GamePage manifest={manifest} home="#/" />, { wrapper: StrictMode }));
    // A toy's screen is a download of its own.
    await act(() => vi.dynamicImportSettled());
  };
  const page = fakePage();
  onTestFinished(cleanup);
  await visit();
  return { ...page, id, manifest, rules, stages, visit, stage: () => stages.at(-1)! };
}

export const phase = () => document.querySelector("[data-phase]")?.getAttribute("data-phase");

export const press = (name: string) =>
  act(async () => void fireEvent.click(screen.getByRole("button", { name })));

/** Answers the dialog that asks before a loss. */
export const answer = (name: string) =>
  act(
    async () => void fireEvent.click(within(screen.getByRole("alertdialog")).getByRole("button", { name })),
  );

// The game with its trick shots: for their own pages, and for replays and links, which may be of one.
import { defineGame, type Game, type GameScreen, type Summary } from "@carom/shell";
import { Hint } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { game } from "../hockey-game.tsx";
import { type Command, type Match, type MatchEvent, rules, type Setup } from "../rules/index.ts";
import { MAX_TRIES } from "../rules/trick-shots.ts";
import { type Score, Scoreboard } from "../ui/Scoreboard.tsx";
import { createView } from "../view/index.ts";
import { TRICK_TEXTS } from "./trick-text.ts";
import styles from "./tricks.module.css";

type HudState = Score & { tryNumber?: number };

const FAILURE_TEXTS = {
  miss: m.trick_missed,
  rails: m.trick_needs_rails,
  speed: m.trick_too_slow,
  touches: m.trick_two_touches,
};

function Hud({ hud, seat }: { hud: HudState; seat?: number }): ReactNode {
  if (hud.tryNumber === undefined) return <Scoreboard {...{ hud, seat }} />;
  return (
    <output className={styles.tries}>
      {m.trick_try({ number: Math.min(hud.tryNumber, MAX_TRIES), count: MAX_TRIES })}
    </output>
  );
}

const textOf = ({ trick = 1 }: Setup): (typeof TRICK_TEXTS)[number] => TRICK_TEXTS[trick - 1];

export function trickSummaryOf(match: Match, setup: Setup): Summary {
  const { score, incomplete } = rules.status(match);
  return {
    caption: textOf(setup).name(),
    headline: incomplete ? m.trick_not_made() : m.trick_tries({ count: score }),
    figures: [],
    award: incomplete && <Hint>{textOf(setup).howTo()}</Hint>,
  };
}

export const fullGame: Game<Setup, Match, Command, MatchEvent, HudState> = {
  ...game,
  rules,
  view(stage) {
    const view = createView(stage);
    return {
      ...view,
      react: (event) =>
        event.type === "trick failed"
          ? view.effects.showFault(FAILURE_TEXTS[event.reason]())
          : view.react?.(event),
    };
  },
  hud: (match) => ({ ...game.hud(match), tryNumber: match.attempt?.number }),
  Hud,
  howTo: (setup, device) => (setup.mode === "trick" ? textOf(setup).howTo() : game.howTo(setup, device)),
  summary: (match, setup, ...rest) =>
    match.attempt ? trickSummaryOf(match, setup) : game.summary!(match, setup, ...rest),
};

export const FullGame: GameScreen = defineGame(fullGame);

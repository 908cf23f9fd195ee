// Two bots play online in simulated time. The tests and the `latency` benchmark look at what they were shown.
import { type Bot, length, type Recording, replay } from "@carom/engine";
import { Predictor } from "@carom/netplay";
import { type Line, type LineQuality, Simulation } from "@carom/netplay/simulation";
import type { Point } from "@carom/physics";
import type { Skill } from "../rules/computer-skills.ts";
import { type Command, createComputer, type Match, type MatchEvent, online, rules } from "../rules/index.ts";
import { STEP_MS } from "../rules/mallet.ts";
import { SEATS, type Seat } from "../rules/table.ts";
import { type Hindsight, PredictionDisplay } from "./prediction-display.ts";

/** A round trip of 100 ± 20 ms. */
export const GOOD_LINE: LineQuality = { delayMs: 50, jitterMs: 10 };
/** A round trip of 200 ± 60 ms, with 5% of the packets in each direction 250 ms late. */
export const BAD_LINE: LineQuality = { delayMs: 100, jitterMs: 30, lateShare: 0.05, lateMs: 250 };
export const FRAME_MS: number = 1000 / 60;

export interface MatchPlan {
  seed: number;
  /** By seat. */
  lines: readonly LineQuality[];
  skill: Skill;
  /** The match is cut short after this long. */
  limitMs: number;
  hindsight?: Hindsight;
}

/** What a player saw and heard in one frame. */
export interface SeenFrame {
  /** The match times at which the player's own mallet and the puck were drawn. */
  presentMs: number;
  shownMs: number;
  puck: Point | undefined;
  mallets: Point[];
  correction: number;
  events: MatchEvent[];
}

export interface PlayedMatch {
  /** By seat. */
  frames: SeenFrame[][];
  /** The server's match at the end, and the speed of its puck at each of its ticks. */
  match: Match;
  puckSpeeds: { atMs: number; speed: number }[];
  /** For both players together. */
  bytes: number;
  messagesSent: number;
}

export function puckSpeedOf({ world, puck }: Match): number {
  return puck === null ? 0 : length(world.disc(puck).vx, world.disc(puck).vy);
}

export function trafficOf(
  players: readonly { up: Line; down: Line }[],
): Pick<PlayedMatch, "bytes" | "messagesSent"> {
  return {
    bytes: players.reduce((sum, { up, down }) => sum + up.bytes + down.bytes, 0),
    messagesSent: players.reduce((sum, { up }) => sum + up.messages, 0),
  };
}

/** A bot expects to be asked once a step. This gives the function that asks it for a frame's steps. */
export function createFrameBot(
  { seed, skill }: MatchPlan,
  seat: Seat,
): (match: Match) => Command | undefined {
  const bot: Bot<Match, Command> = createComputer(seat, 2 * seed, skill);
  let dueMs = 0;
  return (match) => {
    let command: Command | undefined;
    for (dueMs += FRAME_MS; dueMs >= STEP_MS; dueMs -= STEP_MS) command = bot.play(match) ?? command;
    return command;
  };
}

function hitCountOf(recording: Recording): number {
  let [count, stepCount, countedMs] = [0, 0, -Infinity];
  const countHit = ({ type, seat }: MatchEvent): void => {
    if (type !== "hit" || seat === undefined || stepCount * STEP_MS - countedMs < 60) return;
    count++;
    countedMs = stepCount * STEP_MS;
  };
  replay(rules, recording, countHit, () => stepCount++);
  return count;
}

/** `hitCount` is how often a mallet hit the puck on the server, with hits in quick succession counted as one. */
export async function playSimulatedMatch(plan: MatchPlan): Promise<PlayedMatch & { hitCount: number }> {
  const puckSpeeds: PlayedMatch["puckSpeeds"] = [];
  const frames = SEATS.map((): SeenFrame[] => []);
  let traffic = trafficOf([]);
  const simulation = new Simulation(
    { rules, online },
    {
      seed: plan.seed,
      onTick() {
        const atMs = simulation.room.match?.authority.sessions[0].now;
        // The record that follows the end of a match is not part of the traffic of play.
        if (atMs === undefined || simulation.room.match?.phase === "over") return;
        puckSpeeds.push({ atMs, speed: puckSpeedOf(simulation.stateOf()) });
        traffic = trafficOf(simulation.clients);
      },
    },
  );

  async function join(seat: Seat): Promise<void> {
    let display: PredictionDisplay | undefined;
    await simulation.join(`player-${seat}`, {
      line: plan.lines[seat],
      frameMs: FRAME_MS,
      player: createFrameBot(plan, seat),
      onFrame({ elapsedMs }) {
        const replica = simulation.clients[seat].client.match.replica;
        if (!(replica instanceof Predictor)) return;
        if (display?.prediction !== replica) display = new PredictionDisplay(replica, seat, plan.hindsight);
        const events = display.advance(elapsedMs);
        const { shownMs, positions, correction } = display;
        frames[seat].push({
          presentMs: replica.presentMs,
          shownMs,
          ...positions,
          correction,
          events,
        });
      },
    });
  }
  await join(0);
  await join(1);
  await simulation.startMatch();
  const endMs = simulation.now + plan.limitMs;
  const isOver = (): boolean => simulation.room.match?.phase === "over";
  await simulation.runUntil(() => isOver() || simulation.now >= endMs, 2 * plan.limitMs);

  if (isOver()) await simulation.run(1000);
  return {
    frames,
    match: simulation.stateOf(),
    puckSpeeds,
    hitCount: hitCountOf(simulation.clients[0].client.match.replica!.recording()),
    ...traffic,
  };
}

// Times the gas and pile scenes in every engine.
import { mean, type ResultTable, roundFigure, timeInterleaved } from "../suite.ts";
import { ENGINES } from "./engines.ts";
import { type Ball, createGas, createPile, isOutside, type Scene } from "./scenes.ts";

const STEPS = 600;

function compareEngines(scene: Scene, measureQuality: (balls: Ball[]) => ResultTable[string]): ResultTable {
  const simulations = ENGINES.map(([, engine]) => engine(scene));
  const times = timeInterleaved(
    simulations.map((simulation) => () => simulation.step()),
    STEPS,
  );
  const table: ResultTable = {};
  simulations.forEach((simulation, k) => {
    const balls = simulation.read().map((motion, i) => ({ ...scene.balls[i], ...motion }));
    simulation.free();
    table[ENGINES[k][0]] = {
      "ms a step": roundFigure(times[k]),
      "× Box2D's speed": roundFigure(times[0] / times[k]),
      ...measureQuality(balls.filter((ball) => !isOutside(ball, scene))),
      escaped: balls.filter((ball) => isOutside(ball, scene)).length,
    };
  });
  return table;
}

const squaredSpeedOf = ({ vx, vy }: Ball): number => vx * vx + vy * vy;
const energyOf = (balls: Ball[]): number =>
  mean(balls.map((ball) => ball.radius ** 2 * squaredSpeedOf(ball)));

/** The depth of each overlap, as a fraction of the pair's mean radius. */
function overlapsOf(balls: Ball[]): number[] {
  return balls.flatMap((a, k) =>
    balls
      .slice(0, k)
      .map((b) => 2 - (2 * Math.hypot(a.x - b.x, a.y - b.y)) / (a.radius + b.radius))
      .filter((fraction) => fraction > 0),
  );
}

export function compareGas(): ResultTable {
  const scene = createGas(10_000);
  return compareEngines(scene, (balls) => ({
    "energy drift": roundFigure(energyOf(balls) / energyOf(scene.balls) - 1),
  }));
}

export function comparePile(): ResultTable {
  return compareEngines(createPile(5000), (balls) => ({
    "mean overlap, %": roundFigure(100 * mean(overlapsOf(balls))),
    "rms speed": roundFigure(Math.sqrt(mean(balls.map(squaredSpeedOf)))),
  }));
}

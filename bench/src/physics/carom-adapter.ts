import { type Handle, World } from "@carom/physics";
import { type Engine, edgesOf, type Scene, STEP_S } from "./scenes.ts";

export function createWorld(scene: Scene): { world: World; balls: Handle[] } {
  const { gravity = 0, restitution, friction } = scene;
  const world = new World({ solver: gravity > 0 ? "contact" : "exact", gravity: { x: 0, y: -gravity } });
  for (const [from, to] of edgesOf(scene)) {
    world.addWall({ x1: from.x, y1: from.y, x2: to.x, y2: to.y, restitution, friction });
  }
  return { world, balls: scene.balls.map((ball) => world.addDisc({ ...ball, restitution, friction })) };
}

export const carom: Engine = (scene) => {
  const { world, balls } = createWorld(scene);
  const mallet = scene.mallet && world.addDisc({ ...scene.mallet, kinematic: true });
  return {
    step: () => world.step(STEP_S),
    moveMallet: ({ x, y }) => mallet && world.moveTo(mallet, x, y),
    read: () => balls.map((ball) => world.disc(ball)),
    free() {},
  };
};

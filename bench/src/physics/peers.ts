// The engines that ours is compared with: each on one thread, with its default accuracy and sleeping off.
import type { Circle, Point } from "@carom/physics";
import Rapier from "@dimforge/rapier2d-compat";
import loadBox2d from "box2d3-wasm";
import Matter from "matter-js";
import { carom } from "./carom.ts";
import { type Engine, edgesOf, STEP_S } from "./scenes.ts";

/** Under Node this is the SIMD build. What it allocates for a scene's setup is left to the process's end. */
const b2 = await loadBox2d();
await Rapier.init();

const box2d: Engine = (scene) => {
  const { gravity = 0, restitution = 1, friction = 0, fast = false } = scene;
  const vector = ({ x, y }: Point): InstanceType<typeof b2.b2Vec2> => new b2.b2Vec2(x, y);
  const world = b2.b2CreateWorld(
    Object.assign(b2.b2DefaultWorldDef(), {
      gravity: vector({ x: 0, y: -gravity }),
      enableSleep: false,
      enableContinuous: fast,
      maximumLinearSpeed: 1000,
      ...(restitution === 1 && { restitutionThreshold: 0 }),
    }),
  );
  if (!world) throw new Error("Box2D made no world");
  const material = Object.assign(b2.b2DefaultSurfaceMaterial(), { restitution, friction });
  const shape = Object.assign(b2.b2DefaultShapeDef(), { material });

  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  for (const [from, to] of edgesOf(scene)) {
    const segment = Object.assign(new b2.b2Segment(), { point1: vector(from), point2: vector(to) });
    b2.b2CreateSegmentShape(ground, shape, segment);
  }
  const add = (disc: Circle, traits: object): typeof ground => {
    const body = b2.b2CreateBody(
      world,
      Object.assign(b2.b2DefaultBodyDef(), { position: vector(disc) }, traits),
    );
    const circle = Object.assign(new b2.b2Circle(), { center: vector({ x: 0, y: 0 }), radius: disc.radius });
    b2.b2CreateCircleShape(body, shape, circle);
    return body;
  };
  const { b2_dynamicBody, b2_kinematicBody } = b2.b2BodyType;
  const balls = scene.balls.map((ball) =>
    add(ball, { type: b2_dynamicBody, isBullet: fast, linearVelocity: vector({ x: ball.vx, y: ball.vy }) }),
  );
  const mallet = scene.mallet && add(scene.mallet, { type: b2_kinematicBody });
  return {
    step: () => b2.b2World_Step(world, STEP_S, 4),
    aim(to) {
      if (!mallet) return;
      const at = b2.b2Body_GetPosition(mallet);
      b2.b2Body_SetLinearVelocity(mallet, vector({ x: (to.x - at.x) / STEP_S, y: (to.y - at.y) / STEP_S }));
    },
    read: () =>
      balls.map((ball) => {
        const [at, velocity] = [b2.b2Body_GetPosition(ball), b2.b2Body_GetLinearVelocity(ball)];
        return { x: at.x, y: at.y, vx: velocity.x, vy: velocity.y };
      }),
    free: () => b2.b2DestroyWorld(world),
  };
};

const rapier: Engine = (scene) => {
  const { gravity = 0, restitution = 1, friction = 0, fast = false } = scene;
  const { ColliderDesc, RigidBodyDesc } = Rapier;
  const world = new Rapier.World({ x: 0, y: -gravity });
  world.timestep = STEP_S;
  const coat = (shape: Rapier.ColliderDesc): Rapier.ColliderDesc =>
    shape.setRestitution(restitution).setFriction(friction);
  for (const edge of edgesOf(scene)) world.createCollider(coat(ColliderDesc.segment(...edge)));
  const add = ({ x, y, radius }: Circle, kind: Rapier.RigidBodyDesc): Rapier.RigidBody => {
    const body = world.createRigidBody(kind.setTranslation(x, y).setCanSleep(false).setCcdEnabled(fast));
    world.createCollider(coat(ColliderDesc.ball(radius)), body);
    return body;
  };
  const balls = scene.balls.map((ball) => add(ball, RigidBodyDesc.dynamic().setLinvel(ball.vx, ball.vy)));
  const mallet = scene.mallet && add(scene.mallet, RigidBodyDesc.kinematicPositionBased());
  return {
    step: () => world.step(),
    aim: (to) => mallet?.setNextKinematicTranslation(to),
    read: () => balls.map((ball) => ({ ...ball.translation(), vx: ball.linvel().x, vy: ball.linvel().y })),
    free: () => world.free(),
  };
};

/** matter-js counts in pixels and steps, and has no thin walls: it gets slabs outside the box. */
const PIXELS = 100;
const SLAB = 2 * PIXELS;

const matter: Engine = (scene) => {
  const { gravity = 0, restitution = 1, friction = 0, box } = scene;
  const { Bodies, Body, Composite } = Matter;
  const engine = Matter.Engine.create({ gravity: { x: 0, y: -gravity * PIXELS, scale: 1e-6 } });
  const scaled = ({ x, y }: Point, by = PIXELS): Matter.Vector => Matter.Vector.create(x * by, y * by);
  // Its circles are polygons, which would turn speed into spin even without friction.
  const smooth = friction === 0 && { frictionStatic: 0, inertia: Number.POSITIVE_INFINITY };
  const add = ({ x, y, radius }: Circle, isStatic: boolean): Matter.Body => {
    const traits = { restitution, friction, frictionAir: 0, isStatic, ...smooth };
    const body = Bodies.circle(x * PIXELS, y * PIXELS, radius * PIXELS, traits);
    Composite.add(engine.world, body);
    return body;
  };
  if (box) {
    const { x: width, y: height } = scaled({ x: box.width, y: box.height });
    const slab = (x: number, y: number, across: number, up: number): Matter.Body =>
      Bodies.rectangle(x, y, across, up, { isStatic: true });
    Composite.add(engine.world, [
      ...[-SLAB / 2, height + SLAB / 2].map((y) => slab(width / 2, y, width + 2 * SLAB, SLAB)),
      ...[-SLAB / 2, width + SLAB / 2].map((x) => slab(x, height / 2, SLAB, height)),
    ]);
  }
  const balls = scene.balls.map((ball) => {
    const body = add(ball, false);
    Body.setVelocity(body, scaled({ x: ball.vx, y: ball.vy }, PIXELS * STEP_S));
    return body;
  });
  const mallet = scene.mallet && add(scene.mallet, true);
  return {
    step() {
      // Below this speed nothing bounces. It is the one such setting, and is shared by all scenes.
      Object.assign(Matter.Resolver, { _restingThresh: restitution === 1 ? 0.001 : 2 });
      Matter.Engine.update(engine, 1000 * STEP_S);
    },
    // @ts-expect-error -- its types lack the flag that gives the body the velocity of the move
    aim: (to) => mallet && Body.setPosition(mallet, scaled(to), true),
    read: () =>
      balls.map((ball) => {
        const velocity = scaled(Body.getVelocity(ball), 1 / (PIXELS * STEP_S));
        return { x: ball.position.x / PIXELS, y: ball.position.y / PIXELS, vx: velocity.x, vy: velocity.y };
      }),
    free: () => Matter.Engine.clear(engine),
  };
};

/** Ratios are to the first. */
export const ENGINES: [name: string, engine: Engine][] = [
  ["Box2D v3", box2d],
  ["Carom", carom],
  ["Rapier", rapier],
  ["matter-js", matter],
];

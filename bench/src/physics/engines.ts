// Adapters for the other engines. Each runs on one thread, at its default accuracy, with sleeping off.
import type { Circle, Point } from "@carom/physics";
import Rapier from "@dimforge/rapier2d-compat";
import loadBox2d from "box2d3-wasm";
import Matter from "matter-js";
import { carom } from "./carom-adapter.ts";
import { type Engine, edgesOf, STEP_S } from "./scenes.ts";

/** Under Node this is the SIMD build. Objects allocated to set up a scene are never freed. */
const b2 = await loadBox2d();
await Rapier.init();

const box2d: Engine = (scene) => {
  const { gravity = 0, restitution = 1, friction = 0, continuous = false } = scene;
  const toVector = ({ x, y }: Point): InstanceType<typeof b2.b2Vec2> => new b2.b2Vec2(x, y);
  const world = b2.b2CreateWorld(
    Object.assign(b2.b2DefaultWorldDef(), {
      gravity: toVector({ x: 0, y: -gravity }),
      enableSleep: false,
      enableContinuous: continuous,
      maximumLinearSpeed: 1000,
      ...(restitution === 1 && { restitutionThreshold: 0 }),
    }),
  );
  if (!world) throw new Error("Box2D made no world");
  const material = Object.assign(b2.b2DefaultSurfaceMaterial(), { restitution, friction });
  const shape = Object.assign(b2.b2DefaultShapeDef(), { material });

  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  for (const [from, to] of edgesOf(scene)) {
    const segment = Object.assign(new b2.b2Segment(), { point1: toVector(from), point2: toVector(to) });
    b2.b2CreateSegmentShape(ground, shape, segment);
  }
  const addDisc = (disc: Circle, options: object): typeof ground => {
    const body = b2.b2CreateBody(
      world,
      Object.assign(b2.b2DefaultBodyDef(), { position: toVector(disc) }, options),
    );
    const circle = Object.assign(new b2.b2Circle(), {
      center: toVector({ x: 0, y: 0 }),
      radius: disc.radius,
    });
    b2.b2CreateCircleShape(body, shape, circle);
    return body;
  };
  const { b2_dynamicBody, b2_kinematicBody } = b2.b2BodyType;
  const balls = scene.balls.map((ball) =>
    addDisc(ball, {
      type: b2_dynamicBody,
      isBullet: continuous,
      linearVelocity: toVector({ x: ball.vx, y: ball.vy }),
    }),
  );
  const mallet = scene.mallet && addDisc(scene.mallet, { type: b2_kinematicBody });
  return {
    step: () => b2.b2World_Step(world, STEP_S, 4),
    moveMallet(to) {
      if (!mallet) return;
      const position = b2.b2Body_GetPosition(mallet);
      b2.b2Body_SetLinearVelocity(
        mallet,
        toVector({ x: (to.x - position.x) / STEP_S, y: (to.y - position.y) / STEP_S }),
      );
    },
    read: () =>
      balls.map((ball) => {
        const [position, velocity] = [b2.b2Body_GetPosition(ball), b2.b2Body_GetLinearVelocity(ball)];
        return { x: position.x, y: position.y, vx: velocity.x, vy: velocity.y };
      }),
    free: () => b2.b2DestroyWorld(world),
  };
};

const rapier: Engine = (scene) => {
  const { gravity = 0, restitution = 1, friction = 0, continuous = false } = scene;
  const { ColliderDesc, RigidBodyDesc } = Rapier;
  const world = new Rapier.World({ x: 0, y: -gravity });
  world.timestep = STEP_S;
  const withMaterial = (shape: Rapier.ColliderDesc): Rapier.ColliderDesc =>
    shape.setRestitution(restitution).setFriction(friction);
  for (const edge of edgesOf(scene)) world.createCollider(withMaterial(ColliderDesc.segment(...edge)));
  const addDisc = ({ x, y, radius }: Circle, kind: Rapier.RigidBodyDesc): Rapier.RigidBody => {
    const body = world.createRigidBody(
      kind.setTranslation(x, y).setCanSleep(false).setCcdEnabled(continuous),
    );
    world.createCollider(withMaterial(ColliderDesc.ball(radius)), body);
    return body;
  };
  const balls = scene.balls.map((ball) => addDisc(ball, RigidBodyDesc.dynamic().setLinvel(ball.vx, ball.vy)));
  const mallet = scene.mallet && addDisc(scene.mallet, RigidBodyDesc.kinematicPositionBased());
  return {
    step: () => world.step(),
    moveMallet: (to) => mallet?.setNextKinematicTranslation(to),
    read: () => balls.map((ball) => ({ ...ball.translation(), vx: ball.linvel().x, vy: ball.linvel().y })),
    free: () => world.free(),
  };
};

/** matter-js measures in pixels and steps. It has no thin walls, so it gets thick ones outside the box. */
const PIXELS_PER_M = 100;
const WALL_THICKNESS_PX = 2 * PIXELS_PER_M;

const matter: Engine = (scene) => {
  const { gravity = 0, restitution = 1, friction = 0, box } = scene;
  const { Bodies, Body, Composite } = Matter;
  const engine = Matter.Engine.create({ gravity: { x: 0, y: -gravity * PIXELS_PER_M, scale: 1e-6 } });
  const scaled = ({ x, y }: Point, factor = PIXELS_PER_M): Matter.Vector =>
    Matter.Vector.create(x * factor, y * factor);
  // Its circles are polygons, which would turn speed into spin even without friction.
  const frictionless = friction === 0 && { frictionStatic: 0, inertia: Number.POSITIVE_INFINITY };
  const addDisc = ({ x, y, radius }: Circle, isStatic: boolean): Matter.Body => {
    const options = { restitution, friction, frictionAir: 0, isStatic, ...frictionless };
    const body = Bodies.circle(x * PIXELS_PER_M, y * PIXELS_PER_M, radius * PIXELS_PER_M, options);
    Composite.add(engine.world, body);
    return body;
  };
  if (box) {
    const { x: width, y: height } = scaled({ x: box.width, y: box.height });
    const createWall = (x: number, y: number, sizeX: number, sizeY: number): Matter.Body =>
      Bodies.rectangle(x, y, sizeX, sizeY, { isStatic: true });
    Composite.add(engine.world, [
      ...[-WALL_THICKNESS_PX / 2, height + WALL_THICKNESS_PX / 2].map((y) =>
        createWall(width / 2, y, width + 2 * WALL_THICKNESS_PX, WALL_THICKNESS_PX),
      ),
      ...[-WALL_THICKNESS_PX / 2, width + WALL_THICKNESS_PX / 2].map((x) =>
        createWall(x, height / 2, WALL_THICKNESS_PX, height),
      ),
    ]);
  }
  const balls = scene.balls.map((ball) => {
    const body = addDisc(ball, false);
    Body.setVelocity(body, scaled({ x: ball.vx, y: ball.vy }, PIXELS_PER_M * STEP_S));
    return body;
  });
  const mallet = scene.mallet && addDisc(scene.mallet, true);
  return {
    step() {
      // Below this speed nothing bounces. The setting is global, so it is set again before each step.
      Object.assign(Matter.Resolver, { _restingThresh: restitution === 1 ? 0.001 : 2 });
      Matter.Engine.update(engine, 1000 * STEP_S);
    },
    // @ts-expect-error -- its types lack the flag that gives the body the velocity of the move
    moveMallet: (to) => mallet && Body.setPosition(mallet, scaled(to), true),
    read: () =>
      balls.map((ball) => {
        const velocity = scaled(Body.getVelocity(ball), 1 / (PIXELS_PER_M * STEP_S));
        return {
          x: ball.position.x / PIXELS_PER_M,
          y: ball.position.y / PIXELS_PER_M,
          vx: velocity.x,
          vy: velocity.y,
        };
      }),
    free: () => Matter.Engine.clear(engine),
  };
};

/** The first is the baseline for ratios. */
export const ENGINES: [name: string, engine: Engine][] = [
  ["Box2D v3", box2d],
  ["Carom", carom],
  ["Rapier", rapier],
  ["matter-js", matter],
];

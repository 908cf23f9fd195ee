// Indices in the standard mapping.
const BUTTONS = { south: 0, east: 1, west: 2, north: 3, select: 8, start: 9 } as const;
const DIRECTIONS = {
  up: { button: 12, axis: 1, sign: -1 },
  down: { button: 13, axis: 1, sign: 1 },
  left: { button: 14, axis: 0, sign: -1 },
  right: { button: 15, axis: 0, sign: 1 },
} as const;

/** A button named by its position, or a direction on both the left stick and the D-pad. */
export type PadControl = keyof typeof BUTTONS | keyof typeof DIRECTIONS;

/** Tilt within this radius is ignored, since a worn stick doesn't return to the exact centre. */
const DEAD_ZONE = 0.2;

function isButton(control: PadControl): control is keyof typeof BUTTONS {
  return control in BUTTONS;
}

/** Without the standard mapping, only the first button and the first stick can be identified. */
function buttonValue(pad: Gamepad, index: number): number {
  return pad.mapping === "" && index !== BUTTONS.south ? 0 : (pad.buttons[index]?.value ?? 0);
}

/** How far a control is pushed, from 0 to 1. The stick's range starts at the dead zone's edge. */
export function readControl(pad: Gamepad, control: PadControl): number {
  if (isButton(control)) return buttonValue(pad, BUTTONS[control]);
  const { button, axis, sign } = DIRECTIONS[control];
  const tilt = Math.hypot(pad.axes[0] ?? 0, pad.axes[1] ?? 0);
  const strength = Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE));
  const stick = tilt > DEAD_ZONE ? ((sign * pad.axes[axis]) / tilt) * strength : 0;
  return Math.max(0, stick, buttonValue(pad, button));
}

/** Gives each gamepad a seat, which it keeps however the browser numbers the others. */
export class GamepadSeats {
  /** The browser's index for each seat. */
  readonly #indices: (number | undefined)[] = [];

  /** The gamepad in each seat. A newly connected one takes the first free seat. */
  read(): (Gamepad | undefined)[] {
    // Browsers offer no gamepads on plain http.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad): pad is Gamepad => pad?.connected === true);
    const seated = this.#indices.map((index) => pads.find((pad) => pad.index === index));
    for (const pad of pads) {
      if (seated.includes(pad)) continue;
      const free = seated.indexOf(undefined);
      seated[free < 0 ? seated.length : free] = pad;
    }
    for (const [seat, pad] of seated.entries()) this.#indices[seat] = pad?.index;
    return seated;
  }
}

import type { KeyBindings } from "@carom/shell";

export const KEYS: KeyBindings = {
  left: { label: "Left", keys: ["ArrowLeft", "KeyA"], pad: "left" },
  right: { label: "Right", keys: ["ArrowRight", "KeyD"], pad: "right" },
  up: { label: "Up", keys: ["ArrowUp", "KeyW"], pad: "up" },
  down: { label: "Down", keys: ["ArrowDown", "KeyS"], pad: "down" },
  place: { label: "Place", keys: ["Enter", "Space"], pad: "south" },
  next: { label: "Next piece", keys: ["KeyE"], pad: "west" },
  previous: { label: "Previous piece", keys: ["KeyQ"] },
  undo: { label: "Undo", keys: ["KeyU"], pad: "east" },
  hint: { label: "Hint", keys: ["KeyH"], pad: "north" },
  piece1: { label: "Piece 1", keys: ["Digit1"] },
  piece2: { label: "Piece 2", keys: ["Digit2"] },
  piece3: { label: "Piece 3", keys: ["Digit3"] },
  piece4: { label: "Piece 4", keys: ["Digit4"] },
};

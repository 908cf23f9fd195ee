import solutions from "./cases/level-solutions.json" with { type: "json" };

/** A level's stored three-star solution. A stored move is three digits: its slot, row and column. */
export const solutionOf = (level: number) =>
  solutions[level - 1].split(" ").map((text) => {
    const [slot, row, col] = Array.from(text, Number);
    return { type: "place", slot, row, col } as const;
  });

import { DUMMIES, level, type Player, spar } from "../../../apps/air-hockey/src/rules/sparring.fixture.ts";
import { mean, type Table } from "../suite.ts";

const MATCHES = 200;

export function opponents(): Table {
  const pairs: [string, Player, Player][] = [
    ["Slugger against Rookie", level(2), level(1)],
    ["Banker against Slugger", level(3), level(2)],
    ["Ace against Banker", level(4), level(3)],
    ...Object.entries(DUMMIES).map(([name, dummy]): [string, Player, Player] => [
      `Ace against ${name}`,
      level(4),
      dummy,
    ]),
  ];
  const table: Table = {};
  for (const [name, player, rival] of pairs) {
    const matches = Array.from({ length: MATCHES }, (_, seed) => spar(player, rival, seed));
    const total = (figure: "over" | "won" | "against" | "ownGoals"): number =>
      matches.reduce((sum, match) => sum + Number(match[figure]), 0);
    table[name] = {
      ended: total("over"),
      won: total("won"),
      "goals against": total("against"),
      "own goals": total("ownGoals"),
      "mean seconds": Math.round(mean(matches.map(({ ms }) => ms / 1000))),
    };
  }
  return table;
}

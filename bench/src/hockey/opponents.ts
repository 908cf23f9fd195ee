import {
  BASELINE_BOTS,
  type BotFactory,
  computerAtLevel,
  playBotMatch,
} from "../../../apps/air-hockey/src/rules/bot-match.fixture.ts";
import { mean, type ResultTable } from "../suite.ts";

const MATCHES = 200;

export function measureOpponents(): ResultTable {
  const pairs: [string, BotFactory, BotFactory][] = [
    ["Slugger against Rookie", computerAtLevel(2), computerAtLevel(1)],
    ["Banker against Slugger", computerAtLevel(3), computerAtLevel(2)],
    ["Ace against Banker", computerAtLevel(4), computerAtLevel(3)],
    ...Object.entries(BASELINE_BOTS).map(([name, baseline]): [string, BotFactory, BotFactory] => [
      `Ace against ${name}`,
      computerAtLevel(4),
      baseline,
    ]),
  ];
  const table: ResultTable = {};
  for (const [name, player, rival] of pairs) {
    const matches = Array.from({ length: MATCHES }, (_, seed) => playBotMatch(player, rival, seed));
    const total = (field: "over" | "won" | "against" | "ownGoals"): number =>
      matches.reduce((sum, match) => sum + Number(match[field]), 0);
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

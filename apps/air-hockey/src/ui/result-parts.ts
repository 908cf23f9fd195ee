// What only the results show. It is downloaded once a match is under way.
export { GoalMap } from "./GoalMap.tsx";
export { LadderAward } from "./LadderAward.tsx";

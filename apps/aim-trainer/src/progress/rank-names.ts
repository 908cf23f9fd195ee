import { m } from "#messages";

/** By `Rank.level`. */
export const RANK_NAMES = [m.rank_none, m.rank_1, m.rank_2, m.rank_3, m.rank_4, m.rank_5, m.rank_6] as const;

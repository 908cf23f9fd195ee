import { serveFunction } from "@carom/shell/worker";
import { findCostlyMoves } from "./costly-moves.ts";

serveFunction(findCostlyMoves);

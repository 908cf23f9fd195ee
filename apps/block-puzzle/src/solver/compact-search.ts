// The search on 9 × 9: a beam search over the sets of placed pieces, so that every order of a set shares one beam.
import type { Move, Tray } from "../rules/tray-fits.ts";
import { type Bands, clearBand, fullColumnsOf, placementsOf } from "./bands.ts";
import { Beam, BOTTOM, MIDDLE, NODE_LENGTH, PARENT, PLACEMENT, SLOT, TOP } from "./beam.ts";
import { quickRiskOf, riskOf } from "./tuple-network.ts";

/** How many boards are kept after the first piece and after later ones, and how many get the full risk at the end. */
export interface Widths {
  first: number;
  later: number;
  finalists: number;
}

export interface Plan {
  /** In playing order. There are fewer than the tray's pieces if the search found no way to place them all. */
  moves: Move[];
  /** The board after them, and its risk. */
  bands: Bands;
  risk: number;
}

const MAX_WIDTH = 512;
/** By the set of placed slots, as bits. A tray has at most four. */
const beams = Array.from({ length: 16 }, () => new Beam(MAX_WIDTH));
/** A hash table of the boards already seen. Each beam hashes with a salt of its own, so it is never cleared. */
const visited = new Int32Array(1 << 14);
let salt = 0;

/** Offers `beam` every way to place one more piece on the boards of `parents`. */
function extend(network: Int16Array, parents: Beam, slot: number, masks: Int32Array, beam: Beam): void {
  for (let parent = 0; parent < NODE_LENGTH * parents.size; parent += NODE_LENGTH) {
    const oldTop = parents.nodes[parent + TOP];
    const oldMiddle = parents.nodes[parent + MIDDLE];
    const oldBottom = parents.nodes[parent + BOTTOM];
    for (let k = 0; k < masks.length; k += 3) {
      if (((masks[k] & oldTop) | (masks[k + 1] & oldMiddle) | (masks[k + 2] & oldBottom)) !== 0) continue;
      const fullColumns = fullColumnsOf(
        oldTop | masks[k],
        oldMiddle | masks[k + 1],
        oldBottom | masks[k + 2],
      );
      const top = clearBand(oldTop | masks[k], fullColumns);
      const middle = clearBand(oldMiddle | masks[k + 1], fullColumns);
      const bottom = clearBand(oldBottom | masks[k + 2], fullColumns);
      const hash = mix(mix(mix(salt ^ top) ^ middle) ^ bottom);
      if (visited[hash >>> 18] === hash) continue;
      visited[hash >>> 18] = hash;
      const risk = quickRiskOf(network, top, middle, bottom);
      if (risk >= beam.limit) continue;
      const node = beam.add(risk);
      beam.nodes[node + TOP] = top;
      beam.nodes[node + MIDDLE] = middle;
      beam.nodes[node + BOTTOM] = bottom;
      beam.nodes[node + PARENT] = parent;
      beam.nodes[node + SLOT] = slot;
      beam.nodes[node + PLACEMENT] = k / 3;
    }
  }
}

function mix(bits: number): number {
  const product = Math.imul(bits, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function movesTo(tray: Tray, placed: number, node: number): Move[] {
  const { nodes } = beams[placed];
  const slot = nodes[node + SLOT];
  const shape = tray[slot];
  if (placed === 0 || !shape) return [];
  const corner = placementsOf(shape).corners[nodes[node + PLACEMENT]];
  return [...movesTo(tray, placed ^ (1 << slot), nodes[node + PARENT]), { slot, ...corner }];
}

function safestOf(network: Int16Array, tray: Tray, placed: number): Plan {
  const { nodes, size } = beams[placed];
  let [best, lowest] = [0, Infinity];
  for (let node = 0; node < NODE_LENGTH * size; node += NODE_LENGTH) {
    const risk = riskOf(network, nodes[node + TOP], nodes[node + MIDDLE], nodes[node + BOTTOM]);
    if (risk < lowest) [best, lowest] = [node, risk];
  }
  const bands: Bands = [nodes[best + TOP], nodes[best + MIDDLE], nodes[best + BOTTOM]];
  return { moves: movesTo(tray, placed, best), bands, risk: lowest };
}

export function searchCompact(network: Int16Array, bands: Bands, tray: Tray, widths: Widths): Plan {
  const all = tray.reduce((slots, shape, slot) => (shape ? slots | (1 << slot) : slots), 0);
  beams[0].reset(1);
  beams[0].nodes.set(bands, beams[0].add(0));
  let [deepest, depth] = [0, 0];
  for (let placed = 1; placed <= all; placed++) {
    if ((placed & all) !== placed) continue;
    const count = tray.filter((_, slot) => placed & (1 << slot)).length;
    const beam = beams[placed];
    beam.reset(placed === all ? widths.finalists : count === 1 ? widths.first : widths.later);
    salt = mix(salt + 1);
    tray.forEach((shape, slot) => {
      if (shape && placed & (1 << slot))
        extend(network, beams[placed ^ (1 << slot)], slot, placementsOf(shape).masks, beam);
    });
    if (beam.size > 0 && count > depth) [deepest, depth] = [placed, count];
  }
  return safestOf(network, tray, deepest);
}

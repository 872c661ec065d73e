// Narrowing the legal moves down to one, by clicking what they are made with.

/**
 * Whether a click on the table means this part of a move. Of twins, the rules offer only one.
 * @param {Pickable} pick @param {Pickable} clicked @param {boolean} isExact
 */
function means(pick, clicked, isExact) {
  if (pick.seat !== undefined || pick.whole !== undefined)
    return pick.seat === clicked.seat && pick.whole === clicked.whole;
  if (pick.zone !== clicked.zone || (pick.name && pick.name !== clicked.name)) return false;
  if (pick.position === clicked.position) return true;
  const isATwin = pick.name && pick.key === clicked.key && `${pick.marks}` === `${clicked.marks}`;
  return !isExact && Boolean(isATwin);
}

/** @typedef {{index: number, move: Offer, left: Pickable[]}} Candidate */

export class Choosing {
  /** What has been clicked so far. @type {Pickable[]} */
  clicked = [];

  /** @param {Offer[]} moves */
  constructor(moves) {
    this.moves = moves;
    /** `left` has what is still to be clicked. @type {Candidate[]} */
    this.candidates = moves.map((move, index) => ({ index, move, left: move.picks }));
  }

  /** A move starts with the card that it is made with. Its targets come in any order. @param {Candidate} candidate */
  #next({ left }) {
    return this.clicked.length ? left : left.slice(0, 1);
  }

  get wanted() {
    return this.candidates.flatMap((each) => this.#next(each));
  }

  /** The moves that need no more clicks. */
  get ready() {
    return this.candidates.filter(({ left }) => !left.length);
  }

  /** @param {Pickable} thing */
  wants(thing) {
    return this.#after(thing).length > 0;
  }

  /** @param {Pickable} thing */
  has(thing) {
    return this.clicked.some((each) => means(each, thing, true));
  }

  /** @param {Pickable} thing */
  #after(thing) {
    if (this.has(thing)) return [];
    /** @param {boolean} isExact */
    const fitting = (isExact) =>
      this.candidates.flatMap((each) => {
        const at = this.#next(each).findIndex((pick) => means(pick, thing, isExact));
        return at < 0 ? [] : [{ ...each, left: each.left.toSpliced(at, 1) }];
      });
    const exact = fitting(true);
    return exact.length ? exact : fitting(false);
  }

  /** @param {Pickable} thing */
  click(thing) {
    this.candidates = this.#after(thing);
    this.clicked = [...this.clicked, thing];
  }
}

/** @param {Pickable} pick @param {Pickable[]} onTheTable */
export const isAmong = (pick, onTheTable) => onTheTable.some((thing) => means(pick, thing, false));

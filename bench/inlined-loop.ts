// The yardstick: the melee of four-on-four.yaml with nothing but integers. No objects, no log, no house rules.
// It is what a fight costs at the very least, and no part of the product.

const FIGHTERS = 8;
const HEROES = 0b0000_1111;
const FOES = 0b1111_0000;
const LAST_ROUND = 50;

// One column for each fighter, in the order of the file, with armour's penalty already taken off.
const speed = Int32Array.of(6, 5, 8, 7, 5, 6, 7, 6);
const skill = Int32Array.of(8, 7, 9, 7, 8, 7, 8, 8);
const weapon = Int32Array.of(4, 6, 2, 4, 4, 5, 2, 3);
const armour = Int32Array.of(3, 3, 1, 1, 4, 1, 1, 3);
const fencer = Int32Array.of(1, 0, 1, 0, 1, 0, 1, 0);
const threshold = Int32Array.of(7, 8, 6, 6, 8, 7, 6, 7);
const faintsAt = Int32Array.of(14, 16, 11, 12, 16, 14, 12, 14);

const wounds = new Int32Array(FIGHTERS);
const injuries = new Int32Array(FIGHTERS);
const queue = new Int32Array(FIGHTERS);

/** The state of Chris Doty-Humphrey's generator sfc32: three words and a counter. */
const words = Int32Array.of(0x6a09e667, 0x3c6ef372, 0x510e527f, 1);

// Every index in this file is in range. A cast says so at no cost, where a check would slow the yardstick.
function die(): number {
  const b = words[1] as number;
  const c = words[2] as number;
  const counter = words[3] as number;
  const drawn = ((words[0] as number) + b + counter) | 0;
  words[0] = b ^ (b >>> 9);
  words[1] = c + (c << 3);
  words[2] = ((c << 21) | (c >>> 11)) + drawn;
  words[3] = counter + 1;
  return 1 + (((drawn >>> 4) * 6) >>> 28);
}

/** Fights this many times, and gives the number of attacks made. */
export function inlinedFights(fights: number): number {
  let attacks = 0;
  for (let left = fights; left > 0; left--) {
    for (let who = 0; who < FIGHTERS; who++) wounds[who] = injuries[who] = 0;
    let standing = HEROES | FOES;
    for (let round = 1; round <= LAST_ROUND && standing & HEROES && standing & FOES; round++) {
      let queued = 0;
      for (let who = 0; who < FIGHTERS; who++) {
        if (!(standing & (1 << who))) continue;
        // Initiative, then speed, then the place in the file, packed so that one comparison orders them.
        const quickness = speed[who] as number;
        const rank = ((die() + quickness) << 8) | (quickness << 3) | (7 - who);
        let place = queued++;
        for (; place > 0 && (queue[place - 1] as number) < rank; place--)
          queue[place] = queue[place - 1] as number;
        queue[place] = rank;
      }

      let unspent = HEROES | FOES;
      for (let turn = 0; turn < queued && standing & HEROES && standing & FOES; turn++) {
        const attacker = 7 - ((queue[turn] as number) & 7);
        if (!(standing & unspent & (1 << attacker))) continue;
        unspent &= ~(1 << attacker);
        attacks++;

        // The one straight opposite, or else the next one who is still up.
        let target = attacker ^ 4;
        while (!(standing & (1 << target))) target = (target & 4) | ((target + 1) & 3);

        let chance = (skill[attacker] as number) - (injuries[attacker] as number);
        if (
          fencer[target] ||
          (unspent & (1 << target) && (wounds[target] as number) * 2 >= (faintsAt[target] as number))
        ) {
          if (!fencer[target]) unspent &= ~(1 << target);
          const parry = die() + die();
          const margin = (skill[target] as number) - (injuries[target] as number) - parry;
          if (parry < 12 && margin > 0) chance -= margin;
        }

        const first = die();
        const roll = first + die();
        if (roll > 2 && (roll === 12 || roll > chance)) continue;
        const harm = Math.max(0, chance - roll) + (weapon[attacker] as number) - (armour[target] as number);
        if (harm <= 0) continue;
        const total = (wounds[target] as number) + harm;
        wounds[target] = total;

        if (roll === first * 2) {
          const check = die() + die();
          if (
            check > 2 &&
            (check === 12 || check > (threshold[target] as number) + (armour[target] as number))
          ) {
            // Whether it lasts, and where it is.
            die();
            die();
            die();
            injuries[target] = (injuries[target] as number) + 1;
          }
        }
        if (total >= (faintsAt[target] as number)) standing &= ~(1 << target);
      }
    }
  }
  return attacks;
}

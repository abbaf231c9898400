import type { CharacterId } from '../state.ts';

/** How many times each whole number came up. */
export type Histogram = Record<number, number>;

/** One way for a fight to end. There are only so many, however many fights are counted. */
export type Ending = {
  /** The side left standing, or `null` in a draw. */
  readonly winner: string | null;
  readonly rounds: number;
  readonly heroesDown: number;
  readonly heroesDead: number;
  fights: number;
  /** The number of the first such fight, by which it can be replayed. */
  first: number;
};

export type Recovery = {
  /** Of plain rest until whole, among the living. */
  readonly hours: Histogram;
  /** The fights after which rest alone won't do. */
  needsCare: number;
};

/** In how many fights each thing happened to one character. */
type Fate = {
  readonly id: CharacterId;
  down: number;
  maimed: number;
  dead: number;
  /** Added up over all fights. */
  harm: number;
  readonly recovery: Recovery;
};

/** What some fights came to. It is all whole numbers, so it is the same however the fights were divided up. */
export type Tally = {
  fights: number;
  attacks: number;
  /** By the number of rounds, and then by `first`. */
  readonly endings: Record<number, Ending[]>;
  readonly cast: readonly Fate[];
  /** Until the last living hero is whole. */
  readonly recovery: Recovery;
  /** How each fight of a paired batch ended. It is not added up. */
  inOrder?: Ending[];
  /** How long a batch kept its thread busy, without the way there and back. It is not added up. */
  readonly busyMs?: number;
};

const noRecovery = (): Recovery => ({ hours: {}, needsCare: 0 });

export const emptyTally = (cast: readonly { readonly id: CharacterId }[]): Tally => ({
  fights: 0,
  attacks: 0,
  endings: {},
  cast: cast.map(({ id }) => ({ id, down: 0, maimed: 0, dead: 0, harm: 0, recovery: noRecovery() })),
  recovery: noRecovery(),
});

export function addEnding({ endings }: Tally, ending: Ending): void {
  const { winner, rounds, heroesDown, heroesDead } = ending;
  const alike = (endings[rounds] ??= []);
  const known = alike.find(
    (other) => other.heroesDown === heroesDown && other.heroesDead === heroesDead && other.winner === winner,
  );
  if (known) {
    known.fights += ending.fights;
    known.first = Math.min(known.first, ending.first);
  } else {
    alike.push({ ...ending });
  }
}

export function addTo(histogram: Histogram, value: number, times: number): void {
  histogram[value] = (histogram[value] ?? 0) + times;
}

function addRecovery(total: Recovery, more: Recovery): void {
  total.needsCare += more.needsCare;
  for (const [hours, times] of Object.entries(more.hours)) addTo(total.hours, Number(hours), times);
}

/** Adds more fights of the same cast to `total`. */
export function addTally(total: Tally, more: Tally): void {
  total.fights += more.fights;
  total.attacks += more.attacks;
  for (const ending of Object.values(more.endings).flat()) addEnding(total, ending);
  for (const alike of Object.values(total.endings)) alike.sort((one, other) => one.first - other.first);
  addRecovery(total.recovery, more.recovery);
  for (const [index, fate] of total.cast.entries()) {
    const other = more.cast[index];
    if (other?.id !== fate.id) throw new RangeError('Tallies of different casts cannot be added');
    for (const field of ['down', 'maimed', 'dead', 'harm'] as const) fate[field] += other[field];
    addRecovery(fate.recovery, other.recovery);
  }
}

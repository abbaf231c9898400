import type { Host } from '../host.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { same } from '../same.ts';
import { withSaved } from '../shelf.ts';
import type { State } from '../state.ts';
import { words } from '../text.ts';
import { type Here, noteUse, preparedIn, requireScene } from './bookmark.ts';
import type { GivenHandout, Orders, PresentPerson } from './types.ts';

// adventure/showing: what is shown is copied into an open field, so the adventure itself never reaches a player.

const RULE = 'adventure/showing';

type Copy = PresentPerson | GivenHandout;
type Kind = 'person' | 'handout';

const LISTS = {
  person: { field: 'people', most: LIMITS.cast },
  handout: { field: 'handouts', most: LIMITS.shelf },
} as const;

/** An empty list is left out, so that a campaign that has finished with these is as one that never had them. */
export function setList<Field extends 'people' | 'handouts' | 'oldBookmarks'>(
  state: State,
  field: Field,
  list: State[Field],
): void {
  if (list?.length) state[field] = list;
  else delete state[field];
}

const copiesIn = (state: State, kind: Kind): readonly Copy[] => state[LISTS[kind].field] ?? [];

const copyNamed = (state: State, kind: Kind, id: string): Copy =>
  copiesIn(state, kind).find((each) => each.id === id) ?? refuse(`refusal.no-such-${kind}`, RULE);

/** The copy that players have of one of the scene's people or handouts. */
export const copyOf = (state: State, { adventure, scene }: Here, kind: Kind, id: string): Copy | undefined =>
  copiesIn(state, kind).find(({ from }) => same(from, { adventure: adventure.id, scene: scene.id, id }));

export const isInSpotlight = (state: State, kind: Kind | 'text', id?: string): boolean =>
  same(state.spotlight, { kind, id });

/** It follows from what players have seen, and from nothing secret. */
function freeId(state: State, kind: Kind): string {
  const taken = copiesIn(state, kind).map(({ id }) => id);
  let number = taken.length + 1;
  while (taken.includes(`${kind}-${number}`)) number++;
  return `${kind}-${number}`;
}

function keep(state: State, kind: Kind, copy: Copy): void {
  const { field, most } = LISTS[kind];
  Object.assign(state, { [field]: withSaved(copiesIn(state, kind), copy, 'id', most) });
}

/** Only the first time is news to players. */
function light(state: State, kind: Kind, { id, name }: Copy, isNews: boolean, io: Host): void {
  state.spotlight = { kind, id };
  const key = isNews ? (`event.${kind}.new` as const) : 'event.spotlight';
  io.record?.({ key, values: { name: words(name) }, rule: RULE, ...(!isNews && { secret: true }) });
}

function showPrepared(state: State, here: Here, kind: Kind, thing: Copy, io: Host): void {
  const old = copyOf(state, here, kind, thing.id);
  const from = { adventure: here.adventure.id, scene: here.scene.id, id: thing.id };
  const copy = { ...thing, id: old?.id ?? freeId(state, kind), from };
  if (same(old, copy) && isInSpotlight(state, kind, copy.id)) refuse('refusal.already-shown', RULE);
  keep(state, kind, copy);
  light(state, kind, copy, !old, io);
}

function drop(state: State, kind: Kind, id: string, io: Host): void {
  const { name } = copyNamed(state, kind, id);
  const { field } = LISTS[kind];
  setList(state, field, copiesIn(state, kind).filter((each) => each.id !== id) as State[typeof field]);
  if (isInSpotlight(state, kind, id)) delete state.spotlight;
  io.record?.({ key: `event.${kind}.gone`, values: { name: words(name) }, rule: RULE });
}

export const showingHandlers = {
  'show-text'(state: State, _orders: unknown, io: Host): void {
    const { name, text } = requireScene(state).scene;
    if (!text) refuse('refusal.scene.not-prepared', RULE);
    if (state.shown?.text === text && isInSpotlight(state, 'text')) refuse('refusal.already-shown', RULE);
    state.shown = { name, ...state.shown, text };
    state.spotlight = { kind: 'text' };
    noteUse(state, { read: true });
    io.record?.({ key: 'event.scene.text', values: { name: words(name) }, rule: RULE, secret: true });
  },

  'show-person'(state: State, { person }: Orders<'show-person'>, io: Host): void {
    const here = requireScene(state);
    const { people = [] } = here.scene;
    showPrepared(state, here, 'person', preparedIn(people, person), io);
    const met = people.map(({ id }) => id).filter((id) => id === person || here.visit.met?.includes(id));
    noteUse(state, { met });
  },

  'show-handout'(state: State, { handout }: Orders<'show-handout'>, io: Host): void {
    const here = requireScene(state);
    showPrepared(state, here, 'handout', preparedIn(here.scene.handouts, handout), io);
  },

  spotlight(state: State, { person, handout }: Orders<'spotlight'>, io: Host): void {
    const id = person ?? handout;
    if (id === undefined || (person && handout)) refuse('refusal.spotlight-what', RULE);
    const kind = person ? 'person' : 'handout';
    if (isInSpotlight(state, kind, id)) refuse('refusal.already-shown', RULE);
    light(state, kind, copyNamed(state, kind, id), false, io);
  },

  'put-away'(state: State, _orders: unknown, io: Host): void {
    if (!state.spotlight) refuse('refusal.nothing-shown', RULE);
    delete state.spotlight;
    io.record?.({ key: 'event.put-away', rule: RULE, secret: true });
  },

  'save-person'(state: State, { person }: Orders<'save-person'>, io: Host): void {
    const old = state.people?.find(({ id }) => id === person.id);
    const saved = {
      ...person,
      id: person.id ?? freeId(state, 'person'),
      ...(old?.from && { from: old.from }),
    };
    keep(state, 'person', saved);
    const values = { name: words(person.name) };
    io.record?.(
      old ? { key: 'event.saved', values, secret: true } : { key: 'event.person.new', values, rule: RULE },
    );
  },

  'send-away': (state: State, { person }: Orders<'send-away'>, io: Host): void =>
    drop(state, 'person', person, io),

  'take-handout': (state: State, { handout }: Orders<'take-handout'>, io: Host): void =>
    drop(state, 'handout', handout, io),
};

import { type Here, playedIn } from '../../../engine/adventures/bookmark.ts';
import { latestCheck } from '../../../engine/adventures/cues.ts';
import { lootOf } from '../../../engine/adventures/loot.ts';
import { copyOf } from '../../../engine/adventures/showing.ts';
import type { Cue, Handout, Person, PreparedEncounter } from '../../../engine/adventures/types.ts';
import type { State } from '../../../engine/state.ts';

type Thing =
  | { readonly kind: 'text' | 'loot' }
  | { readonly kind: 'person'; readonly person: Person }
  | { readonly kind: 'handout'; readonly handout: Handout }
  | { readonly kind: 'cue'; readonly cue: Cue }
  | { readonly kind: 'encounter'; readonly encounter: PreparedEncounter };

export type Step = Thing & {
  readonly key: string;
  readonly standing: 'ready' | 'next' | 'used' | 'needless';
};

const isRest = ({ order }: Cue): boolean => order.do === 'camp' || order.do === 'pass-time';

/** The check that a cue for those who failed would go by has been passed by all. */
function isNeedless(here: Here, cue: Cue): boolean {
  const { cues = [] } = here.scene;
  const check = cues.slice(0, cues.indexOf(cue)).findLast(({ order }) => order.do === 'group-check');
  const played = check ? playedIn(here.visit, check.id) : latestCheck(here);
  return cue.for === 'failed' && played?.failed?.length === 0;
}

/**
 * A scene's prepared things, in the order that they usually come. The one that is `next` is the first that is left
 * after the last that was used, so that the GM may skip any.
 */
export function stepsOf(state: State, here: Here): Step[] {
  const { scene, visit } = here;
  const { people = [], cues = [], handouts = [], encounter } = scene;
  const step = (thing: Thing, id: string, isUsed: unknown): Step => ({
    ...thing,
    key: `${thing.kind}/${id}`,
    standing: isUsed ? 'used' : thing.kind === 'cue' && isNeedless(here, thing.cue) ? 'needless' : 'ready',
  });
  const cueStep = (cue: Cue): Step => step({ kind: 'cue', cue }, cue.id, playedIn(visit, cue.id));
  const steps = [
    ...(scene.text?.trim() ? [step({ kind: 'text' }, '', visit.read)] : []),
    ...people.map((person) => step({ kind: 'person', person }, person.id, visit.met?.includes(person.id))),
    ...cues.filter((cue) => !isRest(cue)).map(cueStep),
    ...(encounter ? [step({ kind: 'encounter', encounter }, '', visit.fought)] : []),
    ...handouts.map((handout) =>
      step({ kind: 'handout', handout }, handout.id, copyOf(state, here, 'handout', handout.id)),
    ),
    ...(lootOf(scene) ? [step({ kind: 'loot' }, '', visit.looted)] : []),
    ...cues.filter(isRest).map(cueStep),
  ];
  const last = steps.findLastIndex(({ standing }) => standing === 'used');
  const next = steps.find(({ standing }, at) => at > last && standing === 'ready');
  return steps.map((each) => (each === next ? { ...each, standing: 'next' } : each));
}

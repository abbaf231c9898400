import { type Here, isAvoided, playedIn } from '../../../engine/adventures/bookmark.ts';
import { checkBefore, decidingCheck, isCheck } from '../../../engine/adventures/cues.ts';
import { isForSomeone } from '../../../engine/adventures/describe-cue.ts';
import { lootOf } from '../../../engine/adventures/loot.ts';
import { copyOf } from '../../../engine/adventures/showing.ts';
import type {
  AdventureScene,
  Cue,
  Handout,
  Person,
  PreparedEncounter,
} from '../../../engine/adventures/types.ts';
import type { Game } from '../../../engine/game.ts';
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

/** The scene's checks for one hero, once any of them has been tried more than once. */
export function standingChecks({ scene, visit }: Here): Cue[] {
  const checks = (scene.cues ?? []).filter((cue) => cue.for === 'one' && isCheck(cue));
  return checks.some(({ id }) => playedIn(visit, id)?.earlier !== undefined) ? checks : [];
}

function isNeedless(here: Here, thing: Thing): boolean {
  if (thing.kind !== 'cue') return thing.kind === 'encounter' && isAvoided(here);
  const { cue } = thing;
  if (cue.id === here.scene.encounter?.check) return isAvoided(here);
  if (cue.for !== 'failed' || !isForSomeone(cue.order)) return false;
  const check = checkBefore(here, cue);
  return (check ? playedIn(here.visit, check.id) : decidingCheck(here, cue))?.failed?.length === 0;
}

/** A riddle is handed out before the check to solve it. Only the order in which the notes name them, in bold, can tell. */
function cueAfter({ notes = '', cues = [] }: AdventureScene, { name }: Handout): Cue | undefined {
  const at = notes.indexOf(`**${name}**`);
  return at < 0 ? undefined : cues.find((cue) => !isRest(cue) && notes.indexOf(`**${cue.name}**`) > at);
}

/**
 * A scene's prepared things, in the order that they usually come. The one that is `next` is the first that is left
 * after the last that was used, so that the GM may skip any. None is while a fight goes on.
 */
export function stepsOf({ rules }: Game, state: State, here: Here): Step[] {
  const { scene, visit } = here;
  const { people = [], cues = [], handouts = [], encounter } = scene;
  const step = (thing: Thing, id: string, isUsed: unknown): Step => ({
    ...thing,
    key: `${thing.kind}/${id}`,
    standing: isUsed ? 'used' : isNeedless(here, thing) ? 'needless' : 'ready',
  });
  const cueStep = (cue: Cue): Step => step({ kind: 'cue', cue }, cue.id, playedIn(visit, cue.id));
  const handoutsBefore = (cue: Cue | undefined): Step[] =>
    handouts
      .filter((handout) => cueAfter(scene, handout) === cue)
      .map((handout) =>
        step({ kind: 'handout', handout }, handout.id, copyOf(state, here, 'handout', handout.id)),
      );
  const steps = [
    ...(scene.text?.trim() ? [step({ kind: 'text' }, '', visit.read)] : []),
    ...people.map((person) => step({ kind: 'person', person }, person.id, visit.met?.includes(person.id))),
    ...cues.filter((cue) => !isRest(cue)).flatMap((cue) => [...handoutsBefore(cue), cueStep(cue)]),
    ...(encounter ? [step({ kind: 'encounter', encounter }, '', visit.fought)] : []),
    ...handoutsBefore(undefined),
    ...(lootOf(scene) ? [step({ kind: 'loot' }, '', visit.looted)] : []),
    ...cues.filter(isRest).map(cueStep),
  ];
  if (rules.round(state) !== null) return steps;
  const last = steps.findLastIndex(({ standing }) => standing === 'used');
  const next = steps.find(({ standing }, at) => at > last && standing === 'ready');
  return steps.map((each) => (each === next ? { ...each, standing: 'next' } : each));
}

import { requireOnBoard } from '../board/moves.ts';
import { requireWithinLimits } from '../board/size.ts';
import type { Host } from '../host.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { withChanges } from '../same.ts';
import { withSaved } from '../shelf.ts';
import type { CampaignCommandOf, State } from '../state.ts';
import { type IdUnder, say, words } from '../text.ts';
import type { Adventure, AdventureScene } from './types.ts';

type Named = { readonly id: string; readonly name: string };

const adventureOf = (state: State, id: string): Adventure =>
  state.adventures?.find((each) => each.id === id) ?? refuse('refusal.no-such-adventure');

const sceneOf = ({ scenes }: Adventure, id: string): AdventureScene =>
  scenes.find((each) => each.id === id) ?? refuse('refusal.scene-gone');

/** What would stop the scene from starting is refused now, and not with players waiting. */
export function requirePlayable({ encounter }: AdventureScene): void {
  if (!encounter) return;
  const { cast, board } = encounter;
  if (cast.reduce((sum, { count = 1 }) => sum + count, 0) > LIMITS.cast)
    refuse(say('refusal.cast-full', { limit: LIMITS.cast }));
  if (!board) return;
  requireWithinLimits(board);
  for (const { at } of cast) if (at) requireOnBoard(board, at);
}

/** What players have been shown is a copy, and stays. So does the bookmark, until the scene is left. */
function shelve(state: State, adventure: Adventure): void {
  if (adventure.scenes.length > LIMITS.scenes)
    refuse(say('refusal.adventure-full', { limit: LIMITS.scenes }));
  state.adventures = withSaved(state.adventures ?? [], adventure, 'id', LIMITS.adventures);
}

function tell(io: Host, what: IdUnder<'event.writing'>, { name }: Named): void {
  io.record?.({ key: `event.writing.${what}`, values: { name: words(name) }, secret: true });
}

export const editingHandlers = {
  'save-adventure'(state: State, { adventure }: CampaignCommandOf<'save-adventure'>, io: Host): void {
    for (const scene of adventure.scenes) requirePlayable(scene);
    shelve(state, adventure);
    tell(io, 'adventure-saved', adventure);
  },

  'forget-adventure'(state: State, command: CampaignCommandOf<'forget-adventure'>, io: Host): void {
    const adventure = adventureOf(state, command.adventure);
    state.adventures = state.adventures?.filter((each) => each !== adventure);
    tell(io, 'adventure-deleted', adventure);
  },

  'edit-adventure'(state: State, command: CampaignCommandOf<'edit-adventure'>, io: Host): void {
    const adventure = withChanges(adventureOf(state, command.adventure), command.changes);
    shelve(state, adventure);
    tell(io, 'adventure-saved', adventure);
  },

  'save-scene'(state: State, { adventure: id, scene }: CampaignCommandOf<'save-scene'>, io: Host): void {
    const adventure = adventureOf(state, id);
    requirePlayable(scene);
    shelve(state, { ...adventure, scenes: withSaved(adventure.scenes, scene, 'id') });
    tell(io, 'scene-saved', scene);
  },

  'edit-scene'(
    state: State,
    { adventure, scene: id, changes }: CampaignCommandOf<'edit-scene'>,
    io: Host,
  ): void {
    const scene = withChanges(sceneOf(adventureOf(state, adventure), id), changes);
    editingHandlers['save-scene'](state, { do: 'save-scene', adventure, scene }, io);
  },

  'move-scene'(state: State, command: CampaignCommandOf<'move-scene'>, io: Host): void {
    const adventure = adventureOf(state, command.adventure);
    const scene = sceneOf(adventure, command.scene);
    const others = adventure.scenes.filter((each) => each !== scene);
    shelve(state, { ...adventure, scenes: others.toSpliced(command.place - 1, 0, scene) });
    tell(io, 'scene-moved', scene);
  },

  'copy-scene'(state: State, { id, name, ...command }: CampaignCommandOf<'copy-scene'>, io: Host): void {
    const adventure = adventureOf(state, command.adventure);
    const { scenes } = adventure;
    const scene = sceneOf(adventure, command.scene);
    if (scenes.some((each) => each.id === id)) refuse('refusal.scene-exists');
    shelve(state, {
      ...adventure,
      scenes: scenes.toSpliced(scenes.indexOf(scene) + 1, 0, { ...scene, id, name }),
    });
    tell(io, 'scene-copied', scene);
  },

  'forget-scene'(state: State, command: CampaignCommandOf<'forget-scene'>, io: Host): void {
    const adventure = adventureOf(state, command.adventure);
    const scene = sceneOf(adventure, command.scene);
    shelve(state, { ...adventure, scenes: adventure.scenes.filter((each) => each !== scene) });
    tell(io, 'scene-deleted', scene);
  },
};

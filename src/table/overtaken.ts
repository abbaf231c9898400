import type { Adventure, AdventureScene } from '../engine/adventures/types.ts';
import { subjectsOf } from '../engine/authority.ts';
import { isCampaignCommand, isEdit } from '../engine/campaign-commands.ts';
import { findCharacter } from '../engine/cast.ts';
import type { Game } from '../engine/game.ts';
import type { Command } from '../engine/perform.ts';
import { same } from '../engine/same.ts';
import type { CampaignCommand, State } from '../engine/state.ts';
import type { Begun } from './advance.ts';
import type { Story, Waiting } from './record.ts';
import type { Snapshot } from './view.ts';

/** A player's tap must fare the same whatever the GM does in secret. */
const knownTo = <S extends Story>({ author }: Begun, stories: readonly S[]): S[] =>
  stories.filter(({ secret }) => author === null || !secret);

const valuesOf = (whole: object = {}, some: object = {}): object =>
  Object.fromEntries(Object.entries(whole).filter(([field]) => field in some));

const adventureIn = ({ adventures }: State, id: string): Adventure | undefined =>
  adventures?.find((each) => each.id === id);

const sceneIn = (state: State, adventure: string, id: string): AdventureScene | undefined =>
  adventureIn(state, adventure)?.scenes.find((each) => each.id === id);

/** What an edit replaces whole, having been made from an earlier copy of it. */
function replacedBy(command: CampaignCommand, state: State): unknown {
  switch (command.do) {
    case 'edit': {
      const character = findCharacter(state, command.who);
      const { sheet, changes, profile } = command;
      return [valuesOf(character, profile), sheet ? character?.sheet : valuesOf(character?.sheet, changes)];
    }
    case 'set-table':
      return state.tables[command.table];
    case 'save-foe':
      return state.bestiary.find(({ name }) => name === command.foe.name);
    case 'save-encounter':
      return state.encounters.find(({ name }) => name === command.encounter.name);
    case 'save-adventure':
      return adventureIn(state, command.adventure.id);
    case 'edit-adventure':
      return valuesOf(adventureIn(state, command.adventure), command.changes);
    case 'save-scene':
      return sceneIn(state, command.adventure, command.scene.id);
    case 'edit-scene':
      return valuesOf(sceneIn(state, command.adventure, command.scene), command.changes);
    case 'configure':
      return [command.modifiers && state.modifiers, command.notes !== undefined && state.notes];
    default:
      return undefined;
  }
}

/** Whether what has happened since its sender looked makes an action a repeat, or something that they didn't mean. */
export function isOvertaken(game: Game, begun: Begun, seen: Snapshot, now: Snapshot): boolean {
  const { command, force } = begun.action;
  const oldest = seen.recent[0]?.number ?? 0;
  const since = knownTo(begun, now.recent).filter(
    ({ number, at }) =>
      number >= oldest && !seen.recent.some((old) => old.number === number && old.at === at),
  );
  if (since.some(({ action }) => same(action.command, command))) return true;
  if (isCampaignCommand(command))
    return !same(replacedBy(command, seen.state), replacedBy(command, now.state));
  const isDoneForThem = ({ author, action }: Story): boolean =>
    author !== begun.author &&
    action.command.do === command.do &&
    same(subjectsOf(game, action.command as Command), subjectsOf(game, command));
  const hasTurnMoved = !same(game.rules.acting(seen.state), game.rules.acting(now.state));
  return (
    game.rules.round(seen.state) !== game.rules.round(now.state) ||
    (force === true && hasTurnMoved) ||
    since.some(isDoneForThem)
  );
}

/** Whether the same thing is already under way. In a fight, that is anything that the same character does. */
export function isUnderWay(game: Game, state: State, begun: Begun, queue: readonly Waiting[]): boolean {
  const { command } = begun.action;
  const subjects = subjectsOf(game, command);
  const isFight = game.rules.round(state) !== null;
  return (
    !isEdit(command) &&
    knownTo(begun, queue).some(
      ({ action }) =>
        same(subjectsOf(game, action.command), subjects) &&
        (action.command.do === command.do || (isFight && subjects.length > 0)),
    )
  );
}

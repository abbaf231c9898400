import { editingHandlers } from './adventures/editing.ts';
import { runningHandlers } from './adventures/running.ts';
import { followAdventure } from './adventures/scenes.ts';
import { loot } from './belongings/loot.ts';
import { shareOut } from './belongings/sharing.ts';
import { buy, changeItem, gain, give, take } from './belongings/transfers.ts';
import { deploy, editBoard, place, setBoard } from './board/editing.ts';
import { requireWithinLimits } from './board/size.ts';
import { followVeils, settleVeils } from './board/veils.ts';
import { characterOf } from './cast.ts';
import { dropCount } from './conditions/countdown.ts';
import { edit } from './edits/edit.ts';
import { beginEvening, endEvening } from './endings/evenings.ts';
import { forkCharacter } from './fork.ts';
import type { Game } from './game.ts';
import type { Host } from './host.ts';
import { tellOfCompany } from './tell-of-company.ts';
import { LIMITS } from './limits.ts';
import { followCast } from './morale/losses.ts';
import { enlist, nameOnReturn, requireRoom } from './recruit.ts';
import { refuse } from './refusal.ts';
import { given } from './same.ts';
import { setTable } from './set-table.ts';
import { appended, withSaved } from './shelf.ts';
import type { CampaignCommand, CampaignCommandOf, Character, State } from './state.ts';
import { keyFor, listOf, nameOf, say, words } from './text.ts';
import { rollDice } from './tray/roll-dice.ts';

type Handlers = {
  readonly [Name in CampaignCommand['do']]: (
    state: State,
    command: CampaignCommandOf<Name>,
    io: Host,
    game: Game,
  ) => void;
};

const without = <T extends { name: string }>(shelf: readonly T[], name: string): T[] =>
  shelf.filter((item) => item.name !== name);

const handlers: Handlers = {
  add(state, { cast }, io, game) {
    const joined = cast.flatMap((recruit) => enlist(game.rules, state, recruit, cast));
    tellOfCompany(joined, { key: 'event.joined' }, io);
  },

  edit,

  'set-rolls'(state, { who, rolls }, io) {
    const characters = who.map((id) => characterOf(state, id));
    for (const character of characters) character.rolls = rolls;
    io.record?.({
      key: `event.rolls.${rolls}`,
      values: { names: listOf(characters.map(nameOf)) },
      secret: true,
    });
  },

  remove(state, { who }, io) {
    for (const id of who) {
      const archived = state.archive.some((character) => character.id === id);
      if (!archived) characterOf(state, id);
      io.record?.({ key: 'event.removed', who: id, secret: archived });
    }
    state.cast = state.cast.filter(({ id }) => !who.includes(id));
    state.archive = state.archive.filter(({ id }) => !who.includes(id));
  },

  archive(state, { who }, io) {
    const character = characterOf(state, who);
    delete character.at;
    dropCount(character);
    followVeils(state, character);
    state.archive = appended(state.archive, character, LIMITS.shelf);
    state.cast = state.cast.filter(({ id }) => id !== who);
    io.record?.({ key: 'event.archived', who });
  },

  restore(state, { who }, io) {
    const character = state.archive.find(({ id }) => id === who) ?? refuse('refusal.no-such-character');
    requireRoom(state, 1);
    state.archive = state.archive.filter(({ id }) => id !== who);
    const name = nameOnReturn(state, character.name);
    state.cast = [...state.cast, { ...forkCharacter(character), name }];
    if (name === character.name) io.record?.({ key: 'event.restored', who });
    else io.record?.({ key: 'event.restored-as', who, values: { name: words(character.name) } });
  },

  'set-option'(state, { option, value }, io, game) {
    const spec = game.options.find(({ id }) => id === option);
    if (!spec?.choices.includes(value))
      refuse(say('refusal.no-such-option', { option: words(`${option}: ${value}`) }));
    state.options = { ...state.options, [option]: value };
    const values = { option: keyFor('option', option), value: keyFor('option', option, value) };
    io.record?.({ key: 'event.option-set', values, rule: spec.rule });
  },

  'set-table': setTable,

  configure(state, { name, notes, settings, modifiers }, io) {
    Object.assign(state, given({ name, notes, modifiers }));
    state.settings = { ...state.settings, ...given(settings) };
    io.record?.({ key: 'event.configured', secret: true });
  },

  'save-foe'(state, { foe }, io) {
    state.bestiary = withSaved(state.bestiary, foe, 'name', LIMITS.shelf);
    io.record?.({ key: 'event.saved', values: { name: words(foe.name) }, secret: true });
  },

  'forget-foe'(state, { name }, io) {
    state.bestiary = without(state.bestiary, name);
    io.record?.({ key: 'event.forgotten', values: { name: words(name) }, secret: true });
  },

  'save-encounter'(state, { encounter }, io) {
    if (encounter.board) requireWithinLimits(encounter.board);
    state.encounters = withSaved(state.encounters, encounter, 'name', LIMITS.shelf);
    io.record?.({ key: 'event.saved', values: { name: words(encounter.name) }, secret: true });
  },

  'forget-encounter'(state, { name }, io) {
    state.encounters = without(state.encounters, name);
    io.record?.({ key: 'event.forgotten', values: { name: words(name) }, secret: true });
  },

  ...editingHandlers,
  ...runningHandlers,

  'set-board': (state, command, io, game) => setBoard(state, command, io, game.rules.board),
  'edit-board': (state, command, io, game) => editBoard(state, command, io, game.rules.board),
  deploy: (state, command, io, game) => deploy(state, command, io, game.rules.board),
  place: (state, command, io, game) => place(state, command, io, game.rules.board),

  'roll-dice': rollDice,

  give,
  gain,
  take,
  buy,
  'change-item': changeItem,
  'share-out': shareOut,
  loot,

  'end-evening': endEvening,
  'begin-evening': beginEvening,

  note(_state, { text }, io) {
    io.record?.({ key: 'event.note', values: { text: words(text) } });
  },
};

export const isCampaignCommand = (command: { readonly do: string }): command is CampaignCommand =>
  Object.hasOwn(handlers, command.do);

/** Most of them are edits, which wait for nobody. These two roll dice, and take their turn as a game's own commands do. */
export const isEdit = (command: { readonly do: string }): boolean =>
  isCampaignCommand(command) && command.do !== 'play-cue' && command.do !== 'begin-encounter';

export function runCampaignCommand(game: Game, state: State, command: CampaignCommand, io: Host): void {
  // TypeScript can't see that a command and the handler looked up by its name belong together.
  const handler = handlers[command.do] as (
    state: State,
    command: CampaignCommand,
    io: Host,
    game: Game,
  ) => void;
  const isDead = (character: Character): boolean => game.rules.vitals(state, character).dead;
  const { cast } = state;
  const dead = cast.filter(isDead);
  handler(state, command, io, game);
  followCast(game.rules.morale, state, cast);
  followAdventure(state, command);
  settleVeils(state, io);
  for (const character of dead) if (!isDead(character)) game.rules.keepDead?.(character);
  const isSheetEdit = command.do === 'edit' && (command.sheet ?? command.changes);
  game.rules.tidy(state, io, isSheetEdit ? command.who : undefined);
}

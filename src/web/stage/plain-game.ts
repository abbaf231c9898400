import type { Game } from '../../engine/game.ts';
import { type Catalogue, type Language, messagesOf, type Wordings } from '../../engine/text.ts';

export const MOVES = ['{{who}} moves.', '{{who}} förflyttar sig.', '{{who}} liikkuu.'] as const;
export const RUNS = ['{{who}} runs.', '{{who}} springer.', '{{who}} juoksee.'] as const;

const SHARED: Wordings = {
  'event.fall': ['{{who}} falls.', '{{who}} faller.', '{{who}} putoaa.'],
  'event.group-check.result': ['{{outcome}}', '{{outcome}}', '{{outcome}}'],
  'group.remarked': ['{{who}}', '{{who}}', '{{who}}'],
  'roll.initiative': ['Who goes first?', 'Vem börjar?', 'Kuka aloittaa?'],
  'event.goods.shared': [
    'The heroes share {{cash}} in cash.',
    'Hjältarna delar på {{cash}} i kontanter.',
    'Sankarit jakavat rahat: {{cash}}.',
  ],
  'event.goods.loot.shared': [
    '{{to}} finds {{goods}}.',
    '{{to}} hittar {{goods}}.',
    '{{to}} löytää saalista: {{goods}}.',
  ],
  'event.tray.begins': ['{{who}} rolls the dice.', '{{who}} slår tärningarna.', '{{who}} heittää noppaa.'],
  'event.tray': ['{{who}} rolls {{total}}.', '{{who}} slår {{total}}.', '{{who}} heittää {{total}}.'],
};

const plainGames = new WeakMap<Game, Game>();

/** The game with `plainWords` in place of its own. It is the same one each time, since translators are kept by game. */
export function inPlainWords(game: Game, plainWords: Wordings): Game {
  const load = (language: Language) => async (): Promise<Catalogue> => ({
    ...(await game.messages[language]()),
    ...(await messagesOf([SHARED, plainWords])[language]()),
  });
  const plain = plainGames.get(game) ?? {
    ...game,
    messages: { en: load('en'), sv: load('sv'), fi: load('fi') },
  };
  plainGames.set(game, plain);
  return plain;
}

import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../src/engine/reference.ts';
import { LANGUAGES } from '../../src/engine/text.ts';
import { GAME_IDS, loadGame } from '../../src/games/index.ts';
import { type Examples, figuresIn } from './figures-in.ts';

const PLAYS = import.meta.glob<Examples>('./*-examples.ts', { eager: true, import: 'examples' });

describe.each(GAME_IDS)('the worked examples of %s', async (game) => {
  const plays = PLAYS[`./${game}-examples.ts`] ?? {};
  const references = await Promise.all(
    LANGUAGES.map(async (language) => ({
      language,
      rules: rulesOf(await (await loadGame(game)).reference[language]()),
    })),
  );

  test.each(references)('are all played, in $language', ({ rules }) => {
    const ids = rules.filter(({ example }) => example !== undefined).map(({ id }) => id);
    expect(ids).toEqual(Object.keys(plays));
  });

  test.each(Object.entries(plays))('%s states what the engine gives', (id, play) => {
    const played = play();
    for (const { language, rules } of references) {
      const text = rules.find((rule) => rule.id === id)?.example ?? '';
      expect(figuresIn(text), `${language}: ${text}`).toEqual(played);
    }
  });
});

import { expect, test } from 'vitest';
import { byForms } from './by-forms.ts';

test('a Tassar adventure, by the screen’s forms and their defaults, goes as its scenario file does', async () => {
  const { idOf, answer, answers, submit, character, scene, camp, figures, figuresAfter } =
    await byForms('tassar-adventure.yaml');
  const CAPTAIN = 'Rat captain';
  const [tuva, kotte, vilja, magpie] = ['Tuva', 'Kotte', 'Vilja', 'Magpie'].map(idOf);
  async function rollInitiative(faces: Record<string, number>) {
    for (const [name, face] of Object.entries(faces)) await answer('initiative', [face], name);
  }

  await character('Kotte', 'check', { helpers: [tuva, vilja] });
  await answers({ support: [2, 2] }, { support: [5, 6], check: [4, 6] });
  expect(figures()).toEqual(figuresAfter(1));

  await scene('ambush', { surprised: [kotte] });
  await rollInitiative({ Tuva: 3, Kotte: 2, Vilja: 4, [CAPTAIN]: 3, Magpie: 6 });
  await submit('Magpie', 'attack', { target: tuva });
  await answers({ fly: [2, 3], defence: 'fencing' }, { defence: [3, 4], attack: [1, 2] });
  await submit('Vilja', 'attack', { target: magpie });
  await answers({ speed: [3, 4], attack: [1, 2] });
  await submit('Tuva', 'attack', { target: magpie });
  await answers({ speed: [2, 4], attack: [3, 4], faint: [3, 4], height: '0' });
  expect(figures()).toEqual(figuresAfter(5));

  await submit(CAPTAIN, 'attack', { target: kotte });
  await answers({ attack: [2, 2], injury: [4, 5], toughness: [1, 3], weeks: [2], 'body-part': [3] });
  await submit('Kotte', 'snap-out');
  await answers({ surprise: [5, 6] });
  expect(figures()).toEqual(figuresAfter(7));

  await scene('start-chase', { carried: [kotte], [`carrier:${kotte}`]: tuva, [`mode:${tuva}`]: 'vehicle' });
  await rollInitiative({ Tuva: 1, Vilja: 5, [CAPTAIN]: 1 });
  await character('Vilja', 'disrupt');
  await answers({ resist: [3, 4], manoeuvre: [2, 3] });
  await submit('Tuva', 'escape');
  await answers({ resist: [1, 2], manoeuvre: [4, 5] });
  await submit('Kotte', 'snap-out');
  await answers({ surprise: [1, 2] });
  await character('Kotte', 'end-turn');
  await character(CAPTAIN, 'trick', { target: tuva });
  await answers({ resist: [3, 4], manoeuvre: [4, 5], crash: [5, 6] });
  await rollInitiative({ Tuva: 1, Kotte: 1, Vilja: 1, [CAPTAIN]: 1 });
  expect(figures()).toEqual(figuresAfter(13));
  await character(CAPTAIN, 'surrender');

  await camp('camp');
  await answers({ 'first-aid': [2, 3], healing: [2] }, { 'first-aid': [5, 6], cooking: [3, 4] });
  await camp('award-experience');
  await camp('improve', { by: vilja, trait: 'skill:ranged' });
  // The form leaves the beaten foes out of the camp.
  expect(figures().slice(0, 3)).toEqual(figuresAfter(17).slice(0, 3));
});

test('a Tri-Stat evening, by the screen’s forms and their defaults, goes as its scenario file does', async () => {
  const { idOf, acting, questions, answer, answers, submit, character, scene, camp, figures, figuresAfter } =
    await byForms('tristat-evening.yaml');
  const CAST = ['Saara', 'Reino', 'Ilona', 'Enforcer', 'Gunman 1', 'Gunman 2'];
  const [saara, reino, , enforcer, first, second] = CAST.map(idOf);

  await character('Saara', 'attack', { target: first, weapon: 'grenade', others: [second] });
  await answers({ attack: [2, 3], damage: [2, 3] });
  expect(questions()).toHaveLength(2);
  await answer('defence', [1, 1], 'Gunman 2');
  await answers({ defence: [4, 5], shock: [3, 3] });
  await character('Saara', 'draw');
  expect(figures()).toEqual(figuresAfter(2));

  await scene('start-fight');
  for (const [at, face] of [5, 2, 1, 6, 1, 6].entries()) await answer('initiative', [face], CAST[at]);
  expect(acting().toSorted()).toEqual(['Enforcer', 'Saara']);
  await submit('Saara', 'attack', { target: enforcer, manner: 'burst' });
  await answers({ attack: [1, 1], defence: [3, 4], damage: [2], critical: [1] });
  await submit('Enforcer', 'attack', { target: saara });
  await answers(
    { attack: [1, 1], defence: 'ranged-defence' },
    { defence: [2, 3], damage: [3, 3, 3], critical: [6] },
  );
  expect(figures()).toEqual(figuresAfter(5));

  await character('Gunman 2', 'grab', { target: reino });
  await answers({ attack: [1, 2], defence: 'unarmed-defence' }, { defence: [5, 6] });
  await submit('Reino', 'escape');
  await answers({ escape: [2, 2], hold: [4, 4] });
  await submit('Reino', 'attack');
  await answers({ attack: [2, 3], defence: [4, 4], damage: [4, 4, 4], shock: [5, 5] });
  await character('Ilona', 'tend');
  await scene('end-fight');
  expect(figures()).toEqual(figuresAfter(10));

  await scene('collision', { speed: 60, airbags: [saara, reino] });
  await answer('driving', [3, 4], 'Reino');
  await answers({ damage: [3, 4, 2, 5, 1, 3] });
  expect(figures()).toEqual(figuresAfter(11));

  for (const medical of [
    [3, 3],
    [4, 5],
  ]) {
    await camp('first-aid');
    await answers({ medical });
  }
  expect(figures()).toEqual(figuresAfter(13));
  await camp('pass-time', { hours: 24 });
  expect(figures()).toEqual(figuresAfter(14));
});

import { expect, test } from 'vitest';
import { duel } from '../../../../test/tristat-stage.ts';
import { fillForm } from '../../../engine/fill-form.ts';
import { preview } from '../../../engine/hosts/table-host.ts';
import { duration, say } from '../../../engine/text.ts';
import { tristat } from '../index.ts';
import fi from '../reference/fi.ts';

const { display } = tristat;

test('tristat/healing: camp’s forecast is what its button then does', () => {
  const camp = duel({
    Aino: { status: { wounds: [{ points: 48 }] } },
    Mia: { side: 'heroes', skills: { medical: 1 } },
  });
  expect(display.outlook!(camp.state, camp.get('Aino'))).toEqual(
    say('recovery.well-nursed', { time: duration(4 * 60) }),
  );
  const pass = (hours: number) =>
    camp.play(fillForm(display.campOffers(camp.state)[0]!, { hours }).command).lost('Aino');
  expect([pass(3), pass(1)]).toEqual([12, 0]);
});

test.each([
  ['tackle', 'Aino', 5],
  ['escape', 'Dina', 6],
])('the number shown for a %s is the actor’s own', (id, by, need) => {
  const scene = duel({ Boris: { body: 11 }, Dina: { side: 'heroes' } });
  scene.play({ do: 'set-status', who: 'Dina', heldBy: 'Boris' });
  const offer = display.offers(scene.state, scene.get(by)).find((each) => each.id === id)!;
  expect(preview(tristat, scene.state, fillForm(offer).command).roll).toMatchObject({
    by,
    need: { total: need },
  });
});

test('tristat/auto-fire: armour comes off each hit, in brackets', () => {
  const fight = duel({ Aino: { weapons: ['assault-rifle'] }, Boris: { armour: [{ value: 3 }] } });
  fight.attack({ burst: true, dice: { attack: [1, 1], defence: [1, 2], critical: [1], damage: [1, 1] } });
  expect(fight.log.at(-1)).toMatch(/: \(12 \(damage\) − 3 \(Armour\)\) × 2 \(hits\) = 18$/);
});

test('Finnish uses the group’s own terms, and none that read as something else', async () => {
  const messages = await tristat.messages.fi();
  expect(messages).toMatchObject({
    'field.traits': 'Attribuutit ja defectit',
    'field.armour': 'Armor',
    'field.skills': 'Skillit',
    'part.spreading': 'hajonta',
    'part.aim-scope': 'tähtäys kiikaritähtäimellä',
    'event.throw': expect.stringContaining('yrittää painiheittoa'),
  });
  const reference = JSON.stringify(fi);
  for (const right of ['kerroin koskee kaikkia', 'koskee vain sitä puolustajaa', 'Meleessä tai aseetta'])
    expect(reference).toContain(right);
  expect(JSON.stringify(messages) + reference).not.toMatch(/hajoava|kiikarilla|kerrotaan|taidot|panssarin/i);
});

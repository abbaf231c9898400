import { resolve } from 'node:path';
import type { Size } from './driver.ts';
import type { Screen } from './screen.ts';
import { until } from './until.ts';

/** What the scenario is played in. */
export interface Room {
  /** The addresses of a Rollunder server, and of a plain file host with the same app. */
  readonly server: string;
  readonly host: string;
  stopHost(): void;
  open(url: string, size: Size): Promise<Screen>;
  /** Says that this much has worked, and keeps a screenshot. */
  passed(step: string, screen: Screen): Promise<void>;
}

const LAPTOP = { width: 1366, height: 768 };
const TV = { width: 1280, height: 720 };
/** WebKit's window is no narrower. */
const PHONE = { width: 450, height: 800 };

const MOST_TAPS = 400;
const ODDS = /\d\s?%/;
const SUGGESTED = '.play-stage [data-next]:enabled';
const NEXT_ROUND = '.scene-bar [data-offer="next-round"]';
const ENDING = '[data-ending]';
const END_TURN = '[data-offer="end-turn"]';

async function playOn(screen: Screen): Promise<void> {
  await screen.sees(`${SUGGESTED}, ${END_TURN}, ${ENDING}`);
  if (await screen.has(ENDING)) return;
  await screen.send((await screen.has(SUGGESTED)) ? SUGGESTED : END_TURN);
}

async function playUntil(screen: Screen, isDone: () => Promise<boolean>): Promise<void> {
  for (let taps = 0; !(await isDone()); taps++) {
    if (taps === MOST_TAPS) throw new Error(`The fight went nowhere in ${MOST_TAPS} taps`);
    await playOn(screen);
  }
}

/** A worker reckons them. */
async function playUntilOdds(screen: Screen): Promise<void> {
  await playUntil(screen, () => screen.has('.odds-line'));
  await screen.sees('[data-odds]', ODDS);
}

async function dragAToken(gm: Screen): Promise<void> {
  const token = '.token[data-movable="true"]';
  const from = await gm.spot(token);
  const [place, progress] = [await gm.attribute(token, 'style'), await gm.progress()];
  await gm.press(from, ...[10, 25, 40].map((step) => ({ x: from.x + step, y: from.y })));
  await until(
    'the token to move',
    async () => (await gm.progress()) !== progress && (await gm.attribute(token, 'style')) !== place,
  );
}

/** The link in the invite dialog, on the server's own address. */
async function linkTo(room: Room, gm: Screen, route: RegExp): Promise<string> {
  const hash = await until(`a link to ${route}`, async () => {
    const link = await gm.run(() => document.querySelector<HTMLInputElement>('[data-link]')?.value ?? '');
    return route.exec(link)?.[0];
  });
  return `${room.server}/${hash}`;
}

async function gather(room: Room, gm: Screen): Promise<{ seat: Screen; tv: Screen }> {
  await gm.tap('[data-invite]');
  const invitation = await linkTo(room, gm, /#\/join\/.+/);
  await gm.tap('[data-option="tv"]');
  const tvLink = await linkTo(room, gm, /#\/join\/tv\/.+/);
  await gm.closeDialog();
  const seat = await room.open(invitation, PHONE);
  await seat.tap('[data-hero]');
  await seat.tap('[data-join]');
  await seat.sees('.play');
  return { seat, tv: await room.open(tvLink, TV) };
}

async function fightOnABoard(room: Room): Promise<void> {
  const gm = await room.open(room.server, LAPTOP);
  await gm.sees('[data-example]');
  await room.passed('home', gm);
  await gm.tap('[data-example="tassar"]');
  await dragAToken(gm);
  const { seat, tv } = await gather(room, gm);

  await gm.send('[data-offer="start-fight"]');
  await playUntilOdds(gm);
  await room.passed('odds on a board', gm);
  await gm.sees('.outlook', ODDS);
  await room.passed('verdict', gm);
  await tv.sees('.stage[data-fight="true"] .token');
  await room.passed('stage', tv);

  // For a whole round, the seat takes whatever it is offered and the GM the rest.
  let seatsTaps = 0;
  await playUntil(gm, async () => {
    while (!(await gm.has(ENDING)) && (await seat.has(SUGGESTED))) {
      if (seatsTaps++ === 0) await room.passed('seat', seat);
      const before = await gm.progress();
      await seat.send(SUGGESTED);
      await until('the GM to see what the seat did', async () => (await gm.progress()) !== before);
    }
    return gm.has(seatsTaps > 0 ? `${NEXT_ROUND}, ${ENDING}` : ENDING);
  });
  if (seatsTaps === 0) throw new Error('The seat was never offered anything');
  if (await gm.has(NEXT_ROUND)) {
    await gm.tap('[data-scene-menu]');
    await gm.send('dialog [data-offer="end-fight"]');
  }
  await playUntil(gm, () => gm.has(ENDING));
  for (const screen of [seat, tv]) await screen.sees(ENDING);
  await room.passed('end of the fight', tv);
  for (const screen of [seat, tv, gm]) await screen.tab.close();
}

async function prepare(room: Room): Promise<void> {
  const gm = await room.open(room.server, LAPTOP);
  // The first fight's campaign comes a moment later, and moves the buttons down.
  await gm.sees('.campaign');
  await gm.tap('[data-adventure="tristat"]');
  await gm.send('[data-ready-heroes]');
  await gm.sees('.story-party li');
  await room.passed('adventure', gm);

  await gm.tap('.screen-tabs a[href$="/cast"]');
  await gm.tap('main h3 a[href*="/cast/"]');
  await gm.sees('.sheet');
  await room.passed('sheet', gm);
  await gm.tab.close();
}

async function uploadAPicture(gm: Screen): Promise<void> {
  await gm.tap('[data-board-menu]');
  await gm.sees('[data-source="picture"]');
  await gm.tab.chooseFile('[data-source="picture"] input', resolve('test/fixtures/pictures/photo.jpg'));
  await gm.tap('.draw-form > .button-primary');
  await seesThePicture(gm);
}

/** The photo is stored on its side, as a phone's is. */
async function seesThePicture(gm: Screen): Promise<void> {
  const url = await until('the picture', () => gm.attribute('.board-world image', 'href'));
  const size = await gm.run(async (src) => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    return `${picture.width} × ${picture.height}`;
  }, url);
  if (size !== '32 × 64') throw new Error(`The picture is not upright: ${size}`);
}

async function playWithNoServer(room: Room): Promise<void> {
  const gm = await room.open(room.host, LAPTOP);
  await gm.tap('[data-example="tristat"]');
  await uploadAPicture(gm);
  await room.passed('picture', gm);
  await until('the app to be cached', () => gm.run(() => navigator.serviceWorker.controller !== null));
  const before = await gm.progress();

  room.stopHost();
  await gm.tab.reload();
  await until('the campaign to come back', async () => (await gm.progress()) === before);
  await seesThePicture(gm);
  await gm.send('[data-offer="start-fight"]');
  await playUntilOdds(gm);
  await room.passed('reload with no server', gm);
}

export async function play(room: Room): Promise<void> {
  await fightOnABoard(room);
  await prepare(room);
  await playWithNoServer(room);
}

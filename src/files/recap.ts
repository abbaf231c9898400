import { isCampaignCommand } from '../engine/campaign-commands.ts';
import { heroesInView, idsOf } from '../engine/cast.ts';
import { storyOfEvening } from '../engine/endings/evenings.ts';
import type { GameEvent } from '../engine/event.ts';
import type { Game } from '../engine/game.ts';
import type { State } from '../engine/state.ts';
import { say, words } from '../engine/text.ts';
import { byEvening } from '../table/endings/evenings.ts';
import { gmsReading } from '../table/gms-view.ts';
import { playersReading } from '../table/players-view.ts';
import type { Campaign, Entry } from '../table/record.ts';
import type { Seat } from '../table/seat.ts';
import { wholeState } from '../table/stored-state.ts';
import type { LogEntry } from '../table/view.ts';
import { eventLines } from '../text/narrate.ts';
import { plainText, type Reader } from '../text/phrases.ts';
import { printable } from '../text/printable.ts';
import { footnoteIf, restsOnStandIn } from '../text/stand-ins.ts';
import { type Passage, storyOf, titleOf } from '../text/story.ts';
import { namesIn, type Translator } from '../text/translator.ts';

export type RecapOptions = {
  /** Only what the players got to know. */
  readonly forPlayers?: boolean;
  /** With each action's number, and how every figure was added up. */
  readonly details?: boolean;
};

/** Text that stays text: no emphasis, links, HTML, entities, headings, lists or tables come of it. */
const escapeMarkdown = (text: string): string =>
  printable(text.replaceAll(/\s+/g, ' '))
    .trim()
    .replaceAll(/[\\`*_<>&|~#$]|\](?=[(:])|(?<=\])\[|:(?=\/\/)|(?<=www)\./g, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/^[-+=[]/, '\\$&');

/** Editing sheets and settings is in the journal for undo's sake, and is no part of the story. */
const isBookkeeping = ({ action, events }: Entry): boolean =>
  isCampaignCommand(action.command) && action.command.do !== 'add' && events.every(({ secret }) => secret);

/** An evening's heading and story tell these already. */
const withoutFrame = (entry: LogEntry): LogEntry => ({
  ...entry,
  events: entry.events.filter(({ key }) => !key.startsWith('event.evening.')),
});

function quoted(text: string): string[] {
  const paragraphs = text.split('\n').map(escapeMarkdown).filter(Boolean);
  return [paragraphs.map((paragraph) => `> ${paragraph}`).join('\n>\n'), ''];
}

function passageLines(passage: Passage, mark: string): string[] {
  const { kind, pieces, rolls, aside } = passage;
  if (kind === 'heading') {
    const under = aside ? [escapeMarkdown(aside), ''] : [];
    return ['', `### ${escapeMarkdown(titleOf(passage))}${mark}`, '', ...under];
  }
  const dice = rolls.map(({ roll }) => `[${roll?.faces.join(', ')}]`);
  const sentence = escapeMarkdown([plainText(pieces), ...dice].join(' '));
  return [`- ${pieces.some((piece) => piece.mark === 'grave') ? `**${sentence}**` : sentence}${mark}`];
}

/** The steps that have a number to explain. */
function detailLines({ t, names }: Reader, events: readonly GameEvent[], indent: string): string[] {
  return events
    .filter((event) => event.sums?.length || event.standIn)
    .flatMap((event) => {
      const [step = '', ...sums] = eventLines(t, event, names, 'marked').map(escapeMarkdown);
      return [`${indent}- ${step}`, ...sums.map((sum) => `${indent}  - _${sum}_`)];
    });
}

function entryLines(
  game: Game,
  t: Translator,
  { number, events, cast }: LogEntry,
  details: boolean,
): string[] {
  const teller = { t, names: namesIn(cast), retell: game.display.retell };
  const story = storyOf(teller, { events });
  const lines = story.flatMap((passage, at) =>
    passageLines(passage, details && at === 0 ? ` (\\#${number})` : ''),
  );
  if (!details) return lines;
  return [...lines, ...detailLines(teller, events, story.at(-1)?.kind === 'heading' ? '' : '  ')];
}

function standing({ display }: Game, state: State, t: Translator): string[] {
  const heroes = heroesInView(state);
  const lines = heroes.map((hero) => {
    const { gauge, conditions } = display.card(state, hero);
    const facts = [gauge, ...conditions.filter(({ secret }) => !secret)].map(({ label }) =>
      t.text(label, namesIn(heroes)),
    );
    return `- **${escapeMarkdown(hero.name)}**: ${escapeMarkdown(facts.join(', '))}`;
  });
  return lines.length > 0 ? ['', `## ${t.text('recap.standing')}`, '', ...lines] : [];
}

/** The journal as Markdown, with a heading for each evening and round, and each evening's story. What has been undone is left out. */
export function writeRecap(
  game: Game,
  { state: stored, cursor, journal }: Campaign,
  t: Translator,
  { forPlayers = false, details = false }: RecapOptions = {},
): string {
  const state = wholeState(game, stored);
  const party: Seat = { role: 'player', name: '', characters: idsOf(heroesInView(state)) };
  const entries = journal
    .slice(0, cursor)
    .filter((entry) => !isBookkeeping(entry))
    .map((entry) => (forPlayers ? playersReading(entry, party, state.settings) : gmsReading(entry)))
    .filter(({ events }) => events.length > 0);
  const dates = new Intl.DateTimeFormat(t.language === 'en' ? 'en-GB' : t.language, { dateStyle: 'long' });
  const story = byEvening(game.endings.signs, entries).flatMap(({ began, number, entries: played }) => {
    const date = words(Number.isFinite(began) ? dates.format(began) : '');
    const title = number === undefined ? date : say('evening.dated', { number, date });
    const evening = state.evenings?.find((each) => each.number === number);
    const tale = (forPlayers ? evening?.told : evening && storyOfEvening(evening)) ?? '';
    return [
      ...(Number.isFinite(began) ? ['', `## ${t.text(title)}`, ''] : []),
      ...quoted(tale),
      ...played.flatMap((entry) => entryLines(game, t, withoutFrame(entry), details)),
    ];
  });
  const isMarked = details && entries.some(({ events }) => events.some(restsOnStandIn));
  const lines = [
    `# ${escapeMarkdown(state.name) || t.text('recap.untitled')}`,
    ...(story.length > 0 ? story : ['', t.text('recap.empty')]),
    ...standing(game, state, t),
    ...footnoteIf(t, isMarked).flatMap((footnote) => ['', escapeMarkdown(footnote)]),
  ];
  return `${lines.join('\n').replaceAll(/\n{3,}/g, '\n\n')}\n`;
}

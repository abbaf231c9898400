import { Document, isCollection, type ScalarTag, visit } from 'yaml';
import type { Game } from '../../engine/game.ts';
import { same } from '../../engine/same.ts';
import type { Recruit, State } from '../../engine/state.ts';
import { type Fields } from './as-written.ts';
import { escaped, needsEscapes } from './escapes.ts';

/** What must be said of a status for the character to come out the same. Giving one field may imply another. */
export function statusToWrite({ rules }: Game, state: State, { sheet, status = {} }: Recruit): Fields {
  const differing = (given: Fields): [string, unknown][] => {
    const implied: Fields = { ...rules.freshStatus(state, sheet, given), ...given };
    return Object.entries(status).filter(([field, value]) => !same(value, implied[field]));
  };
  const given = Object.fromEntries(differing({}));
  return { ...given, ...Object.fromEntries(differing(given)) };
}

const ONE_LINE = 70;

const EXACT_TEXT: ScalarTag = {
  tag: 'tag:yaml.org,2002:str',
  default: true,
  identify: (value) => typeof value === 'string' && needsEscapes(value),
  resolve: (text) => text,
  stringify: ({ value }) => escaped(String(value)),
};

const isPointOrLine = (value: unknown): boolean =>
  Array.isArray(value) && value.flat().every((each) => typeof each === 'number');

/** Short lists and maps, and a board's lines, go on one line, as a person would write them. */
export function toYaml(data: object, comment?: string): string {
  const document = new Document(data, {
    aliasDuplicateObjects: false,
    customTags: (tags) => [EXACT_TEXT, ...tags],
  });
  visit(document, (_key, node, path) => {
    if (!isCollection(node) || path.length < 5) return undefined;
    const value: unknown = node.toJSON();
    const json = JSON.stringify(value);
    if ((json.length > ONE_LINE && !isPointOrLine(value)) || json.includes('\\n')) return undefined;
    node.flow = true;
    return visit.SKIP;
  });
  if (comment)
    document.commentBefore = comment.replaceAll(/(?!\n)[\p{Cc}\u2028\u2029]/gu, ' ').replaceAll(/^/gm, ' ');
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

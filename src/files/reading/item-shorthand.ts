import { say } from '../../engine/text.ts';
import { quote, reject } from '../problem.ts';
import type { Lexicon, Term } from './lexicon.ts';
import { meansNothing } from './scalars.ts';
import type { Shape } from './shape.ts';
import { textOf } from './shorthand.ts';
import {
  type Entry,
  listNode,
  type ListNode,
  mapNode,
  type MapNode,
  valueNode,
  type ValueNode,
} from './tree.ts';
import type { Vocabulary } from './vocabulary.ts';

// An item's name is free text, so it has a shorthand of its own: "Magazine ×2 (for: heavy pistol), Rope, 3 arrows".

/** Up to a separator that is not in quotes, in brackets or in a number. */
const ITEM =
  /(?:(?<![\p{L}\d])["“”][^"“”\n]*["“”]|\([^()\n]*\)|(?<=\d),(?=\d+ ?\p{L})(?<=(?:^|[\s,;|])\d+,)|[^\n,;|])+/gu;

const NUMBER = String.raw`([+−-]?\d+(?:[.,]\d+)?)`;
const PIECES = String.raw`(?:st|kpl|pcs?)\.?`;

/** Each leaves no doubt that its number is the count. */
const COUNTS = [
  String.raw`(?:\s*×|\s[x*])\s?${NUMBER}$`,
  String.raw`\s*\(\s*[×x]?\s?${NUMBER}\s?(?:[×x]|${PIECES})?\s*\)$`,
  String.raw`:\s*${NUMBER}$`,
  String.raw`\s${NUMBER}\s?(?:[×x]|${PIECES})$`,
  String.raw`^${NUMBER}\s?(?:×\s*|(?:[x*]|${PIECES})\s+)`,
].map((pattern) => new RegExp(pattern, 'i'));

/** "3 arrows" are three, but "10 m rope" is one. */
const LEADING_COUNT = new RegExp(
  String.raw`^${NUMBER}\s(?!(?:[mcdk]?m|ft|feet|foot|met(?:er|re|ri)\p{L}*|k?g|[mcd]?l|lit(?:er|re|ra)\p{L}*|cal|gauge)(?![\p{L}\d]))`,
  'iu',
);

/** What people write for the field `for`, beside its listed words. */
const FOR = /^(till|för|aseeseen)$/i;

export const itemsIn = (node: ValueNode): ListNode =>
  listNode(
    (textOf(node).match(ITEM) ?? []).flatMap((part) => (part.trim() ? valueNode(part.trim(), node) : [])),
    node,
  );

type Reader = { readonly vocabulary: Vocabulary; references(refersTo: string): Lexicon };

type Taken = { readonly rest: string; readonly entry: Entry };

class ItemText {
  private readonly node: ValueNode;
  private readonly reader: Reader;
  private readonly properties: NonNullable<Shape['properties']>;
  private readonly fields: Lexicon;

  constructor(node: ValueNode, { properties = {} }: Shape, reader: Reader) {
    this.node = node;
    this.reader = reader;
    this.properties = properties;
    this.fields = reader.vocabulary.fields(Object.keys(properties));
  }

  read(): MapNode {
    let rest = textOf(this.node).trim().replaceAll(/\s+/g, ' ');
    if (meansNothing(rest)) reject('problem.wants-value', this.node);
    const entries: Entry[] = [];
    // Each field comes once, and one more is enough for the error.
    while (entries.length <= this.fields.terms.length && !this.kindOf(rest)) {
      const taken = this.count(rest) ?? this.detail(rest);
      if (!taken) break;
      entries.push(taken.entry);
      rest = taken.rest.trim();
    }
    if (!this.kindOf(rest) && !entries.some(([field]) => field === 'count')) {
      const whole = rest;
      const [leading = '', count] = LEADING_COUNT.exec(rest) ?? [];
      rest = rest.slice(leading.length);
      if (count !== undefined) entries.push(this.entry('count', count));
      // "Arrows 12" may be twelve, but "Key 12" is one.
      if (
        count === undefined ? /(^| )\d+$|(^| )[×x]\d+ |×/.test(rest) && !isQuoted(rest) : /^\d+ /.test(rest)
      )
        reject(say('problem.item-count', { word: quote(whole) }), this.node);
    }
    const kind = entries.some(([field]) => field === 'kind') ? undefined : this.kindOf(rest);
    const title = kind
      ? this.entry('kind', kind)
      : this.entry('name', isQuoted(rest) ? rest.slice(1, -1) : rest);
    return mapNode([title, ...entries], this.node);
  }

  private entry(field: string, text: string): Entry {
    return [field, valueNode(text, this.node)];
  }

  private rowFor(field: string, text: string): Term | undefined {
    const { refersTo } = this.properties[field] ?? {};
    return refersTo === undefined ? undefined : this.reader.references(refersTo).find(text);
  }

  /** Words are matched without their signs, so "Rope ×2" must not be taken for a row called "Rope 2". */
  private kindOf(text: string): string | undefined {
    const singulars = [text, text.replace(/s$/i, ''), text.replace(/es$/i, '')];
    const row = singulars.map((each) => this.rowFor('kind', each)).find(Boolean);
    const hasSigns = isQuoted(text) || COUNTS.some((pattern) => pattern.test(text));
    return hasSigns && row?.name !== text ? undefined : row?.id;
  }

  private count(text: string): Taken | undefined {
    const pattern = COUNTS.find((each) => each.test(text));
    return (
      pattern && {
        rest: text.replace(pattern, ''),
        entry: this.entry('count', pattern.exec(text)?.[1] ?? ''),
      }
    );
  }

  private fieldFor(word: string): string | undefined {
    return FOR.test(word) ? 'for' : this.fields.find(word)?.id;
  }

  /** "(power: mend)", or "for bow" with or without brackets. "Key (for the cellar)" is only a name. */
  private detail(text: string): Taken | undefined {
    const labelled = /\(([^():]+):([^()]+)\)$/.exec(text);
    const field = labelled && this.fieldFor(labelled[1]?.trim() ?? '');
    if (field)
      return { rest: text.slice(0, labelled.index), entry: this.entry(field, labelled[2]?.trim() ?? '') };
    if (isQuoted(text)) return undefined;
    for (const { index, 0: lead, 1: word = '' } of text.matchAll(/[ (]+(\p{L}+)(?= )/gu)) {
      const named = this.fieldFor(word);
      const row =
        (named === 'for' || named === 'power') && this.rowFor(named, text.slice(index + lead.length));
      if (row) return { rest: text.slice(0, index), entry: this.entry(named, row.id) };
    }
    return undefined;
  }
}

const isQuoted = (text: string): boolean => /^["“”].*["“”]$/.test(text);

/** A name in the table of items is that kind, unless it is in quotes. */
export const itemIn = (node: ValueNode, shape: Shape, reader: Reader): MapNode =>
  new ItemText(node, shape, reader).read();

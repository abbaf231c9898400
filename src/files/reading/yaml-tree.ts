import { Composer, CST, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { Pair, ParsedNode, YAMLError } from 'yaml';
import { say, type Text } from '../../engine/text.ts';
import { unfenced } from '../decode.ts';
import { FILE_LIMITS } from '../limits.ts';
import { type Place, quote, reject } from '../problem.ts';
import { Budget, type Entry, isBlank, listNode, mapNode, type Node, type Scalar, valueNode } from './tree.ts';

function causeOf({ code, message }: YAMLError): Text {
  if (code === 'TAB_AS_INDENT') return 'problem.tab';
  return /end with|Missing (closing|,)/.test(message) ? 'problem.unclosed' : 'problem.syntax';
}

/** Other files keep to the lower limit, which stops a runaway one sooner. */
const budgetFor = (text: string): Budget =>
  new Budget(/board|spelplan|lauta/i.test(text) ? FILE_LIMITS.valuesWithBoard : FILE_LIMITS.values);

/** Marks, spaces and line ends come to about this many for each value in an ordinary file. */
const TOKENS_PER_VALUE = 4;

/** The parser is fed a token at a time, so that a hostile file is stopped before it has been built. */
function tokensOf(text: string, lines: LineCounter): CST.Token[] {
  const parser = new Parser(lines.addNewLine);
  const budget = budgetFor(text);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    budget.spend({ line: lines.lineStarts.length }, parser.stack.length - 2, 1 / TOKENS_PER_VALUE);
    // The parser makes an error of every token that follows a stray one.
    if (tokens.at(-1)?.type === 'error') return tokens;
  }
  return [...tokens, ...parser.end()];
}

/** A lexeme that only marks what comes next, and is not in the text. */
const MARKS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

const NO_BREAK_GAP = /^[ \u00A0]+|(?<=[:,-])\u00A0|\u00A0(?=:)/gm;

/** No-break spaces as plain ones where they are layout, but not in quotes, in a block of text or in a value. */
function respaced(text: string): string {
  if (!text.includes('\u00A0')) return text;
  const spaced = text.replaceAll(NO_BREAK_GAP, (gap) => ' '.repeat(gap.length));
  let result = '';
  let inBlock = false;
  let scalarNext = false;
  for (const lexeme of new Lexer().lex(text)) {
    if (!scalarNext && MARKS.includes(lexeme)) {
      scalarNext = lexeme === CST.SCALAR;
      continue;
    }
    const at = result.length;
    const isValue = text.startsWith(': ', at - 2) && !lexeme.includes('\n');
    const isText = scalarNext ? inBlock || isValue : /^["']/.test(lexeme);
    result += isText ? lexeme : spaced.slice(at, at + lexeme.length);
    inBlock = !scalarNext && (inBlock || /^[|>]/.test(lexeme));
    scalarNext = false;
  }
  return result;
}

/**
 * Text copied from a web page has no-break spaces and maybe a code fence, some editors indent with tabs alone,
 * and people comment JSON with slashes. Every line keeps its number.
 */
function tidied(text: string): string {
  const spaced = respaced(unfenced(text));
  if (/^\s*(\/\/|[[{])/.test(spaced)) return spaced.replaceAll(/^[ \t]*\/\/.*/gm, '');
  return /^ /m.test(spaced) ? spaced : spaced.replaceAll(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

function compose(text: string, lines: LineCounter): ParsedNode | null {
  const composer = new Composer({ uniqueKeys: false, schema: 'core', logLevel: 'silent' });
  const at = (offset: number): Place => ({ line: lines.linePos(Math.min(offset, text.length - 1)).line });
  let contents: ParsedNode | null = null;
  for (const document of composer.compose(tokensOf(text, lines), true, text.length)) {
    const [error] = document.errors;
    if (error) reject(causeOf(error), at(error.pos[0]));
    if (isScalar(document.contents) && document.contents.value === null) continue;
    if (contents) reject('problem.several-documents', at(document.range[0]));
    contents = document.contents;
  }
  return contents;
}

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

class Converter {
  private readonly anchors = new Map<string, Node>();
  private readonly budget: Budget;
  private readonly text: string;
  private readonly lines: LineCounter;

  constructor(text: string, lines: LineCounter) {
    this.budget = budgetFor(text);
    this.text = text;
    this.lines = lines;
  }

  convert(parsed: ParsedNode | null, within: Place, depth: number): Node {
    const place = { field: within.field, line: within.line ?? this.lineOf(parsed) };
    this.budget.spend(place, depth);
    if (isAlias(parsed)) {
      const node = this.anchors.get(parsed.source);
      if (!node) reject(say('problem.unknown-alias', { word: quote(parsed.source) }), place);
      this.charge(node, place, depth);
      return { ...node, ...place };
    }
    const node = this.build(parsed, place, depth + 1);
    if (parsed?.anchor) this.anchors.set(parsed.anchor, node);
    return node;
  }

  private lineOf(parsed: ParsedNode | null): number | undefined {
    return parsed?.range ? this.lines.linePos(parsed.range[0]).line : undefined;
  }

  /** An alias costs as much as what it repeats, and long text costs by its length. */
  private charge(node: Node, place: Place, depth: number): void {
    this.budget.spend(place, depth, node.kind === 'value' ? 1 + node.text.length / 100 : 1);
    if (node.kind === 'list') for (const item of node.items) this.charge(item, place, depth + 1);
    if (node.kind === 'map') for (const [, value] of node.entries) this.charge(value, place, depth + 1);
  }

  private build(parsed: ParsedNode | null, place: Place, depth: number): Node {
    if (isMap(parsed)) return mapNode(this.entries(parsed.items, depth), place);
    if (isSeq(parsed)) {
      const items = parsed.items.map((item) =>
        isScalar(item) || isMap(item) || isSeq(item) || isAlias(item)
          ? this.convert(item, { field: place.field }, depth)
          : reject('problem.syntax', place),
      );
      return listNode(items, place);
    }
    if (!isScalar(parsed)) return valueNode(null, place);
    const { value, source, type, range } = parsed;
    if (type === 'QUOTE_DOUBLE' && this.text.slice(range[0], range[1]).includes('\\u'))
      return { ...valueNode(source, place), exact: true };
    // Null may be someone's name, and tags can make dates and bytes.
    const isText = typeof value === 'object' && (value !== null || source.startsWith('N'));
    return valueNode(isText ? source : (value as Scalar), place, source);
  }

  private entries(pairs: readonly ParsedPair[], depth: number): Entry[] {
    const own: Entry[] = [];
    const merged: Entry[] = [];
    for (const [index, { key, value }] of pairs.entries()) {
      const line = this.lineOf(key);
      if (!isScalar(key)) reject('problem.syntax', { line });
      const last = own.at(-1);
      // In `{ height: 2,5 }` YAML sees a second key, 5, where the writer saw a decimal comma.
      const follows = pairs[index - 1]?.value?.range[1] === key.range[0] - 1;
      if (follows && !value && /^\d+$/.test(key.source) && last?.[1].kind === 'value') {
        own[own.length - 1] = [last[0], valueNode(`${last[1].text},${key.source}`, last[1])];
        continue;
      }
      const node = this.convert(value, { line, field: key.source }, depth);
      if (key.source !== '<<') own.push([key.source, node]);
      else
        for (const map of node.kind === 'list' ? node.items : [node])
          merged.push(...(map.kind === 'map' ? map.entries : reject('problem.wants-fields', node)));
    }
    const taken = new Set(own.map(([key]) => key));
    return [...merged.filter(([key]) => !taken.has(key) && taken.add(key)), ...own];
  }
}

/** Reads YAML, and JSON, which is YAML too. */
export function yamlTree(written: string): Node {
  const text = tidied(written);
  const lines = new LineCounter();
  const tree = new Converter(text, lines).convert(compose(text, lines), {}, 0);
  return isBlank(tree) ? reject('problem.empty') : tree;
}

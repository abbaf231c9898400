import type { ReactNode } from 'react';
import ReactMarkdown, { defaultUrlTransform } from 'react-markdown';

type Node = {
  type: string;
  value?: string;
  depth?: number;
  alt?: string | null;
  url?: string;
  ordered?: boolean | null;
  position?: Record<'start' | 'end', { offset?: number }>;
  data?: object;
  children?: Node[];
};

type Props = { readonly text: string; readonly under: number };

const BREAK: Node = { type: 'break' };

/** Drawing thousands of quotations inside each other would run out of stack. */
const DEEPEST = 16;

const MARKS = /[*_[>]|(?:[-+]|\d[.)])[ \t]/g;

/** The parser's time grows with the square of the marks, and a text with more than this would take it seconds. */
const MOST_MARKS = 2000;

const asTyped = ({ position }: Node, source: string): string =>
  source.slice(position?.start.offset, position?.end.offset);

/** A link is its words and its address, to read. A tap on it would take a child's phone to a stranger's site. */
function spelledOut({ url = '', children = [] }: Node): Node[] {
  const address = defaultUrlTransform(url);
  const isSaid = !address || address.replace(/^mailto:/, '') === children[0]?.value;
  return isSaid ? children : [...children, { type: 'text', value: ` (${address})` }];
}

/** What stands for a node: raw HTML is its own text, a picture is its description, and a new line is a new line. */
function plain(node: Node, parent: Node): Node[] {
  if (node.type === 'link') return spelledOut(node).flatMap((each) => plain(each, parent));
  if (!['image', 'html', 'text'].includes(node.type)) return [node];
  const lines = (node.alt ?? node.value ?? '')
    .split(/\r?\n/)
    .flatMap((value) => [BREAK, { type: 'text', value }])
    .slice(1);
  const standsAlone = ['root', 'blockquote', 'listItem'].includes(parent.type);
  return standsAlone ? [{ type: 'paragraph', children: lines }] : lines;
}

/** Markdown counts on from the first number, but a Finnish date begins as a list does. "1. 1. 1." is still counted. */
function keepNumbers(items: readonly Node[], source: string): void {
  const numbers = items.map((item) => Number.parseInt(asTyped(item, source), 10));
  if (new Set(numbers).size < 2) return;
  for (const [at, item] of items.entries()) item.data = { hProperties: { value: numbers[at] } };
}

/** Headings begin right below the page's own and skip no level, however many `#` they were written with. */
const tamed =
  ({ text: source, under }: Props) =>
  (root: Node) => {
    let open: number[] = [];
    function visit(node: Node, level: number): void {
      if (node.depth !== undefined) {
        const written = node.depth;
        open = [...open.filter((depth) => depth < written), written];
        node.depth = Math.min(6, under + open.length);
      }
      const isTooDeep = level >= DEEPEST && node.type !== 'list';
      node.children &&= node.children.flatMap((child) =>
        plain(
          isTooDeep && child.children && child.position
            ? { type: 'text', value: asTyped(child, source) }
            : child,
          node,
        ),
      );
      if (node.ordered) keepNumbers(node.children ?? [], source);
      for (const child of node.children ?? []) visit(child, level + 1);
    }
    visit(root, 0);
  };

/** Markdown would make an indented paragraph code, and hide "[Whispering]: Help!" as the address of a link. */
function asProse(this: { data(): object }): void {
  Object.assign(this.data(), {
    micromarkExtensions: [{ disable: { null: ['codeIndented', 'definition'] } }],
  });
}

export function Formatted({ text, under }: Props): ReactNode {
  if ((text.match(MARKS)?.length ?? 0) > MOST_MARKS)
    return text.split(/[\r\n]+/).map((line, at) => <p key={at}>{line}</p>);
  return <ReactMarkdown remarkPlugins={[asProse, [tamed, { text, under }]]}>{text}</ReactMarkdown>;
}

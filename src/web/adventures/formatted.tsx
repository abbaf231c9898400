import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';

type Node = { type: string; value?: string; depth?: number; alt?: string | null; children?: Node[] };

const BREAK: Node = { type: 'break' };

/** What stands for a node: raw HTML is its own text, a picture is its description, and a new line is a new line. */
function plain(node: Node, parent: Node): Node[] {
  const isPicture = node.type === 'image' || node.type === 'imageReference';
  if (!isPicture && node.type !== 'html' && node.type !== 'text') return [node];
  const lines = ((isPicture ? node.alt : node.value) ?? '')
    .split(/\r?\n/)
    .flatMap((value) => [BREAK, { type: 'text', value }])
    .slice(1);
  const standsAlone = ['root', 'blockquote', 'listItem'].includes(parent.type);
  return standsAlone ? [{ type: 'paragraph', children: lines }] : lines;
}

/** Headings begin right below the page's own and skip no level, however many `#` they were written with. */
const tamed = (under: number) => (root: Node) => {
  let open: number[] = [];
  function visit(node: Node): void {
    if (node.depth !== undefined) {
      const written = node.depth;
      open = [...open.filter((depth) => depth < written), written];
      node.depth = Math.min(6, under + open.length);
    }
    node.children &&= node.children.flatMap((child) => plain(child, node));
    node.children?.forEach(visit);
  }
  visit(root);
};

/** People indent paragraphs, and Markdown would make them code. */
function withoutIndentedCode(this: { data(): object }): void {
  Object.assign(this.data(), { micromarkExtensions: [{ disable: { null: ['codeIndented'] } }] });
}

/** A link is its words and its address, to read. A tap on it would take a child's phone to a stranger's site. */
const COMPONENTS: Components = {
  a: ({ href, children }) => (
    <>
      {children}
      {href && href.replace(/^mailto:/, '') !== children && ` (${href})`}
    </>
  ),
};

export function Formatted({ text, under }: { readonly text: string; readonly under: number }): ReactNode {
  return (
    <ReactMarkdown remarkPlugins={[withoutIndentedCode, [tamed, under]]} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  );
}

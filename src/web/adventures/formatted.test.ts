import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Formatted } from './formatted.tsx';

const html = (text: string, under = 2) =>
  renderToStaticMarkup(createElement(Formatted, { text, under })).replaceAll('\n', '');

test('emphasis, lists and quotations are formatted', () => {
  expect(html('**Hush**, *now*\n\n- one\n- two\n\n> Who goes there?')).toBe(
    '<p><strong>Hush</strong>, <em>now</em></p><ul><li>one</li><li>two</li></ul>' +
      '<blockquote><p>Who goes there?</p></blockquote>',
  );
});

test('raw HTML is shown as it was typed', () => {
  expect(html('A <b onclick="x()">bold</b> mouse\n\n<script>\nx()\n</script>')).toBe(
    '<p>A &lt;b onclick=&quot;x()&quot;&gt;bold&lt;/b&gt; mouse</p><p>&lt;script&gt;<br/>x()<br/>&lt;/script&gt;</p>',
  );
});

test.each([
  ['![A map](http://127.0.0.1/map.png)', 'A map'],
  ['[![A map](map.png)](http://127.0.0.1/å)', 'A map (http://127.0.0.1/å)'],
  ['<http://127.0.0.1/å>', 'http://127.0.0.1/å'],
  ['[The inn](http://127.0.0.1/inn)', 'The inn (http://127.0.0.1/inn)'],
  ['<http://127.0.0.1/inn>', 'http://127.0.0.1/inn'],
  ['[Tap](javascript:x())', 'Tap'],
])('%j is words, with nothing to fetch or follow', (text, shown) => {
  expect(html(text)).toBe(`<p>${shown}</p>`);
});

test('headings begin below the page’s own and skip no level', () => {
  expect(html('### a\n# b\n#### c\n## d\n# e')).toBe('<h3>a</h3><h3>b</h3><h4>c</h4><h4>d</h4><h3>e</h3>');
  expect(html('# a\n## b', 5)).toBe('<h6>a</h6><h6>b</h6>');
});

test('a new line is a new line, and an empty one a new paragraph', () => {
  expect(html('Roses are red,\r\n*mice\nare grey*\n\nThe end')).toBe(
    '<p>Roses are red,<br/><em>mice<br/>are grey</em></p><p>The end</p>',
  );
});

test('an indented paragraph is prose, and not a program', () => {
  expect(html('    Once upon a *time*')).toBe('<p>Once upon a <em>time</em></p>');
});

test('a stage direction in brackets is not taken for the address of a link', () => {
  expect(html('[Whispering]: Help!')).toBe('<p>[Whispering]: Help!</p>');
});

test('lines that begin with dates keep them, and a list of ones is counted', () => {
  expect(html('4. syyskuuta\n9. syyskuuta')).toBe(
    '<ol start="4"><li value="4">syyskuuta</li><li value="9">syyskuuta</li></ol>',
  );
  expect(html('1. a\n1. b')).toBe('<ol><li>a</li><li>b</li></ol>');
});

test('a long row of quotation marks is shown, with the words after it', () => {
  expect(html(`${'>'.repeat(1500)} Help`)).toMatch(/(&gt;){1400} Help/);
});

test.each(['- ', '+\t', '1. ', '7) ', '*', '_a ', '['])(
  'a text with thousands of %j is shown as it was typed',
  (mark) => {
    expect(html(`${mark.repeat(2001)}\n\n# Help`)).toBe(`<p>${mark.repeat(2001)}</p><p># Help</p>`);
  },
);

test('a long text with hundreds of names in bold is still formatted', () => {
  expect(html('**Ada** '.repeat(500)).match(/<strong>/g)).toHaveLength(500);
});

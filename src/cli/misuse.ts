import type { Command, CommanderError } from 'commander';
import { closest } from 'fastest-levenshtein';
import { say, type Text, words } from '../engine/text.ts';
import { problemLine, quote } from '../files/problem.ts';
import type { Translator } from '../text/translator.ts';
import { Failure } from './cli.ts';

const misuse = (t: Translator, line: string): Failure => new Failure(`${line}\n${t.text('cli.see-help')}`, 2);

const suggesting = (t: Translator, reason: Text, word: string | undefined): Failure =>
  misuse(t, problemLine(t, { reason, hints: { [t.language]: word && { word, close: true } } }));

/** Commander words its errors in English only, so they are told again from their code and what they quote. */
export function translated(t: Translator, { code, message }: CommanderError): Failure {
  const key = `cli.misuse.${code.replace('commander.', '')}`;
  if (!t.has(key)) return misuse(t, message);
  const values = {
    word: quote(/'(.*?)'/.exec(message)?.[1] ?? ''),
    cause: words(/is invalid(?: for argument '.*?')?\. (.*)/.exec(message)?.[1] ?? ''),
  };
  const suggestion = /Did you mean (?:one of )?([\w-]+)/.exec(message)?.[1];
  return suggesting(t, say(key, values), suggestion);
}

/** A misspelt command would otherwise go to the default one, as an argument that it doesn't take. */
export function requireKnownCommand(t: Translator, program: Command, chosen: Command): void {
  const [word = chosen.name()] = program.args;
  if (word === chosen.name() || word.startsWith('-')) return;
  const suggestion = closest(
    word.slice(0, 100),
    program.commands.map((command) => command.name()),
  );
  throw suggesting(t, say('cli.misuse.unknownCommand', { word: quote(word) }), suggestion);
}

import { say } from '../engine/text.ts';
import { reject } from './problem.ts';

export function requireKnownVersion(version: unknown, newest: number): void {
  if (typeof version === 'number' && version > newest)
    reject(say('problem.newer-version', { version, newest }));
}

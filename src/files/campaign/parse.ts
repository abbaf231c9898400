import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { JSONParser, TokenType } from '@streamparser/json';
import { type MessageKey, say } from '../../engine/text.ts';
import { ADVENTURE_FORMAT } from '../adventure/format.ts';
import { FILE_LIMITS } from '../limits.ts';
import { MEGABYTE } from '../pictures/limits.ts';
import { BadInput, reject } from '../problem.ts';
import { CAMPAIGN_FORMAT } from './recognise.ts';

/** A file's bytes or text, as they come. */
export type Pieces = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** A file may be of any length. These bound its state and each of its entries, which are held in memory. */
const PART_LIMITS = { megabytes: 128, tokens: 12_000_000 } as const;

const HEAD = ['format', 'version', 'cursor', 'state', 'pending'];

/** Reads a campaign file piece by piece, and keeps only its head. Throws `BadInput`. */
export class CampaignParser {
  readonly head: Record<string, unknown> = {};
  private readonly parser = new JSONParser({
    paths: [...HEAD.map((field) => `$.${field}`), '$.journal.*'],
    keepStack: false,
    stringBufferSize: 64 * 1024,
  });
  private readonly entries: unknown[] = [];
  private decoder: TextDecoder | undefined;
  private isBlank = true;
  private depth = 0;
  private part = { length: 0, tokens: 0 };

  constructor() {
    this.parser.onToken = ({ token }) => this.count(token);
    this.parser.onValue = ({ key, value, stack }) => {
      if (stack.length === 1 && key === 'format' && value === ADVENTURE_FORMAT)
        reject('problem.is-an-adventure');
      if (stack.length === 1) this.head[String(key)] = value;
      else this.entries.push(value);
      if (stack.length > 1) this.part = { length: 0, tokens: 0 };
    };
  }

  /** Returns the entries that this piece completes. */
  write(piece: Uint8Array | string): unknown[] {
    const text = typeof piece === 'string' ? piece : this.decode(piece);
    this.isBlank &&= !/\S/.test(text);
    this.part.length += text.length;
    try {
      // The parser takes U+FEFF at the start of any string for a byte order mark.
      this.parser.write(text.replaceAll('\uFEFF', String.raw`\uFEFF`));
    } catch (error) {
      if (error instanceof BadInput) throw error;
      this.fail('problem.broken-json');
    }
    if (this.part.length > PART_LIMITS.megabytes * MEGABYTE) this.failBySize();
    return this.entries.splice(0);
  }

  end(): void {
    if (this.isBlank) reject('problem.empty');
    if (this.depth > 0 || this.head['format'] !== CAMPAIGN_FORMAT) this.fail('problem.cut-off');
  }

  private decode(bytes: Uint8Array): string {
    // We write UTF-8, but an editor or PowerShell may have saved it as UTF-16.
    this.decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
    try {
      return this.decoder.decode(bytes, { stream: true });
    } catch {
      return this.fail('problem.campaign-encoding');
    }
  }

  /** Nesting is bounded here, before anything recursive sees it. */
  private count(token: TokenType): void {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth--;
    if (this.depth > FILE_LIMITS.depth) reject(say('problem.too-deep', { limit: FILE_LIMITS.depth }));
    if (++this.part.tokens > PART_LIMITS.tokens) this.failBySize();
  }

  private failBySize(): never {
    return this.fail('problem.part-too-large');
  }

  /** Until the file has said that it is ours, any fault means that it can't be told from a foreign one. */
  private fail(reason: MessageKey): never {
    return reject(this.head['format'] === CAMPAIGN_FORMAT ? reason : 'problem.not-a-campaign');
  }
}

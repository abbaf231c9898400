import type { Game } from '../../engine/game.ts';
import type { State } from '../../engine/state.ts';
import type { Language } from '../../engine/text.ts';
import { OPENING_BYTES, refuseCampaign } from '../../files/campaign/recognise.ts';
import { translatorFor } from '../../files/catalogues.ts';
import { type CharacterImport, readCharacters } from '../../files/characters/read.ts';
import { decode } from '../../files/decode.ts';
import { type Encoding, LEGACY_ENCODINGS, type Sample } from '../../files/encodings.ts';
import { FILE_LIMITS } from '../../files/limits.ts';
import { BadInput, problemLine } from '../../files/problem.ts';
import { castFileLimit, isWorkbook } from '../../files/workbook/recognise.ts';
import { bytesOf, type Reading, refused } from './read-file.ts';

/** The encodings to choose from, and the one that the file is read as, if any. */
export type EncodingChoice = { readonly encoding?: Encoding; readonly samples: readonly Sample[] };

export type CastReading = Reading<CharacterImport> & { readonly choice?: EncodingChoice };

/** Text can be taken for something else by its first letters, as "BMX" is for a picture. */
const ANY_ENCODING: EncodingChoice = {
  samples: (['utf-8', ...LEGACY_ENCODINGS] as const).map((encoding) => ({ encoding, text: '' })),
};

/** `chosen` is what the user picked after an earlier reading. */
export async function readCast(
  file: File,
  chosen: EncodingChoice | undefined,
  language: Language,
  game: Game,
  state: State,
  sheetFigures: boolean,
): Promise<CastReading> {
  const t = await translatorFor(game, language);
  let choice = chosen;
  try {
    const opening = new Uint8Array(await file.slice(0, OPENING_BYTES).arrayBuffer());
    refuseCampaign(new TextDecoder().decode(opening));
    const bytes = await bytesOf(file, castFileLimit(opening));
    const decoded = isWorkbook(bytes) ? undefined : await decode(bytes, FILE_LIMITS.bytes, chosen?.encoding);
    choice ??= decoded?.guess;
    const content = await readCharacters(game, state, decoded?.text ?? bytes, sheetFigures);
    const problems = content.warnings.map((warning) => problemLine(t, warning));
    return { file: file.name, content, choice, problems };
  } catch (error) {
    if (error instanceof BadInput && error.problems[0]?.reason === 'problem.not-text') choice = ANY_ENCODING;
    return { ...refused(file, t, error), choice };
  }
}

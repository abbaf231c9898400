import type { ReactNode } from 'react';
import type { ReadyFoe } from '../../../engine/game.ts';
import { readyRecruit } from '../../../engine/ready-foes.ts';
import type { Character, Recruit } from '../../../engine/state.ts';
import { HEROES } from '../../../engine/terms.ts';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { characterPath, entryPath, readyPath, shelfPath } from '../paths.ts';
import { FOES, freeShelfName } from '../recruits.ts';
import { useSheetKit } from '../sheet/use-sheet-kit.ts';
import { Editor } from './editor.tsx';
import { newcomer } from './newcomer.ts';

export function NewCharacter({ hero }: { readonly hero: boolean }): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const { blank } = useSheetKit();
  return (
    <Editor
      title={t(hero ? 'cast.new-hero' : 'cast.new-foe')}
      original={
        hero
          ? newcomer(game, state, HEROES, blank)
          : newcomer(game, state, FOES, game.content.templates.average)
      }
      back="/cast"
      onSave={async (recruit) => ((await act({ do: 'add', cast: [recruit] })) ? '/cast' : undefined)}
    />
  );
}

export function EditCharacter({ character }: { readonly character: Character }): ReactNode {
  const t = useT();
  const { act } = useTable();
  const path = characterPath(character.id);
  return (
    <Editor
      title={t('cast.editing', { name: words(character.name) })}
      original={character}
      exists
      back={path}
      onSave={async (_edited, { profile, changes }) =>
        !(profile ?? changes) || (await act({ do: 'edit', who: character.id, profile, changes }))
          ? path
          : undefined
      }
    />
  );
}

/** Edits one of the group's own foes, or makes one: from a ready foe, or from nothing. */
export function EditEntry({
  entry,
  basedOn,
}: {
  readonly entry?: Recruit;
  readonly basedOn?: ReadyFoe;
}): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const fresh = basedOn
    ? readyRecruit(basedOn, t)
    : newcomer(game, state, FOES, game.content.templates.average);
  const others = state.bestiary.filter((other) => other !== entry);
  const save = async (edited: Recruit): Promise<string | undefined> => {
    const name = freeShelfName(edited.name, others);
    const also = entry && entry.name !== name ? [{ do: 'forget-foe', name: entry.name } as const] : undefined;
    return (await act({ do: 'save-foe', foe: { ...edited, name } }, { also })) ? entryPath(name) : undefined;
  };
  return (
    <Editor
      title={entry ? t('cast.editing', { name: words(entry.name) }) : t('cast.new-foe')}
      original={entry ?? fresh}
      exists={entry !== undefined}
      back={entry ? entryPath(entry.name) : basedOn ? readyPath(basedOn.id) : shelfPath('bestiary')}
      onSave={save}
    />
  );
}

import type { ReactNode } from 'react';
import type { Adventure } from '../../../engine/adventures/types.ts';
import { useT } from '../../app/language.tsx';
import { PageBar } from '../../cast/link-button.tsx';
import { shelfPath } from '../../cast/paths.ts';
import { AdventureMenu, PlayButton } from './adventure-actions.tsx';
import { frontOf, toAdventure } from './destinations.ts';
import { Parts, WritingPage } from './page.tsx';
import { SceneList } from './scene-list.tsx';
import { picturePart, prosePart } from './shared-parts.tsx';
import { NameField } from './text-fields.tsx';
import { useWriting } from './use-writing.ts';

export function AdventurePage({ adventure }: { readonly adventure: Adventure }): ReactNode {
  const t = useT();
  const writing = useWriting(frontOf(adventure), (desk) => toAdventure(desk, adventure));
  const { value } = writing;
  return (
    <WritingPage writing={writing}>
      <PageBar back={shelfPath('adventures')}>
        <PlayButton adventure={adventure} />
        <AdventureMenu adventure={adventure} />
      </PageBar>
      <NameField
        asks
        className="panel writer-name"
        label={t('writer.adventure.name')}
        value={value.name}
        otherwise={t('writer.adventure.nameless')}
        onChange={(typed) => writing.type({ name: typed })}
      />
      <SceneList adventure={adventure} />
      <Parts parts={[prosePart(t, 'notes', value, writing), picturePart('cover', value, writing)]} />
    </WritingPage>
  );
}

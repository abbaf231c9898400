import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Character, type CharacterId, isHero } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { CharacterChips } from '../play/form-fields.tsx';
import { Button } from '../ui/button.tsx';
import { ChipGroup } from '../ui/chips.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { toggled } from '../ui/toggled.ts';

type GiveToProps = {
  readonly giver: CharacterId | undefined;
  readonly disabled: boolean;
  readonly onGive: (target: CharacterId) => void;
  readonly children?: ReactNode;
};

/** A tap on someone hands it over. Those who aren't heroes are a tap further. */
export function GiveTo({ giver, disabled, onGive, children }: GiveToProps): ReactNode {
  const t = useT();
  const { state, isGm } = useTable();
  const [expanded, setExpanded] = useState(false);
  const everyone = state.cast.filter(({ id, hidden }) => id !== giver && (isGm || !hidden));
  const heroes = everyone.filter(isHero);
  const shown = expanded ? [...heroes, ...everyone.filter((each) => !isHero(each))] : heroes;
  if (everyone.length === 0 && !children) return null;
  return (
    <ChipGroup label={t('goods.give-to')}>
      {shown.map((each) => (
        <Button key={each.id} data-submit disabled={disabled} onClick={() => onGive(each.id)}>
          <Emblem of={each} size={24} />
          {each.name}
        </Button>
      ))}
      {children}
      {shown.length < everyone.length && (
        <Button variant="quiet" icon={Ellipsis} onClick={() => setExpanded(true)}>
          {t('goods.others')}
        </Button>
      )}
    </ChipGroup>
  );
}

/** Picks any number of the candidates. One who has since left is no longer picked. */
export function useSeveral(
  label: string,
  candidates: readonly Character[],
  initial: readonly Character[] = candidates,
): [CharacterId[], ReactNode] {
  const [picked, setPicked] = useState(() => initial.map(({ id }) => id));
  const chosen = candidates.map(({ id }) => id).filter((id) => picked.includes(id));
  const flip = (id: CharacterId): void => setPicked(toggled(chosen, id));
  return [chosen, <CharacterChips key={label} {...{ label, candidates, chosen }} brief onTap={flip} />];
}

/** Picks one of the candidates, and asks nothing if there is no choice. */
export function useOne(
  label: string,
  candidates: readonly Character[],
  initial?: Character,
): [Character | undefined, ReactNode] {
  const [picked, setPicked] = useState(initial?.id);
  const one = candidates.find(({ id }) => id === picked) ?? candidates[0];
  const chosen = one ? [one.id] : [];
  return [
    one,
    candidates.length > 1 && (
      <CharacterChips key={label} {...{ label, candidates, chosen }} onTap={setPicked} />
    ),
  ];
}

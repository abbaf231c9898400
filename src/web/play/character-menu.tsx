import { LogOut, MapPinOff, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { isHiddenByHand } from '../../engine/board/veils.ts';
import { type Character, isHero, type Profile } from '../../engine/state.ts';
import { TACTICS } from '../../engine/terms.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { LeaderSwitch } from '../morale/leader.tsx';
import { Button } from '../ui/button.tsx';
import { ChipPicker } from '../ui/chips.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Switch } from '../ui/fields.tsx';

/** How the GM runs one character: whose dice, whose choices, and whether they are here at all. */
export function CharacterMenu({
  character,
  onClose,
}: {
  readonly character: Character;
  readonly onClose: () => void;
}): ReactNode {
  const t = useT();
  const { act } = useTable();
  const who = character.id;
  const edit = (profile: Partial<Profile>): void => void act({ do: 'edit', who, profile });
  const leave = (): void => {
    onClose();
    void act(isHero(character) ? { do: 'archive', who } : { do: 'remove', who: [who] });
  };
  const footer = (
    <>
      <Button icon={LogOut} onClick={leave}>
        {t(isHero(character) ? 'play.archive' : 'play.remove')}
      </Button>
      <Link className="button button-plain" to={`/cast/${encodeURIComponent(who)}`}>
        <ScrollText size={19} aria-hidden />
        {t('play.sheet')}
      </Link>
    </>
  );
  return (
    <Dialog title={character.name} onClose={onClose} footer={footer}>
      <Switch
        label={t('play.real-dice')}
        hint={t('play.real-dice.hint')}
        checked={character.rolls === 'hand'}
        onChange={(byHand) => void act({ do: 'set-rolls', who: [who], rolls: byHand ? 'hand' : 'app' })}
      />
      <Switch
        label={t('play.asked')}
        hint={t('play.asked.hint')}
        checked={character.asked}
        onChange={(asked) => edit({ asked })}
      />
      {!isHero(character) && (
        <Switch
          label={t('run.taken-over')}
          hint={t('run.taken-over.hint')}
          checked={character.takenOver ?? false}
          onChange={(takenOver) => edit({ takenOver })}
        />
      )}
      <Switch
        label={t('play.hidden')}
        hint={t('play.hidden.hint')}
        checked={isHiddenByHand(character)}
        onChange={(hidden) => edit({ hidden })}
      />
      <LeaderSwitch of={character} onChange={edit} />
      <ChipPicker
        label={t('play.tactic')}
        options={TACTICS.map((id) => ({ id, label: t(`tactic.${id}`) }))}
        value={character.tactics}
        onChange={(tactics) => edit({ tactics })}
      />
      <p className="muted small">{t(`tactic.${character.tactics}.about`)}</p>
      {character.at && (
        <Button icon={MapPinOff} onClick={() => void act({ do: 'place', who, at: null })}>
          {t('board.take-off')}
        </Button>
      )}
      {character.notes && <p className="character-notes">{character.notes}</p>}
    </Dialog>
  );
}

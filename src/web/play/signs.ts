import { Crown, EyeOff, Joystick, type LucideIcon } from 'lucide-react';
import type { Character } from '../../engine/state.ts';
import type { MessageKey } from '../../engine/text.ts';
import { leads } from '../morale/leader.tsx';

type Sign = {
  readonly icon: LucideIcon;
  readonly label: MessageKey;
  readonly isOn: (character: Character) => boolean | undefined;
};

const SIGNS: readonly Sign[] = [
  { icon: Crown, label: 'leader.name', isOn: leads },
  { icon: Joystick, label: 'run.taken-over', isOn: ({ takenOver }) => takenOver },
  { icon: EyeOff, label: 'play.hidden', isOn: ({ hidden }) => hidden },
];

/** How the GM has marked someone. A player's view has neither of the first two. */
export const signsOf = (character: Character): Sign[] => SIGNS.filter(({ isOn }) => isOn(character));

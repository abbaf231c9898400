import { ourItem } from '../../../engine/belongings/rows.ts';
import type { Tables } from '../types.ts';

export const items: Tables['items'] = [
  ourItem('trauma-kit', 120, { power: 'mend' }),
  ourItem('flash-grenade', 80, { power: 'flash' }),
  ourItem('torch', 20),
  ourItem('rope', 30),
  ourItem('crowbar', 25),
  ourItem('handcuffs', 40),
  ourItem('lockpicks', 50),
  ourItem('walkie-talkie', 60),
  ourItem('binoculars', 90),
  ourItem('gas-mask', 110),
  ourItem('night-goggles', 900),
  ourItem('phone', 150),
  ourItem('light-magazine', 15, { for: 'light-pistol' }),
  ourItem('medium-magazine', 25, { for: 'medium-pistol' }),
  ourItem('heavy-magazine', 25, { for: 'heavy-pistol' }),
  ourItem('smg-magazine', 35, { for: 'submachine-gun' }),
  ourItem('rifle-magazine', 40, { for: 'assault-rifle' }),
  ourItem('shotgun-shell', 1, { for: 'shotgun' }),
  ourItem('hand-grenade', 100, { for: 'grenade' }),
];

import { rule, ruling } from '../reference.ts';

/** The same entry in every game's reference. */
export const DICE_TRAY = {
  en: rule('table/dice-tray', 'The dice tray', [
    ruling(
      'The tray rolls what no rule asks for, such as d6, d100 or 3d4+2: up to 100 dice of 2 to 100 sides. The log shows each die and the total.',
    ),
    ruling('It takes no action and no time. A player’s roll is open, and the GM’s may be secret.'),
  ]),
  sv: rule('table/dice-tray', 'Tärningsbrickan', [
    ruling(
      'Brickan slår det som ingen regel ber om, till exempel T6, T100 eller 3T4+2: upp till 100 tärningar med 2 till 100 sidor. Loggen visar varje tärning och summan.',
    ),
    ruling(
      'Det tar varken handling eller tid. En spelares slag är öppet, och spelledarens kan vara hemligt.',
    ),
  ]),
  fi: rule('table/dice-tray', 'Noppatarjotin', [
    ruling(
      'Tarjottimella heitetään se, mitä mikään sääntö ei pyydä, kuten n6, n100 tai 3n4+2: enintään 100 noppaa, joissa on 2–100 sivua. Loki näyttää jokaisen nopan ja summan.',
    ),
    ruling(
      'Se ei vie toimintoa eikä aikaa. Pelaajan heitto on avoin, ja pelinjohtajan heitto voi olla salainen.',
    ),
  ]),
};

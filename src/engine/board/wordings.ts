import type { Wordings } from '../text.ts';

/** Each game has these among its own, so that they are fetched with it. */
export default {
  'event.board-set': ['A board is laid out.', 'En spelplan läggs fram.', 'Pelilauta levitetään.'],
  'event.board-removed': ['The board is put away.', 'Spelplanen plockas undan.', 'Pelilauta pannaan pois.'],
  'event.board-edited': ['The board is edited.', 'Spelplanen ändras.', 'Pelilautaa muokataan.'],
  'event.placed': [
    '{{who}} is placed on the board.',
    '{{who}} ställs på spelplanen.',
    '{{who}} asetetaan laudalle.',
  ],
  'event.deployed_one': [
    '{{names}} goes to the start.',
    '{{names}} ställer sig vid starten.',
    '{{names}} siirtyy lähtöpaikkaan.',
  ],
  'event.deployed_other': [
    '{{names}} take their places.',
    '{{names}} intar sina platser.',
    '{{names}} asettuvat paikoilleen.',
  ],
  'event.unplaced': [
    '{{who}} is taken off the board.',
    '{{who}} tas bort från spelplanen.',
    '{{who}} otetaan pois laudalta.',
  ],
  'event.veil-lifted': [
    '{{who}} sees what lies ahead.',
    '{{who}} ser vad som finns längre in.',
    '{{who}} näkee, mitä edessä on.',
  ],
  'event.door-opened': ['{{who}} opens a door.', '{{who}} öppnar en dörr.', '{{who}} avaa oven.'],
  'event.door-closed': ['{{who}} closes a door.', '{{who}} stänger en dörr.', '{{who}} sulkee oven.'],
  'offer.open-door': ['Open the door', 'Öppna dörren', 'Avaa ovi'],
  'offer.close-door': ['Close the door', 'Stäng dörren', 'Sulje ovi'],
  'form.to': ['Move first', 'Flytta först', 'Liiku ensin'],
  'form.where': ['Where to', 'Vart', 'Minne'],
  'bar.no-way': ['{{who}} has no way there.', '{{who}} kommer inte dit.', '{{who}} ei pääse sinne.'],
  'bar.occupied': ['{{who}} is standing there.', '{{who}} står där.', '{{who}} on jo siinä.'],
  'bar.beyond-reach': [
    '{{who}} is out of reach.',
    '{{who}} är utom räckhåll.',
    '{{who}} on ulottumattomissa.',
  ],
  'bar.out-of-sight': [
    '{{who}} is behind a wall or a closed door.',
    '{{who}} är bakom en vägg eller en stängd dörr.',
    '{{who}} on seinän tai suljetun oven takana.',
  ],
  'bar.door-out-of-reach': [
    '{{who}} can’t reach that door.',
    '{{who}} når inte den dörren.',
    '{{who}} ei yllä siihen oveen.',
  ],
  'bar.door-locked': ['The door is locked.', 'Dörren är låst.', 'Ovi on lukossa.'],
  'bar.door-once': [
    '{{who}} has already opened or closed a door this turn.',
    '{{who}} har redan öppnat eller stängt en dörr den här turen.',
    '{{who}} on jo avannut tai sulkenut oven tällä vuorolla.',
  ],
  'bar.in-doorway': ['{{who}} is in the doorway.', '{{who}} står i dörröppningen.', '{{who}} on oviaukossa.'],
  'refusal.no-board': ['There is no board.', 'Det finns ingen spelplan.', 'Pelilautaa ei ole.'],
  'refusal.no-position': [
    '{{who}} is not on the board.',
    '{{who}} står inte på spelplanen.',
    '{{who}} ei ole laudalla.',
  ],
  'refusal.no-door': ['There is no door there.', 'Det finns ingen dörr där.', 'Siinä ei ole ovea.'],
  'refusal.door-open': ['The door is already open.', 'Dörren är redan öppen.', 'Ovi on jo auki.'],
  'refusal.door-closed': ['The door is already closed.', 'Dörren är redan stängd.', 'Ovi on jo kiinni.'],
  'refusal.not-drawn': [
    'That is no longer on the board.',
    'Det finns inte längre på spelplanen.',
    'Se ei ole enää laudalla.',
  ],
} as const satisfies Wordings;

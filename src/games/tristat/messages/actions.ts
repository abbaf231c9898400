import type { Wordings } from '../../../engine/text.ts';

export default {
  'event.aims': [
    '{{who}} takes aim at {{target}}.',
    '{{who}} siktar på {{target}}.',
    '{{who}} tähtää, kohteena {{target}}.',
  ],
  'event.full-defence': [
    '{{who}} goes on full defence.',
    '{{who}} går i fullt försvar.',
    '{{who}} keskittyy puolustamaan (full def).',
  ],
  'event.reloads': [
    '{{who}} reloads ({{weapon}}). Shots: {{shots}}.',
    '{{who}} laddar om ({{weapon}}). Skott: {{shots}}.',
    '{{who}} lataa ({{weapon}}). Laukauksia: {{shots}}.',
  ],
  'event.reloads.unknown': [
    '{{who}} reloads ({{weapon}}).',
    '{{who}} laddar om ({{weapon}}).',
    '{{who}} lataa ({{weapon}}).',
  ],
  'event.draws': [
    '{{who}} takes in hand: {{weapons}}.',
    '{{who}} tar fram: {{weapons}}.',
    '{{who}} ottaa käteen: {{weapons}}.',
  ],
  'event.empties-hands': [
    '{{who}} frees both hands.',
    '{{who}} tömmer händerna.',
    '{{who}} vapauttaa kätensä.',
  ],
  'event.other-action': [
    '{{who}} spends the action on something else.',
    '{{who}} använder handlingen till något annat.',
    '{{who}} käyttää toimintansa muuhun.',
  ],
  'event.other-action.told': ['{{who}}: {{what}}', '{{who}}: {{what}}', '{{who}}: {{what}}'],
  'bar.aim-still': [
    'Aiming takes the whole turn, with no move.',
    'Att sikta tar hela turen, utan förflyttning.',
    'Tähtäys vie koko vuoron, eikä silloin liikuta.',
  ],
  'bar.not-carried': [
    '{{who}} doesn’t carry that weapon ({{weapon}}).',
    '{{who}} bär inte det vapnet ({{weapon}}).',
    '{{who}} ei kanna sitä asetta ({{weapon}}).',
  ],
  'bar.no-pair': [
    '{{who}} doesn’t carry two of those ({{weapon}}).',
    '{{who}} bär inte två sådana ({{weapon}}).',
    '{{who}} ei kanna kahta sellaista ({{weapon}}).',
  ],
  'bar.not-in-hand': [
    '{{who}} doesn’t have it in hand ({{weapon}}), and changing weapons is an action.',
    '{{who}} har det inte i handen ({{weapon}}), och att byta vapen är en handling.',
    '{{who}} ei pidä sitä kädessä ({{weapon}}), ja aseen vaihto on toiminta.',
  ],
  'refusal.self': [
    'The target must be someone else.',
    'Målet måste vara någon annan.',
    'Kohteen on oltava joku muu.',
  ],
  'refusal.no-such-weapon': [
    'The weapon “{{weapon}}” is not in the table.',
    'Vapnet ”{{weapon}}” finns inte i tabellen.',
    'Asetta ”{{weapon}}” ei ole taulukossa.',
  ],
  'refusal.nothing-to-load': [
    'There is nothing to load ({{weapon}}).',
    'Det finns inget att ladda ({{weapon}}).',
    'Ladattavaa ei ole ({{weapon}}).',
  ],
  'offer.aim': ['Aim', 'Sikta', 'Tähtää'],
  'offer.full-defence': ['Full defence', 'Fullt försvar', 'Full def'],
  'offer.reload': ['Reload', 'Ladda om', 'Lataa'],
  'offer.draw': ['Change weapons', 'Byt vapen', 'Vaihda ase'],
  'offer.other-action': ['Another action', 'Annan handling', 'Muu toiminta'],
  'ask.target': ['Target', 'Mål', 'Kohde'],
  'ask.weapon': ['Weapon', 'Vapen', 'Ase'],
  'ask.empty-hand': ['Nothing', 'Ingenting', 'Ei mitään'],
  'ask.what': ['What', 'Vad', 'Mitä'],
} satisfies Wordings;

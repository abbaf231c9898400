import type { Wordings } from '../text.ts';

export default {
  'event.writing.adventure-saved': [
    'The adventure “{{name}}” is saved.',
    'Äventyret ”{{name}}” sparas.',
    'Seikkailu ”{{name}}” tallennetaan.',
  ],
  'event.writing.adventure-deleted': [
    'The adventure “{{name}}” is deleted.',
    'Äventyret ”{{name}}” tas bort.',
    'Seikkailu ”{{name}}” poistetaan.',
  ],
  'event.writing.scene-saved': [
    'The scene “{{name}}” is saved.',
    'Scenen ”{{name}}” sparas.',
    'Kohtaus ”{{name}}” tallennetaan.',
  ],
  'event.writing.scene-moved': [
    'The scene “{{name}}” is moved.',
    'Scenen ”{{name}}” flyttas.',
    'Kohtaus ”{{name}}” siirretään.',
  ],
  'event.writing.scene-copied': [
    'The scene “{{name}}” is copied.',
    'Scenen ”{{name}}” kopieras.',
    'Kohtaus ”{{name}}” kopioidaan.',
  ],
  'event.writing.scene-deleted': [
    'The scene “{{name}}” is deleted.',
    'Scenen ”{{name}}” tas bort.',
    'Kohtaus ”{{name}}” poistetaan.',
  ],
  'refusal.scene-gone': [
    'That scene is no longer in the adventure.',
    'Den scenen finns inte längre i äventyret.',
    'Sitä kohtausta ei enää ole seikkailussa.',
  ],
  'refusal.scene-exists': [
    'The adventure already has that scene.',
    'Äventyret har redan den scenen.',
    'Seikkailussa on jo se kohtaus.',
  ],
  'refusal.adventure-full': [
    'An adventure can have at most {{limit}} scenes. Go on in a new adventure.',
    'Ett äventyr kan ha högst {{limit}} scener. Fortsätt i ett nytt äventyr.',
    'Seikkailussa voi olla enintään {{limit}} kohtausta. Jatka uudessa seikkailussa.',
  ],
  'ordered.for': ['{{whom}}: {{what}}', '{{whom}}: {{what}}', '{{whom}}: {{what}}'],
  'ordered.for.everyone': ['Everyone', 'Alla', 'Kaikki'],
  'ordered.for.one': ['One hero', 'En hjälte', 'Yksi sankari'],
  'ordered.for.failed': ['Those who failed', 'De som misslyckades', 'Epäonnistuneet'],
  'ordered.group-check': ['Check', 'Slag', 'Heitto'],
  'ordered.add-condition': ['Condition', 'Tillstånd', 'Tila'],
  'ordered.and': ['{{first}}, {{next}}', '{{first}}, {{next}}', '{{first}}, {{next}}'],
  'ordered.harder': ['harder by {{by}}', 'svårare med {{by}}', 'vaikeutus {{by}}'],
  'ordered.easier': ['easier by {{by}}', 'lättare med {{by}}', 'helpotus {{by}}'],
  'ordered.modifier': ['{{name}} {{by}}', '{{name}} {{by}}', '{{name}} {{by}}'],
  'ordered.potency': ['potency {{potency}}', 'potens {{potency}}', 'teho {{potency}}'],
  'ordered.harm': ['{{harm}} damage', '{{harm}} i skada', 'vahinko {{harm}}'],
  'ordered.amount_one': ['{{count}} point', '{{count}} poäng', '{{count}} piste'],
  'ordered.amount_other': ['{{count}} points', '{{count}} poäng', '{{count}} pistettä'],
  'ordered.speed': ['{{speed}} km/h', '{{speed}} km/h', '{{speed}} km/h'],
  'ordered.oncoming': [
    'head-on with {{speed}} km/h',
    'mötande i {{speed}} km/h',
    'vastaantulija {{speed}} km/h',
  ],
  'ordered.secret': ['in secret', 'i hemlighet', 'salaa'],
} satisfies Wordings;

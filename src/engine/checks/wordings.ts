import type { Wordings } from '../text.ts';

export default {
  'offer.group-check': ['Ask everyone', 'Fråga alla', 'Kysy kaikilta'],
  'ask.who-rolls': ['Who rolls?', 'Vilka slår?', 'Ketkä heittävät?'],
  'ask.others-too': ['Others than heroes too', 'Även andra än hjältarna', 'Myös muut kuin sankarit'],
  'ask.difficulty': ['Harder by', 'Svårare med', 'Vaikeutus'],
  'part.difficulty': ['difficulty', 'svårighet', 'vaikeus'],
  'event.group-check': [
    'The GM asks for a check: {{what}}.',
    'Spelledaren ber om ett slag: {{what}}.',
    'Pelinjohtaja pyytää heiton: {{what}}.',
  ],
  'event.group-check.result': ['{{what}}: {{outcome}}', '{{what}}: {{outcome}}', '{{what}}: {{outcome}}'],
  'group.passed_one': ['{{names}} passes.', '{{names}} lyckas.', '{{names}} onnistuu.'],
  'group.passed_other': ['{{names}} pass.', '{{names}} lyckas.', '{{names}} onnistuvat.'],
  'group.failed_one': ['{{names}} fails.', '{{names}} misslyckas.', '{{names}} epäonnistuu.'],
  'group.failed_other': ['{{names}} fail.', '{{names}} misslyckas.', '{{names}} epäonnistuvat.'],
  'group.unable_one': ['{{names}} can’t roll.', '{{names}} kan inte slå.', '{{names}} ei voi heittää.'],
  'group.unable_other': ['{{names}} can’t roll.', '{{names}} kan inte slå.', '{{names}} eivät voi heittää.'],
  'group.remarked': ['{{who}} ({{remark}})', '{{who}} ({{remark}})', '{{who}} ({{remark}})'],
  'group.and-then': ['{{first}} {{next}}', '{{first}} {{next}}', '{{first}} {{next}}'],
  'refusal.nobody-to-ask': [
    'Nobody who is asked can roll.',
    'Ingen av de tillfrågade kan slå.',
    'Kukaan pyydetyistä ei voi heittää.',
  ],
} satisfies Wordings;

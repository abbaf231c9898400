import type { Wordings } from '../../engine/text.ts';

export default {
  'people.title': ['People', 'Personer', 'Henkilöt'],
  'people.none': [
    'Someone to talk to needs only a name and a face, and stays out of fights.',
    'Någon att prata med behöver bara ett namn och ett ansikte, och är inte med i strider.',
    'Juttukumppani tarvitsee vain nimen ja kasvot, eikä hän osallistu taisteluihin.',
  ],
  'people.add': ['Add a person', 'Lägg till en person', 'Lisää henkilö'],
  'people.notes': ['Notes, only for you', 'Anteckningar, bara för dig', 'Muistiinpanot, vain sinulle'],
  'people.edit': ['Edit {{name}}', 'Ändra {{name}}', 'Muokkaa: {{name}}'],
  'people.show': ['Show', 'Visa', 'Näytä'],
  'people.put-away': ['Stop showing', 'Sluta visa', 'Pane pois'],
  'people.send-away': ['Send away', 'Skicka iväg', 'Lähetä pois'],
} satisfies Wordings;

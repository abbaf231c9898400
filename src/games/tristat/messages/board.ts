import type { Wordings } from '../../../engine/text.ts';

export default {
  'board.length': ['{{length}} m', '{{length}} m', '{{length}} m'],
  'event.stride.alone.walk': [
    '{{who}} moves {{length}} m.',
    '{{who}} förflyttar sig {{length}} m.',
    '{{who}} liikkuu {{length}} m.',
  ],
  'event.stride.alone.run': [
    '{{who}} runs {{length}} m.',
    '{{who}} springer {{length}} m.',
    '{{who}} juoksee {{length}} m.',
  ],
  'event.stride.first.walk': [
    '{{who}} moved {{length}} m first.',
    '{{who}} förflyttade sig först {{length}} m.',
    '{{who}} liikkui ensin {{length}} m.',
  ],
  'event.stride.first.run': [
    '{{who}} ran {{length}} m first.',
    '{{who}} sprang först {{length}} m.',
    '{{who}} juoksi ensin {{length}} m.',
  ],
  'event.stride.current': [
    '{{who}} gets no further than the strong current.',
    '{{who}} kommer inte längre än till den starka strömmen.',
    '{{who}} ei pääse kovaa virtaa pidemmälle.',
  ],
  'event.range': ['The distance is {{length}} m.', 'Avståndet är {{length}} m.', 'Etäisyys on {{length}} m.'],
  'event.in-cover': [
    '{{target}} is half in cover.',
    '{{target}} är halvt i skydd.',
    '{{target}} on puoliksi suojassa.',
  ],
  'event.attacks-spot': [
    '{{who}} attacks an area ({{weapon}}).',
    '{{who}} anfaller ett område ({{weapon}}).',
    '{{who}} hyökkää alueelle ({{weapon}}).',
  ],
  'event.caught': [
    'Caught within {{radius}} m: {{names}}.',
    'Inom {{radius}} m från smällen: {{names}}.',
    '{{radius}} metrin säteellä: {{names}}.',
  ],
  'event.caught.nobody': [
    'Nobody is seen within {{radius}} m of it.',
    'Ingen syns inom {{radius}} m från smällen.',
    '{{radius}} metrin säteellä ei näy ketään.',
  ],
  'bar.move-too-long': [
    'The way there is {{length}} m, and {{who}} can go {{limit}} m.',
    'Vägen dit är {{length}} m, och {{who}} hinner {{limit}} m.',
    'Matkaa on {{length}} m, ja {{who}} ehtii {{limit}} m.',
  ],
  'bar.stand-is-the-move': [
    'Getting up takes the whole move.',
    'Att resa sig tar hela förflyttningen.',
    'Ylös nouseminen vie koko liikkeen.',
  ],
  'bar.spot-beyond-reach': [
    'That spot is out of reach.',
    'Den platsen är utom räckhåll.',
    'Se kohta on ulottumattomissa.',
  ],
  'bar.spot-out-of-sight': [
    'That spot is behind a wall or a closed door.',
    'Den platsen är bakom en vägg eller en stängd dörr.',
    'Se kohta on seinän tai suljetun oven takana.',
  ],
  'refusal.move-where': [
    'A move needs a place on the board to go to, or a pace.',
    'En förflyttning behöver en plats på spelplanen, eller en takt.',
    'Liike tarvitsee paikan laudalla tai vauhdin.',
  ],
  'refusal.no-target': [
    'An attack needs a target. An area weapon may have a spot on the board instead.',
    'Ett anfall behöver ett mål. Ett vapen med ytverkan kan i stället ha en plats på spelplanen.',
    'Hyökkäys tarvitsee kohteen. Alueaseelle käy myös kohta laudalla.',
  ],
  'refusal.target-or-spot': [
    'An attack is aimed at a target or at a spot, not at both.',
    'Ett anfall riktas mot ett mål eller en plats, inte mot båda.',
    'Hyökkäys tähdätään joko kohteeseen tai kohtaan laudalla, ei molempiin.',
  ],
  'refusal.spot-needs-area': [
    'Only an area weapon can be aimed at a spot.',
    'Bara ett vapen med ytverkan kan riktas mot en plats.',
    'Vain alueaseen voi tähdätä kohtaan laudalla.',
  ],
  'refusal.no-such-cover': [
    'The cover “{{cover}}” is not in the table.',
    'Skyddet ”{{cover}}” finns inte i tabellen.',
    'Suojaa ”{{cover}}” ei ole taulukossa.',
  ],
  'offer.land-miss': ['Explosion after the miss', 'Explosion efter missen', 'Räjähdys ohiheiton jälkeen'],
  'ask.at': ['Where it lands', 'Var den landar', 'Minne se osuu'],
  'ask.cover': ['Cover', 'Skydd', 'Suoja'],
  'ask.as-measured': ['As on the board', 'Som på spelplanen', 'Kuten laudalla'],
  'ask.name-caught': ['Say who is in the area', 'Ange vilka som är i området', 'Nimeä alueella olijat'],
} satisfies Wordings;

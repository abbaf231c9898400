import type { Wordings } from '../../../engine/text.ts';

export default {
  'example.name': ['Night at the harbour', 'Natt i hamnen', 'Yö satamassa'],
  'board.warehouse': ['The harbour warehouse', 'Hamnmagasinet', 'Sataman varasto'],
  'board.street': ['The back street', 'Bakgatan', 'Sivukatu'],
  'board.bar': ['The roadside bar', 'Vägkrogen', 'Tienvarsibaari'],
  'board.churchyard': ['The churchyard', 'Kyrkogården', 'Kirkkomaa'],
  'board.cabin': ['The lakeside cabin', 'Stugan vid sjön', 'Rantamökki'],
  'foe.punk': ['Street punk', 'Ligist', 'Katurähisijä'],
  'foe.punk.about': [
    'A knife and more nerve than skill. Comes in packs.',
    'En kniv och mer mod än skicklighet. Kommer i flock.',
    'Puukko ja enemmän uhoa kuin taitoa. Liikkuu laumassa.',
  ],
  'foe.bouncer': ['Bouncer', 'Dörrvakt', 'Portsari'],
  'foe.bouncer.about': [
    'Unarmed, very strong, and hard to get away from.',
    'Obeväpnad, mycket stark och svår att ta sig loss från.',
    'Aseeton ja hyvin vahva. Otteesta on vaikea päästä.',
  ],
  'foe.guard-dog': ['Guard dog', 'Vakthund', 'Vahtikoira'],
  'foe.guard-dog.about': [
    'Bites hard and often, but can’t take much.',
    'Biter hårt och ofta, men tål inte mycket.',
    'Puree kovaa ja usein, mutta ei kestä paljon.',
  ],
  'foe.watchman': ['Night watchman', 'Nattvakt', 'Yövartija'],
  'foe.watchman.about': [
    'A club in hand and a small pistol that has never been fired.',
    'En påk i handen och en liten pistol som aldrig har använts.',
    'Pamppu kädessä ja pieni pistooli, jolla ei ole ammuttu koskaan.',
  ],
  'foe.gunman': ['Gunman', 'Pistolman', 'Pyssymies'],
  'foe.gunman.about': [
    'Hired by the night, with a pistol and no armour.',
    'Hyrd för natten, med pistol och utan rustning.',
    'Palkattu yhdeksi yöksi. Pistooli, ei armoria.',
  ],
  'foe.getaway-driver': ['Getaway driver', 'Flyktförare', 'Pakokuski'],
  'foe.getaway-driver.about': [
    'Superb at the wheel, and sprays bullets from the window.',
    'Lysande bakom ratten, och sprutar kulor genom fönstret.',
    'Loistava ratissa, ja suihkuttaa luoteja ikkunasta.',
  ],
  'foe.enforcer': ['Enforcer', 'Torped', 'Torpedo'],
  'foe.enforcer.about': [
    'Collects debts with a shotgun and a leather coat.',
    'Driver in skulder med hagelgevär och skinnrock.',
    'Perii velat haulikko kädessä ja nahkatakki päällä.',
  ],
  'foe.bodyguard': ['Bodyguard', 'Livvakt', 'Henkivartija'],
  'foe.bodyguard.about': [
    'Hard to hit, with a vest hidden under the suit.',
    'Svår att träffa, med en väst dold under kostymen.',
    'Häneen on vaikea osua, ja puvun alla on piiloliivi.',
  ],
  'foe.mercenary': ['Mercenary', 'Legosoldat', 'Palkkasoturi'],
  'foe.mercenary.about': [
    'A vest, an assault rifle and the training to fire bursts.',
    'Skyddsväst, automatkarbin och vana att skjuta salvor.',
    'Luotiliivi, rynnäkkökivääri ja taito ampua sarjaa.',
  ],
  'foe.sniper': ['Sniper', 'Prickskytt', 'Tarkka-ampuja'],
  'foe.sniper.about': [
    'One aimed shot can end a hero. Fragile up close.',
    'Ett riktat skott kan fälla en hjälte. Ömtålig på nära håll.',
    'Yksi tähdätty laukaus voi kaataa sankarin. Läheltä heikko.',
  ],
  'foe.heavy-gunner': ['Heavy gunner', 'Kulspruteskytt', 'Konekiväärimies'],
  'foe.heavy-gunner.about': [
    'Armoured all over, behind a machine gun. Don’t stand in the open.',
    'Helt bepansrad, bakom en kulspruta. Stå inte i det öppna.',
    'Panssaroitu päästä varpaisiin, konekiväärin takana. Älä jää aukealle.',
  ],
  'foe.assassin': ['Assassin', 'Lönnmördare', 'Palkkamurhaaja'],
  'foe.assassin.about': [
    'A match for the whole party: fast, precise and hard to touch.',
    'En match för hela gruppen: snabb, exakt och svår att komma åt.',
    'Vastus koko ryhmälle: nopea, tarkka ja vaikea tavoittaa.',
  ],
} satisfies Wordings;

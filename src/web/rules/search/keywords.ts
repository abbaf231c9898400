import type { RuleId } from '../../../engine/state.ts';

/**
 * What people call a rule when its text doesn't, in English | Swedish | Finnish. All count in every language, since
 * groups mix them. An ending needs no word of its own, but a stem that changes does.
 */
export const KEYWORDS: Readonly<Partial<Record<RuleId, string>>> = {
  'tassar/attributes':
    'strength speed knowledge toughness | styrka snabbhet kunskap tålighet dödsgräns medvetandegräns skadetröskel | voima nopeus tieto sitkeys',
  'tassar/species': 'animal race | djur art smådjur | eläin rotu',
  'tassar/belongings': 'equipment gear money | utrustning pengar tillgångar | varusteet raha tavarat',
  'tassar/skills': 'level matrix | färdighetsmatris färdighetsnivå färdighetsvärde | taitomatriisi taso',
  'tassar/experience': 'xp levelling | erfarenhetspoäng höjning | kokemuspisteet',
  'tassar/check':
    'roll test fumble critical | kontrollslag färdighetskontroll tärningsslag fummel | heitto noppa moka',
  'tassar/retry': 'reroll | omslag | uusinta',
  'tassar/opposed': 'contest | motståndsslag tävling | kilpailu',
  'tassar/support': 'assist | medhjälpare stöd samarbete | avustaminen',
  'tassar/group-check': 'group party difficulty | gruppslag svårighet | ryhmäheitto vaikeus',
  'tristat/group-check': 'group party difficulty | gruppslag svårighet | ryhmäheitto vaikeus',
  'adventure/scenes': 'treasure | skatt belöning | aarre palkkio',
  'adventure/showing': 'npc letter map | slp brev karta | eph kirje kartta',
  'adventure/endings':
    'session recap last time | spelmöte sammanfattning förra gången | pelikerta kertaus viime kerralla',
  'heroes/suggested': 'character creation role | skapa rollperson | hahmonluonti rooli',
  'table/dice-tray': 'random formula | slump formel | satunnainen kaava',
  'tassar/initiative': 'order | turordning initiativslag | aloite aloitteen vuorojärjestys initiative',
  'tassar/turn':
    'round action movement | stridsrunda handlingsfas förflyttning | kierros toiminto liikkuminen',
  'tassar/delay': 'wait interrupt | vänta avvakta | odotus keskeytys',
  'tassar/surprise': 'ambush sneak hide | smyga gömma bakhåll chockad | väijytys hiipiminen piiloutuminen',
  'tassar/armour': 'armor protection | skyddsvärde päls sköld | panssari kilpi suoja',
  'tassar/melee':
    'sword | närstridsvapen attack attackvärde svärd fäktning klubba yxa hammare tillhygge | lähitaistelu miekka',
  'tassar/parry':
    'parry dodge block defence defense | parering parad undvikande ducka försvar | väistö väistäminen torjunta puolustus',
  'tassar/free-parry': '| gratisparering |',
  'tassar/tackle': 'trip prone | knuffa liggande omkull | kaataminen',
  'tassar/flee': 'retreat run away | gratisanfall flykt reträtt | pakeneminen paeta',
  'tassar/ranged':
    'bow crossbow sling missile | avståndsvapen kastvapen armborst pilbåge långbåge slunga räckvidd | jousi varsijousi linko kantama',
  'tassar/ranged-modifiers': 'cover aim range | skydd sikta stridsavstånd | suoja tähtäys etäisyys',
  'tassar/reload': 'crossbow | armborst ladda | varsijousi lataus',
  'tassar/stray-shot': 'friendly fire | vådaskott skottlinje | tulilinja',
  'tassar/flying-attack': 'swoop dive bird | dyka störtdykning flygande fågel | syöksy lintu',
  'tassar/passengers': 'mount ride | rida riddjur | matkustaja ratsastus',
  'tassar/beasts': 'monster predator | rovdjur odjur | peto hirviö',
  'tassar/giant-injury': 'size | storlek jättar | koko',
  'tassar/wounds': 'damage hp unconscious dying | skada medvetslös svimma avsvimmad dö | vahinko tajuton',
  'tassar/serious-injury':
    'critical maimed | träfftabell skadetabell kroppsdel avhuggen permanent | osumakohta vamma',
  'tassar/healing':
    'first aid rest recovery | första hjälpen läkekunskap vila hela | ensiapu lepo hoito parantaminen',
  'tassar/fall':
    'drop height | fallskada fallskadetabell fallhöjd ramla trilla | putoamisvahinko pudota tippuminen',
  'tassar/drowning': 'swim water | drunkna simma simning vatten flytetyg | uiminen uida hukkua vesi',
  'tassar/poison': 'venom | förgiftning | myrkky myrkytys',
  'tassar/chase-start': 'pursuit vehicle | förföljare fordon | ajoneuvo jahti',
  'tassar/manoeuvres': 'maneuver | manövertabell positionering | liike',
  'tassar/chase-end': 'escape | undfly | karistaminen',
  'tassar/crash': 'collision | kraschtabell kraschkontroll skadeskaletabell krock | kolari',
  'tristat/stats': 'attributes | grundegenskaper | stat arvot',
  'tristat/traits': 'attributes defects | nackdelar | attribuutit defectit',
  'tristat/growth': 'xp experience levelling advancement | erfarenhet höjning | kokemus hahmopisteet expa',
  'tristat/roll':
    'check skill specialisation | kontroll färdighet specialisering | skilli spessu taito heitto haitta',
  'tristat/initiative': 'order | turordning | aloite aloitteen toimintajärjestys vuorojärjestys tasapeli',
  'tristat/wait': 'delay | avvakta | odotus',
  'tristat/turn':
    'movement running combat round | förflyttning springa runda | liikkuminen juoksu kävely toiminta kierros',
  'tristat/reload': 'magazine ammo | omladdning magasin ammunition | lipas lippaan lataus ammukset',
  'tristat/fast-draw': 'quick holster | hölster | pikaveto kotelo',
  'tristat/aim': 'scope | kikarsikte | tähtääminen kiikaritähtäin',
  'tristat/full-defence': 'defense | | fulldeffi fulldeffata täyspuolustus',
  'tristat/attack': 'hit | attack träffa | hyökki hyökkäys osuma',
  'tristat/attack-fumble': 'jam | fummel eldavbrott | moka jumittuminen',
  'tristat/total-attack': 'all-out | | täyshyökkäys',
  'tristat/two-weapons': 'dual wield | | kahdella aseella',
  'tristat/auto-fire':
    'autofire burst automatic | salva kulspruta | sarjatuli sarjatulen sarja purske automaattituli',
  'tristat/disarm': 'called shots | avväpning | disarmaaminen riisuminen',
  'tristat/aimed-shot': 'called shots headshot | huvudskott | pääosuma',
  'tristat/armour-gap': 'called shots partial armor | | osittainen',
  'tristat/shooting-into-melee': 'friendly fire | vådaskott | kaveri lähitaistelu',
  'tristat/rifle-butt': 'stock | | perä',
  'tristat/knock-out': 'knockout stun | klubba | tainnutus tyrmäys',
  'tristat/defence':
    'defense dodge parry block | parering parera undvika ducka blockera | väistö väistäminen torjunta blokkaaminen deffi deffata puolustaminen',
  'tristat/critical-defence': 'defense | | deffi',
  'tristat/defence-fumble': 'defense | fummel | deffi moka',
  'tristat/prone': 'lying | liggande | kaatuminen makuulla kaatunut',
  'tristat/grab': 'grapple wrestling | brottning | paini otteen tarttuminen',
  'tristat/held': 'grapple wrestling | brottning | paini',
  'tristat/tackle': 'charge | tackling | taklaaminen',
  'tristat/choke': 'strangle | strypning | kuristus',
  'tristat/throw': '| kast | heitot',
  'tristat/pin': '| fasthållning | pinnaaminen pinnattu',
  'tristat/escape': '| frigöra | irrottautuminen vapautuminen pako',
  'tristat/damage': '| | vahinko vaurio dama',
  'tristat/critical-damage': 'multiplier | | kritti kerroin vaurio',
  'tristat/armour': 'armor vest | skyddsväst | armorit suojaliivi luotiliivi',
  'tristat/weapons': 'guns | skjutvapen | ase pistooli kivääri haulikko puukko',
  'tristat/area': 'grenade explosion blast | granat explosion | kranaatti räjähdys',
  'tristat/fall': 'drop height | fallskada fallhöjd ramla | tipahtaminen tippuminen pudota putoamisvahinko',
  'tristat/collision': 'crash car | krasch bil | kolari nokkakolari törmäys auto turvavyö',
  'tristat/shock': 'stunned | | sokki toimintakyvytön',
  'tristat/hit-points': 'hp death | kroppspoäng svimma | tajuton kuollut osumapisteet',
  'tristat/revive': 'first aid | första hjälpen | ensiapu herättäminen',
  'tristat/healing': 'rest recovery | vila | lepo hoiva sairashoito parantaminen',
  'tristat/treatment': 'surgery first aid | kirurgi första hjälpen | leikkaus kirurgia ensiapu',
  'tristat/energy': 'ep | |',
  'belongings/ammunition': 'ammo bullets quiver | koger kulor | panokset luodit viini',
  'belongings/items':
    'inventory shop coins gold | inventarium affär mynt guld | inventaario kauppa kolikot kulta',
  'belongings/loot': 'plunder treasure corpse | plundra skatt lik | ryöstää aarre ruumis',
  'power/use':
    'spell magic ability special | magi trolldom besvärjelse förmåga | loitsu taika kyky erikoiskyky',
  'power/cost': 'charges recharge | laddningar | lataukset',
  'power/resist': 'save saving throw | räddningsslag | pelastusheitto',
  'condition/effects':
    'status buff debuff stunned curse | status effekt förbannelse | status vaikutus kirous',
  'condition/duration': 'countdown timer expire | varaktighet nedräkning | kesto ajastin',
  'morale/losing-heart':
    'morale courage rout panic boss | moral stridsmoral mod panik hövding | moraali taistelutahto rohkeus paniikki pomo',
  'morale/withdrawal':
    'surrender yield prisoner rejoin | kapitulera kapitulation fånge | antautua antautuminen vanki',
  'board/optional': 'map battlemap token | karta stridskarta pjäs | kartta taistelukartta nappula',
  'board/distance': 'measure ruler | mäta linjal | mitata mittaus viivain',
  'board/reach': 'adjacent | intill | vieressä',
  'board/sight': 'visibility los | siktlinje | näkölinja näkyvyys ovi',
  'board/cover': 'obstacle props | hinder | este',
  'board/move': 'path walk | gångväg | reitti kävely',
  'board/leaving-melee': 'opportunity disengage | lösgöra | irtautuminen',
  'board/line-of-fire': 'friendly fire | vådaskott | vahingonlaukaus',
  'board/area': 'radius circle | radie cirkel | säde ympyrä',
  'board/water': 'river stream bridge | flod bäck bro | joki puro silta',
  'board/veil': 'fog of war | dimma krigsdimma | sumu',
};

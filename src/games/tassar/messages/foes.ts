import type { Wordings } from '../../../engine/text.ts';

export default {
  'example.name': ['The toll at the mill bridge', 'Tullen vid kvarnbron', 'Myllysillan tulli'],
  'board.mill-bridge': ['The mill bridge', 'Kvarnbron', 'Myllysilta'],
  'board.ford': ['The ford', 'Vadstället', 'Kahlaamo'],
  'board.glade': ['The toadstool glade', 'Flugsvampsgläntan', 'Kärpässieniaukio'],
  'board.burrow': ['The robbers’ burrow', 'Rövarhålan', 'Rosvojen pesäkolo'],
  'board.inn': ['The Acorn Inn', 'Värdshuset Ekollonet', 'Terhon majatalo'],
  'foe.rat-bandit': ['Rat bandit', 'Rövarråtta', 'Rosvorotta'],
  'foe.rat-bandit.about': [
    'Brave in a gang, and gone when the gang is.',
    'Modig i gäng och försvunnen när gänget är det.',
    'Rohkea laumassa, ja poissa heti kun laumakin.',
  ],
  'foe.rat-slinger': ['Rat slinger', 'Slungråtta', 'Linkorotta'],
  'foe.rat-slinger.about': [
    'Keeps its distance and a pocketful of cherry stones.',
    'Håller avstånd och har fickan full av körsbärskärnor.',
    'Pysyy loitolla, tasku täynnä kirsikankiviä.',
  ],
  'foe.rat-captain': ['Rat captain', 'Råttkapten', 'Rottakapteeni'],
  'foe.rat-captain.about': [
    'Fences with a hatpin, and parries for free.',
    'Fäktas med en hattnål och parerar gratis.',
    'Miekkailee hattuneulalla ja torjuu ilmaiseksi.',
  ],
  'foe.shrew-brawler': ['Shrew brawler', 'Bråkig näbbmus', 'Riitapäästäinen'],
  'foe.shrew-brawler.about': [
    'Tiny, furious and a fine boxer.',
    'Pytteliten, rasande och bra på boxning.',
    'Pikkuinen, raivoisa ja etevä nyrkkeilijä.',
  ],
  'foe.beetle-guard': ['Beetle guard', 'Skalbaggsvakt', 'Kuoriaisvartija'],
  'foe.beetle-guard.about': [
    'Slow, with a shell that turns most blows.',
    'Långsam, med ett skal som tål det mesta.',
    'Hidas, mutta kuori kestää useimmat iskut.',
  ],
  'foe.wasp': ['Wasp', 'Geting', 'Ampiainen'],
  'foe.wasp.about': [
    'A frail flyer that is hard to hit and seldom alone.',
    'En skör flygande best som är svår att träffa och sällan ensam.',
    'Hento lentäjä, johon on vaikea osua ja joka on harvoin yksin.',
  ],
  'foe.weasel': ['Weasel', 'Vessla', 'Lumikko'],
  'foe.weasel.about': [
    'Quicker than any mouse, and fits down the same holes.',
    'Snabbare än varje mus och ryms i samma hål.',
    'Hiirtä nopeampi ja mahtuu samoihin koloihin.',
  ],
  'foe.cross-spider': ['Cross spider', 'Korsspindel', 'Ristihämähäkki'],
  'foe.cross-spider.about': [
    'Throws a sticky web first, and comes to look afterwards.',
    'Kastar först ett klibbigt nät och kommer sedan och tittar.',
    'Heittää ensin tahmean seitin ja tulee sitten katsomaan.',
  ],
  'foe.adder': ['Adder', 'Huggorm', 'Kyy'],
  'foe.adder.about': [
    'Lies in wait, with a stare that holds you and a bite that makes you ill.',
    'Ligger på lur, med en blick som trollbinder och ett bett som gör dig sjuk.',
    'Väijyy hiljaa. Tuijotus lumoaa, ja puremasta tulee kipeäksi.',
  ],
  'foe.magpie': ['Magpie', 'Skata', 'Harakka'],
  'foe.magpie.about': [
    'A flyer that wants whatever glitters.',
    'En flygande best som vill ha allt som glimmar.',
    'Lentäjä, joka haluaa kaiken kiiltävän.',
  ],
  'foe.tawny-owl': ['Tawny owl', 'Kattuggla', 'Lehtopöllö'],
  'foe.tawny-owl.about': [
    'A giant flyer that nobody hears coming, until it screeches.',
    'En jättelik flygande best som ingen hör komma, förrän den skriar.',
    'Jättimäinen lentäjä, jonka tuloa ei kukaan kuule, ennen kuin se kirkaisee.',
  ],
  'foe.old-pike': ['Old pike', 'Gammelgädda', 'Vanha hauki'],
  'foe.old-pike.about': [
    'A giant swimmer that drags its catch under.',
    'En jättelik simmare som drar ner sitt byte.',
    'Jättimäinen uimari, joka vetää saaliinsa pinnan alle.',
  ],
  'foe.farm-cat': ['Farm cat', 'Gårdskatt', 'Navettakissa'],
  'foe.farm-cat.about': [
    'A giant that plays with its food. Running is no shame.',
    'En jätte som leker med maten. Det är ingen skam att fly.',
    'Jättiläinen, joka leikkii ruoallaan. Pakeneminen ei ole häpeä.',
  ],
  'foe.fox': ['Fox', 'Räv', 'Kettu'],
  'foe.fox.about': [
    'Too big to beat, but perhaps not to outwit.',
    'För stor att besegra, men kanske inte att överlista.',
    'Liian iso voitettavaksi, mutta ehkä ei huijattavaksi.',
  ],
} satisfies Wordings;

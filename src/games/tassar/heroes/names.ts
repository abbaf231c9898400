import type { HeroKit } from '../../../engine/heroes/kit.ts';

// oxfmt-ignore
export const NAMES: HeroKit['names'] = {
  en: [[
    'Pip', 'Willow', 'Bramble', 'Clover', 'Acorn', 'Poppy', 'Nettle', 'Moss', 'Thimble', 'Rowan', 'Button', 'Fern',
    'Conker', 'Daisy', 'Pebble', 'Sorrel', 'Tansy', 'Crumb', 'Juniper', 'Burr', 'Maple', 'Twig', 'Barley', 'Wisp',
  ]],
  sv: [[
    'Nöta', 'Smulan', 'Lingon', 'Tistel', 'Ollon', 'Vippa', 'Nässla', 'Mossa', 'Pysen', 'Hassel', 'Knappen', 'Klöver',
    'Smultron', 'Sippa', 'Flinta', 'Kvist', 'Tussan', 'Skorpan', 'Enbär', 'Borre', 'Linnea', 'Tott', 'Havre', 'Snurran',
  ]],
  fi: [[
    'Nuppu', 'Muru', 'Puolukka', 'Takiainen', 'Terho', 'Vilkku', 'Nokkonen', 'Sammal', 'Nöpö', 'Pihla', 'Nappi', 'Apila',
    'Mesi', 'Vuokko', 'Käpy', 'Varpu', 'Tupsu', 'Korppu', 'Kataja', 'Naava', 'Vanamo', 'Tikku', 'Kaura', 'Hippu',
  ]],
};

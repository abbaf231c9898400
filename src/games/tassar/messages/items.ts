import type { Wordings } from '../../../engine/text.ts';

export default {
  'items.healing-herb': ['Healing herb', 'Läkeört', 'Parantava yrtti'],
  'items.puffball': ['Puffball', 'Röksvamp', 'Tuhkelo'],
  'items.lantern': ['Lantern', 'Lykta', 'Lyhty'],
  'items.rope': ['Rope', 'Rep', 'Köysi'],
  'items.arrow': ['Arrow', 'Pil', 'Nuoli'],
  'items.long-arrow': ['Long arrow', 'Lång pil', 'Pitkä nuoli'],
  'items.crossbow-bolt': ['Crossbow bolt', 'Skäkta', 'Vasama'],
  'items.sling-stone': ['Sling stone', 'Slungsten', 'Linkokivi'],
  'items.packed-lunch': ['Packed lunch', 'Matsäck', 'Eväät'],
  'items.waterskin': ['Waterskin', 'Vattenlägel', 'Vesileili'],
  'items.blanket': ['Blanket', 'Filt', 'Huopa'],
  'items.tinderbox': ['Tinderbox', 'Elddon', 'Tulukset'],
  'items.candle': ['Candle', 'Vaxljus', 'Kynttilä'],
  'items.fishing-line': ['Fishing line', 'Metrev', 'Ongensiima'],
  'items.grappling-hook': ['Grappling hook', 'Änterhake', 'Heittokoukku'],
  'items.lockpicks': ['Lockpicks', 'Dyrkar', 'Tiirikat'],
  'items.tent': ['Tent', 'Tält', 'Teltta'],
  'items.spyglass': ['Spyglass', 'Tubkikare', 'Kaukoputki'],
} satisfies Wordings;

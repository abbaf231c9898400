export default {
  'problem.newer-version':
    'This was saved by a newer Rollunder (format {{version}}; this one reads up to {{newest}}). Update Rollunder to open it.',
  'problem.not-a-campaign': 'This is not a campaign exported from Rollunder.',
  'problem.cut-off': 'The file is cut off before its end. Export or copy it again.',
  'problem.broken-json': 'The file is damaged: it is no longer valid JSON.',
  'problem.damaged': 'The file is damaged at “{{part}}”.',
  'problem.campaign-encoding': 'The file is no longer UTF-8. Export it again, or save it as UTF-8.',
  'problem.part-too-large': 'The campaign’s state, or one of its actions, is too large to read.',
  'campaign.undo-ends':
    '“{{name}}” keeps its log, but action {{number}} and those before it can’t be undone.',
  'campaign.damaged-entries_one':
    '“{{name}}” has a damaged action, which is marked in its log. A backup may still have it.',
  'campaign.damaged-entries_other':
    '“{{name}}” has {{count}} damaged actions, which are marked in its log. A backup may still have them.',
  'picture.empty': 'The file is empty.',
  'picture.foreign': 'This is not a PNG, JPEG or WebP picture.',
  'picture.heic': 'This is a HEIC photo. Save it as JPEG first.',
  'picture.cut-off': 'The picture is cut off before its end. Copy it again.',
  'picture.broken': 'The picture is damaged.',
  'picture.unreadable': 'The file could not be read. Choose it again.',
  'picture.undecodable': 'The picture is damaged, or too large for this device to open.',
  'picture.too-heavy': 'The picture is larger than {{limit}} MB.',
  'picture.too-many-pixels':
    'The picture is {{width}} × {{height}} pixels, and the limit is {{limit}} megapixels.',
  'picture.too-long': 'The picture is {{width}} × {{height}} pixels, and the limit for a side is {{limit}}.',
  'picture.wrong-id': 'The picture has been changed or damaged: it no longer matches its checksum.',
  'picture.has-metadata': 'The picture has metadata. Add it in the app, which removes that.',
  'picture.missing': 'There is no such picture.',
  'picture.campaign-full':
    'A campaign holds at most {{pictures}} pictures, and {{megabytes}} MB of them. Those that undo can bring back count too.',
};

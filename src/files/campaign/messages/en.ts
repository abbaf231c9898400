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
};

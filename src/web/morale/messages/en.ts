export default {
  'leader.name': 'Leader',
  'leader.hint': 'Without their leader, a side may flee or give up. Players aren’t told who it is.',
};

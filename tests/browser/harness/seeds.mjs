// Commands that several tests start from.

export const party = [
  { do: 'add_legend', id: 'mara', name: 'Mara Voss', stability: 60 },
  { do: 'add_legend', id: 'ilse', name: 'Ilse Brandt', stability: 45 },
];

export function objective(id, title, more = {}) {
  return { do: 'add_objective', id, title, difficulty: 'challenging', legends: ['mara', 'ilse'], ...more };
}

const formats = {
  day: new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' }),
  clock: new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' }),
};

export function day(time: string): string {
  return formats.day.format(new Date(time));
}

export function moment(time: string): string {
  return `${day(time)}, ${formats.clock.format(new Date(time))}`;
}

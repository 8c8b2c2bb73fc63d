/** Made when first needed, since loading a calendar would slow the launch. */
let days: Intl.DateTimeFormat | undefined;

export function day(time: string): string {
  days ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });
  return days.format(new Date(time));
}

export function moment(time: string): string {
  return `${day(time)}, ${new Date(time).toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;
}

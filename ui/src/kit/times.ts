/** Made when first needed, since loading a calendar would slow the launch. */
let days: Intl.DateTimeFormat | undefined;

export function day(time: string): string {
  days ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });
  // A bare date would be read as midnight in Greenwich, which is the day before in America.
  return days.format(new Date(time.includes('T') ? time : `${time}T12:00`));
}

export function moment(time: string): string {
  return `${day(time)}, ${new Date(time).toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;
}
